// A file or a line that looks meant for us is used, or named in a warning.
#include "support/rules.hpp"

#include <cstdlib>
#include <filesystem>

namespace entente::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

const std::string ferry_rules = "setting fare = 3\nrule crossing = fare\n";
const std::string ferry_wording = R"({"name.gold": "obols"})";

Lines warnings_of(const Ruleset& ruleset) {
    Lines lines;
    for (const Diagnostic& warning : ruleset.warnings()) {
        lines.push_back(warning.file + ": " + warning.message);
    }
    return lines;
}

/// The parameter says whether the mod is on disk or in memory.
class ModFiles : public testing::TestWithParam<bool> {
protected:
    static Ruleset load(const std::vector<File>& files) {
        if (!GetParam()) {
            return must(load_ruleset({{"mod", files}}));
        }
        std::string root = testing::TempDir() + "entente-files-XXXXXX";
        EXPECT_NE(mkdtemp(root.data()), nullptr);
        for (const File& file : files) {
            const std::filesystem::path path = std::filesystem::path(root) / "mod" / file.path;
            std::filesystem::create_directories(path.parent_path());
            std::ofstream(path) << file.bytes;
        }
        const Result<Ruleset> loaded = load_ruleset({root + "/mod"});
        std::filesystem::remove_all(root);
        return must(loaded);
    }
};

INSTANTIATE_TEST_SUITE_P(InMemoryAndOnDisk, ModFiles, testing::Bool());

TEST_P(ModFiles, AreReadInAnyCaseAndInsideAWrappingFolder) {
    const std::vector<std::pair<std::string, std::string>> layouts{
        {"", "Text/en.json"}, {"", "text/EN.JSON"}, {"Ferry-1.2/ferry/", "text/en.json"}};
    for (const auto& [wrapping, wording] : layouts) {
        const Ruleset ruleset = load({{wrapping + "ferry.rules", ferry_rules},
                                      {wrapping + wording, ferry_wording},
                                      {wrapping + "tests/fixture.rules", "setting fare = 9"}});
        const World world(ruleset);
        EXPECT_EQ(warnings_of(ruleset), Lines{}) << wording;
        EXPECT_EQ(world.describe(Value("gold")), "obols") << wording;
        EXPECT_EQ(must(world.get({}, "fare")), Value(3)) << wording;
    }
}

TEST_P(ModFiles, ThatAreNotReadAreNamed) {
    const std::vector<std::pair<std::string, std::string>> strays{{"en.json", "text/en.json"},
                                                                  {"lang/pt-BR.json", "text/pt-br.json"},
                                                                  {"text/fr/lines.json", "text/<language>.json"},
                                                                  {"text/en.json.txt", "ends in .json"},
                                                                  {"tolls.rules.txt", "ends in .rules"},
                                                                  {"Treaties.XML.rtf", "ends in .xml"},
                                                                  {"tolls.rule", "ends in .rules"}};
    for (const auto& [path, advice] : strays) {
        EXPECT_THAT(
            warnings_of(load({{"ferry.rules", ferry_rules}, {path, "?"}})),
            ElementsAre(testing::AllOf(HasSubstr("mod/" + path + ": this file is not read"), EndsWith(advice))));
    }
}

TEST_P(ModFiles, OfAnotherKindAreLeftInPeaceOnDiskAndRefusedFromAHost) {
    const std::vector<File> files{
        {"ferry.rules", ferry_rules}, {"README.txt", "?"}, {"mod.json", "?"}, {"old.rules.bak", "?"}};
    if (GetParam()) {
        EXPECT_EQ(warnings_of(load(files)), Lines{});
    } else {
        EXPECT_EQ(mistakes_in({{"mod", files}}).size(), 3U);
    }
}

TEST_P(ModFiles, OfAFeatureIncludeItsWording) {
    for (const auto& [choice, word] : {std::pair("with ferries", "obols"), std::pair("without ferries", "gold")}) {
        const World world(load({{"choices.rules", choice},
                                {"ferries/ferries.rules", "feature ferries"},
                                {"ferries/text/en.json", R"({"name.gold": "obols"})"}}));
        EXPECT_EQ(world.describe(Value("gold")), word);
    }
}

TEST(ModWording, ALanguageIsAskedForInAnyCase) {
    const World world(must(load_ruleset({{"mod", {{"text/FR.json", R"({"name.gold": "or"})"}}}})));
    EXPECT_EQ(world.describe(Value("gold"), "fr"), "or");
    EXPECT_EQ(world.describe(Value("gold"), "FR"), "or");
}

TEST(ModWording, AKeyThatNothingUsesIsNamed) {
    const auto warnings = [](const std::string& language, const std::string& members) {
        Lines lines = warnings_of(must(load_ruleset({{"m", {{"text/" + language + ".json", "{" + members + "}"}}}})));
        std::erase_if(lines, [](const std::string& line) { return line.find("missing line") != std::string::npos; });
        return lines;
    };
    EXPECT_THAT(warnings("en", R"("Event.Contact": "")"),
                ElementsAre("m/text/en.json: nothing uses the line 'Event.Contact'; did you mean 'event.contact'?"));
    EXPECT_THAT(warnings("fr", R"("event.peace_mad": "")"), ElementsAre(EndsWith("did you mean 'event.peace_made'?")));
    EXPECT_THAT(warnings("en", R"("name.TradeTreety": "")"), ElementsAre(EndsWith("did you mean 'name.TradeTreaty'?")));
    EXPECT_THAT(warnings("en", R"("FERRY_SINKS": "")"), ElementsAre(EndsWith("'FERRY_SINKS'")));
    EXPECT_EQ(
        warnings("en", R"("event.contact": "{>HAIL}", "HAIL": "Hail", "event.harvest": "", "name.Irrigation": "")"),
        Lines{});
}

TEST(ModWording, ShippedRulesetsHaveNoKeyThatNothingUses) {
    for (const std::string name : {"standard", "classic", "galaxy", "skirmish"}) {
        EXPECT_EQ(warnings_of(must(load_ruleset({ENTENTE_SOURCE_DIR "/rulesets/" + name}))), Lines{});
    }
}

} // namespace
} // namespace entente::test
