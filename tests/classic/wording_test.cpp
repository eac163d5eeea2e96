// Both languages are whole, and `entente check` says so when one is not.
#include "cli/shell.hpp"
#include "support/rules.hpp"

#include <map>
#include <set>

namespace entente::cli {
namespace {

/// Each variant of each line, by its path, with the placeholders that it uses.
std::map<std::string, std::set<std::string>> shape_of(const std::string& file) {
    std::map<std::string, std::set<std::string>> shape;
    const nlohmann::json lines = nlohmann::json::parse(test::project_file(file)).flatten();
    for (const auto& [path, line] : lines.items()) {
        const std::string text = line.get<std::string>();
        std::set<std::string>& placeholders = shape[path];
        for (auto at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
            placeholders.insert(text.substr(at, text.find('}', at) - at + 1));
        }
    }
    return shape;
}

class ClassicWording : public Shell {};

TEST_F(ClassicWording, GermanHasEveryVariantAndPlaceholder) {
    for (const std::string folder : {"rulesets/classic", "mods/classic-mended"}) {
        EXPECT_EQ(shape_of(folder + "/text/de.json"), shape_of(folder + "/text/en.json")) << folder;
    }
}

TEST_F(ClassicWording, TheRulesetItsModAndItsScenarioCheckClean) {
    for (const std::string path : {"rulesets/classic", "mods/classic-mended", "scenarios/classic.json"}) {
        EXPECT_THAT(entente({"check", ENTENTE_SOURCE_DIR "/" + path}).out,
                    testing::HasSubstr("\n0 errors, 0 warnings."));
    }
}

TEST_F(ClassicWording, AMissingLineIsAnErrorInEitherLanguage) {
    for (const std::string language : {"en", "de"}) {
        const std::string source = ENTENTE_SOURCE_DIR "/rulesets/classic";
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source)) {
            if (entry.is_regular_file()) {
                const std::string path = entry.path().string().substr(source.size());
                write("copy" + path, test::project_file("rulesets/classic" + path));
            }
        }
        const std::string file = "text/" + language + ".json";
        nlohmann::json lines = nlohmann::json::parse(read("copy/" + file));
        lines.erase("TRIBUTE");
        write("copy/" + file, lines.dump(1));

        const Outcome outcome = entente({"check", "copy"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.out, testing::HasSubstr("error: missing line 'TRIBUTE' in " + file));
    }
}

} // namespace
} // namespace entente::cli
