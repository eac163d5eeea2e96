// Every shipped ruleset and mod is whole in German, with the features that are off by default.
#include "support/rules.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>

namespace entente::test {
namespace {

/// The shipped folders that hold an `en.json`, from the project's root. Fixtures are not shipped.
Lines worded_folders() {
    const std::filesystem::path root = ENTENTE_SOURCE_DIR;
    Lines folders;
    for (const char* shipped : {"rulesets", "mods"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / shipped)) {
            const std::string folder = entry.path().parent_path().lexically_relative(root).generic_string();
            if (entry.path().filename() == "en.json" && folder.find("/tests/") == std::string::npos) {
                folders.push_back(folder);
            }
        }
    }
    return folders;
}

/// None, if there is no such file.
nlohmann::json wording_in(const std::string& path) {
    const std::string text = project_file(path);
    return text.empty() ? nlohmann::json::object()
                        : nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true);
}

TEST(German, HasEveryKeyOfEveryShippedFolder) {
    const Lines folders = worded_folders();
    ASSERT_THAT(folders,
                testing::IsSupersetOf({"rulesets/core/text", "rulesets/standard/voices/text", "mods/blocs/text"}));
    for (const std::string& folder : folders) {
        const nlohmann::json english = wording_in(folder + "/en.json");
        const nlohmann::json german = wording_in(folder + "/de.json");
        Lines missing;
        for (const auto& line : english.items()) {
            if (!line.key().starts_with("//") && !german.contains(line.key())) {
                missing.push_back(line.key());
            }
        }
        EXPECT_EQ(missing, Lines{}) << folder << "/de.json";
    }
}

} // namespace
} // namespace entente::test
