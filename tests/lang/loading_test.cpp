// Mistakes, files as people save them, mods, and the manual's examples.
#include "base/diagnostics.hpp"
#include "lang/fixtures.hpp"

#include <filesystem>

namespace entente::test {
namespace {

TEST(Mistakes, EachIsReportedOnceAtItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"fact faction army\nrule r(us) = us.amry", "2: faction has no 'amry'; did you mean 'army'?"},
        {"rule r(us) = opinoin(us, us)", "1: unknown name 'opinoin'; did you mean 'opinion'?"},
        {"rule r(us) = opinion(us)", "1: 'opinion' takes 2 arguments (us, them), but is given 1"},
        {"rule r(us) = opinion(us, 3)", "1: expected faction, but this is number"},
        {"rule r(x: holdng) = 1", "1: unknown type 'holdng'; did you mean 'holding'?"},
        {"rule r = 1 + true", "1: expected number, but this is bool; one_if"},
        {"rule r\n  a: add 1 if 2\nend", "2: a number is not a condition"},
        {"rule r\n  a: ad 1\nend", "2: a step cannot 'ad'"},
        {"rule r\n  add 1\nend", "2: a step begins with its name"},
        {"rule r\n  a: add 1\n  a: add 2\nend", "3: this rule already has a step named 'a'"},
        {"rule r\n  a: add 1\nrule s = 1", "1: this rule is never closed"},
        {"rule r = s\nrule s = r", "1: a rule cannot call itself: s -> r -> s"},
        {"rule r = 1\nrule r = 2", "2: 'r' is declared twice; the first is at test/test.rules:1"},
        {"rule r(us) = declare_war(us, us)", "1: 'declare_war' has effects"},
        {"rule r = 1 < 2 < 3", "1: expected 'and' between two comparisons"},
        {"rule r = true && false", "1: '&' is not an operator; write 'and'"},
        {"rule r = 1.2.3", "1: '1.2.3' is not a number"},
        {"rule r = roll(d)", "1: unknown die 'd'"},
        {"rule r = sum f in factions", "1: 'sum' needs 'of'"},
        {"fcat faction army", "1: 'fcat' does not begin a declaration; did you mean 'fact'?"},
        {"fact army", "1: expected what it belongs to"},
        {"fact faction army\nscene s(us)\n  us.army = 1\nend", "3: 'army' cannot be assigned: it is a fact"},
        {"scene s\n  break\nend", "2: there is no loop here"},
        {"scene s(us)\n  ask us Q default nay\n    no:\n  end\nend", "2: the default 'nay' is not one of the options"},
        {"on war_declard(us)\nend", "1: unknown event or report 'war_declard'; did you mean 'war_declared'?"},
        {"every 0 ticks\nend", "1: a period is a number from 1 up"},
        {"modifier m = 1 (fade: 1)", "1: 'm' has no attribute 'fade'; did you mean 'fades'?"},
        {"change rule at_war\nend", "1: 'at_war' is built into the engine"},
        {"rule opinion(us, them) = true", "1: the engine calls 'opinion' as (faction, faction) -> number"},
        {"remove rule opinion", "1: the engine needs the rule 'opinion'"},
        {"verb explode(us)", "1: only the engine declares with 'verb'"},
        {"rule r = " + std::string(5000, '(') + "1", "1: this is nested more than 100 deep"},
    };
    for (const auto& [rules, expected] : cases) {
        EXPECT_THAT(mistakes_in({layer_of(rules)}), ElementsAre(StartsWith(expected))) << rules;
    }
}

TEST(Mistakes, OfEveryKindOfFileComeInOnePass) {
    const Result<Ruleset> loaded = load_ruleset({layer_of("rule a = (1 +\nrule b = unknown\n", R"(<Treaties>
<Treaty InternalName="T"><MinimumRelations>[AT_PAECE]</MinimumRelations>
<Calculate InternalName="X"><Expression>[Y]</Expression></Calculate>
<Calculate InternalName="Y"><Expression>[X]</Expression></Calculate></Treaty></Treaties>)",
                                                          "{\n\"A\": \"{\"}")});
    Lines places;
    for (const Diagnostic& diagnostic : loaded.error().diagnostics) {
        places.push_back(diagnostic.file + ":" + std::to_string(diagnostic.line));
    }
    EXPECT_THAT(places, ElementsAre("test/test.rules:1", "test/test.rules:2", "test/test.xml:2", "test/test.xml:3",
                                    "test/text/en.json:2"));
    EXPECT_EQ(to_string(loaded.error().diagnostics.at(1)),
              "test/test.rules:2:10: error: unknown name 'unknown'\n    rule b = unknown\n             ^");
}

TEST(Mistakes, InAFileOfTheWrongKindAreCutShort) {
    std::string noise;
    for (int i = 0; i < 50'000; ++i) {
        noise += "$?";
    }
    const Lines mistakes = mistakes_in({layer_of(noise)});
    EXPECT_EQ(mistakes.size(), 1000U);
    EXPECT_THAT(mistakes.back(), HasSubstr("the rest are not listed"));
}

TEST(Mistakes, SuggestANameOnlyForASlip) {
    const Lines names{"gold", "military", "war", "x", "Duration"};
    for (const auto& [typed, meant] : std::vector<std::pair<std::string, std::string>>{
             {"glod", "gold"}, {"millitery", "military"}, {"DURATION", "Duration"}, {"X", "x"}}) {
        EXPECT_EQ(base::did_you_mean(typed, names), "; did you mean '" + meant + "'?");
    }
    for (const char* typed : {"bolt", "fog", "y", "solitude", "militant_x", "year", ""}) {
        EXPECT_EQ(base::did_you_mean(typed, names), "") << typed;
    }
}

TEST(Mistakes, NoCutOrDroppedLineOfARulesetUpsetsTheLoader) {
    const std::string whole = project_file("tests/promises/busy/busy.rules");
    ASSERT_GT(whole.size(), 1000U);
    for (std::size_t at = 0; at < whole.size(); at += 211) {
        for (const std::string& text :
             {whole.substr(0, at), whole.substr(0, at) + whole.substr(whole.find('\n', at))}) {
            const Result<Ruleset> loaded = load_ruleset({layer_of(text)});
            for (const Diagnostic& diagnostic : loaded.error().diagnostics) {
                EXPECT_TRUE(diagnostic.line > 0 && !diagnostic.file.empty()) << to_string(diagnostic);
            }
        }
    }
}

TEST(SavedRules, ReadTheSameInEveryForm) {
    const auto utf16 = [](const std::string& ascii) {
        std::string bytes = "\xFF\xFE";
        for (const char c : ascii) {
            bytes += {c, '\0'};
        }
        return bytes;
    };
    const std::string clean = "extends core\nsetting n = 2\nrule r\n  a: add n # why\nend\n";
    for (const std::string& bytes :
         Lines{clean, "\xEF\xBB\xBF" + clean, utf16(clean), "extends core\r\nsetting n=2\r\nrule r\r\n\ta:add n\r\nend",
               "extends core\rsetting n = 2\rrule r\r  a: add n # why\rend\r",
               "\n\n# caf\xC3\xA9\nextends core  \nsetting\xC2\xA0n  =  2\n\nrule r\n\n  a : add n\nend\n\n",
               "  extends core\n  setting n = 2\n  rule r\n  a: add n\n  end\n"}) {
        const Trio game(must(load_ruleset({Source("saved", {{"a.rules", bytes}})})));
        EXPECT_EQ(game.value("r"), Value(2)) << bytes;
    }
    EXPECT_THAT(mistakes_in({layer_of("\n# caf\xE9\n")}), ElementsAre(StartsWith("2: ")));
}

const std::string base_rules = R"(
setting bonus_points = 1
rule r
  let k = 2
  a: add 10
  b: scale k
  c: add bonus_points
end
greet: every 1 tick
  say factions HELLO
end)";

TEST(Mods, ChangeThingsByNameDownToOneStep) {
    const std::vector<std::pair<std::string, double>> cases{
        {"", 21},
        {"setting bonus_points = 5", 25},
        {"rule r = 7", 7},
        {"change rule r\n  a: add 100\nend", 201},
        {"change rule r\n  let k = 3\nend", 31},
        {"change rule r\n  remove b\nend", 11},
        {"change rule r\n  d: scale 10\nend", 210},
        {"change rule r\n  before b d: add 5\nend", 31},
        {"change rule r\n  after b d: add 5\nend", 26},
        {"change rule r\n  after c b: scale k\nend", 22},
    };
    for (const auto& [mod, expected] : cases) {
        const Trio game(must(load_ruleset({layer_of(base_rules), mod_of(mod)})));
        EXPECT_EQ(game.value("r"), Value(expected)) << mod;
    }
    Trio game(must(load_ruleset({layer_of(base_rules), mod_of("remove trigger greet")})));
    must(game.world.step(1));
    EXPECT_EQ(game.news(), Lines{});
}

TEST(Mods, AreToldWhenTheyMissTheirMark) {
    const auto mistakes = [](const char* mod) { return mistakes_in({layer_of(base_rules), mod_of(mod)}); };
    EXPECT_THAT(mistakes("change rule r\n  remove z\nend"), ElementsAre("2: the rule 'r' has no step 'z'"));
    EXPECT_THAT(mistakes("remove trigger gret"), ElementsAre(HasSubstr("did you mean 'greet'?")));
    EXPECT_THAT(mistakes("remove setting bonus_points"), ElementsAre("7: unknown name 'bonus_points'"));
    const Ruleset misspelt = must(load_ruleset(
        {layer_of(base_rules, "", R"({"HELLO": ""})"), mod_of("setting bonus_piont = 5\nsetting bonus_pionts = 5")}));
    EXPECT_THAT(misspelt.warnings().at(1).message, HasSubstr("did you mean 'bonus_p"));
}

TEST(Mods, CanExtendSeveralRulesetsOnOneLine) {
    const Ruleset ruleset = must(load_ruleset({mod_of("extends core, standard")}));
    EXPECT_TRUE(ruleset.field(Scope::faction, "military"));
}

TEST(Mods, OnDiskReachNothingOutsideTheirFolder) {
    namespace fs = std::filesystem;
    std::string root = testing::TempDir() + "entente-mod-XXXXXX";
    ASSERT_NE(mkdtemp(root.data()), nullptr);
    fs::create_directories(root + "/mod/deep");
    std::ofstream(root + "/mod/deep/a.rules") << "extends core\nrule r = 1";
    std::ofstream(root + "/mod/notes.txt") << "not rules";
    std::ofstream(root + "/outside.rules") << "rule s = 2";
    EXPECT_EQ(mistakes_in({root + "/mod"}), Lines{});
    fs::create_symlink(root + "/outside.rules", root + "/mod/link.rules");
    EXPECT_THAT(mistakes_in({root + "/mod"}), ElementsAre(HasSubstr("cannot hold links")));
    EXPECT_THAT(mistakes_in({mod_of("extends \"" + root + "\"")}), ElementsAre(HasSubstr("extends a shipped one")));
    fs::remove_all(root);
}

/// The blocks of a page that open with this fence, joined.
std::string examples_in(const std::string& page, const std::string& fence) {
    std::istringstream lines(project_file(page));
    std::string code;
    bool inside = false;
    for (std::string line; std::getline(lines, line);) {
        code += inside && line != "```" ? line + "\n" : "";
        inside = line.starts_with("```") ? line == "```" + fence : inside;
    }
    EXPECT_NE(code, "") << page << " has no " << fence;
    return code;
}

TEST(Manual, ItsExamplesLoad) {
    const std::string page = "docs/language.md";
    const Source language{"language",
                          {{"a.rules", examples_in(page, "rules")},
                           {"text/en.json", examples_in(page, "json")},
                           {"treaties.xml", examples_in("docs/treaties.md", "xml")},
                           {"personalities.xml", examples_in("docs/mods.md", "xml")}}};
    EXPECT_EQ(must(load_ruleset({language, mod_of(examples_in(page, "rules mod"))})).warnings().size(), 0U);
    EXPECT_EQ(mistakes_in({mod_of(examples_in("README.md", "rules"))}), Lines{});
}

TEST(Manual, TheReadmeShowsTheHelloExampleAsItIs) {
    const std::string hello = project_file("examples/hello/hello.cpp");
    EXPECT_LT(std::count(hello.begin(), hello.end(), '\n'), 40);
    EXPECT_THAT(project_file("README.md"), HasSubstr("```cpp\n" + hello + "```\n"));
}

} // namespace
} // namespace entente::test
