// The designer's manual is true: its samples run, and its list of settings is the rulesets' own.
#include "lab/lab.hpp"

#include <entente/entente.hpp>

namespace entente::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Sample {
    std::string language;
    std::string label; ///< What follows the language on the fence: in the tutorial, the file to save it as.
    std::string body;
};

std::string page_named(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(ENTENTE_SOURCE_DIR "/docs/" + name, std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<Sample> samples_in(const std::string& page) {
    std::vector<Sample> samples;
    std::istringstream lines(page_named(page));
    bool inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```") && (inside = !inside)) {
            std::istringstream(line.substr(3)) >> samples.emplace_back().language;
            samples.back().label = line.substr(std::min(line.size(), 4 + samples.back().language.size()));
        } else if (inside) {
            samples.back().body += line + "\n";
        }
    }
    return samples;
}

/// `...` stands for anything, and may take the line breaks beside it.
bool shows(const std::string& output, const std::string& shown) {
    std::size_t at = 0;
    for (std::size_t from = 0; from < shown.size();) {
        const std::size_t to = std::min(shown.find("...", from), shown.size());
        std::string part = shown.substr(from, to - from);
        part.erase(0, part.find_first_not_of('\n'));
        part.erase(part.find_last_not_of('\n') + 1);
        at = output.find(part, at);
        if (at == std::string::npos) {
            return false;
        }
        from = to + 3;
    }
    return true;
}

class Manual : public Lab {};

TEST_F(Manual, TheTutorialWorksStepByStep) {
    int commands = 0;
    for (const Sample& sample : samples_in("tutorial.md")) {
        if (sample.language != "console") {
            ASSERT_THAT(page_named("tutorial.md"), HasSubstr("`" + sample.label + "`")) << sample.body;
            write(sample.label, sample.body);
            continue;
        }
        for (std::size_t at = 0; at < sample.body.size(); ++commands) {
            const std::size_t end = sample.body.find('\n', at);
            const std::size_t next = std::min(sample.body.find("\n$ ", end), sample.body.size()) + 1;
            const std::string command = sample.body.substr(at + 2, end - at - 2);
            const Outcome outcome = shell(command);
            EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.out;
            EXPECT_EQ(outcome.err, "") << command;
            EXPECT_TRUE(shows(outcome.out, sample.body.substr(end, next - end))) << command << '\n' << outcome.out;
            at = next;
        }
    }
    EXPECT_GE(commands, 6);
    EXPECT_EQ(entente({"check", "pilgrims", "valley.json", "--json"}).json()["warnings"].size(), 0U);
}

TEST_F(Manual, TheLanguagesSamplesDoWhatItSays) {
    std::map<std::string, std::string> files;
    for (const Sample& sample : samples_in("language.md")) {
        const bool is_mod = sample.label == "mod";
        files[sample.language == "json" ? "language/text/en.json"
                                        : (is_mod ? "language/tests/mod." : "language/samples.") + sample.language] +=
            sample.body;
    }
    for (const auto& [path, bytes] : files) {
        write(path, bytes);
    }
    std::ostringstream tests;
    tests << std::ifstream(ENTENTE_SOURCE_DIR "/tests/lab/language.test").rdbuf();
    write("language/tests/language.test", tests.str());
    const Outcome outcome = entente({"test", "language"});
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

/// A sample is labelled with its file: one of the project's, of which it is a part, or one of the page's own mod.
TEST_F(Manual, EachOtherSampleOfTheLanguageIsPartOfATestedMod) {
    for (const Sample& sample : samples_in("diplomacy.md")) {
        if (sample.label.starts_with("mods/")) {
            EXPECT_THAT(page_named("../" + sample.label), HasSubstr(sample.body));
        } else {
            ASSERT_THAT(sample.label, testing::ContainsRegex("^(spies|feasts)/"));
            write(sample.label, sample.body);
        }
    }
    for (const std::string mod : {"spies", "feasts"}) {
        EXPECT_THAT(entente({"check", mod}).out, HasSubstr("0 errors, 0 warnings."));
        EXPECT_THAT(entente({"test", mod}).out, HasSubstr("1 test passed, 0 failed"));
    }
    for (const std::string mod : {"blocs", "promises", "secret-pacts"}) {
        EXPECT_THAT(entente({"check", ENTENTE_SOURCE_DIR "/mods/" + mod}).out, HasSubstr("0 errors, 0 warnings."));
    }
}

TEST_F(Manual, ListsEverySettingWithItsMeaning) {
    const std::string page = page_named("settings.md");
    EXPECT_TRUE(program(ENTENTE_SOURCE_DIR "/scripts/settings.sh", {ENTENTE_BIN_DIR "/entente"}).out == page)
        << "docs/settings.md is out of date: run scripts/settings.sh >docs/settings.md";
    EXPECT_THAT(page, Not(HasSubstr("|  |"))) << "a setting needs a comment that says what it does";
    for (const std::string& name : shipped_rulesets()) {
        for (const Declaration& declared : load_ruleset({name})->declarations()) {
            EXPECT_TRUE(declared.kind != "setting" || page.find("| `" + declared.name + "` |") != std::string::npos)
                << declared.name;
        }
    }
}

} // namespace
} // namespace entente::cli
