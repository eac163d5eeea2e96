// A mod is untrusted: past each limit it is refused or stopped, with a place and a cause, and the game goes on.
#include "support/rules.hpp"

#include <filesystem>

namespace entente::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Lines warnings_in(World& world) {
    Lines lines;
    for (const Event& event : of_type(world.events(), "warning")) {
        lines.push_back(event.args["file"].name() + ":" + world.describe(event.args["line"]) + ": " +
                        event.args["message"].name());
    }
    EXPECT_EQ(world.audit(), Lines{});
    return lines;
}

TEST(Limits, ARulesetThatIsTooLargeIsRefused) {
    const std::pair<std::string, const char*> cases[]{
        {std::string((16U << 20U) + 1, ' '), "at most 16 MB"},
        {"rule deep = " + repeated("(", 5000) + "1" + repeated(")", 5000), "nested"},
        {"setting " + repeated("n", 201) + " = 1", "200"},
        {"rule tall(us)\n" + repeated("  step@: add 1\n", 1001) + "end\n", "at most 1000 steps"},
        {repeated("dice d@\n", 50'001), "at most 50000 declarations"}};
    for (const auto& [text, cause] : cases) {
        EXPECT_THAT(mistakes_in({layer_of(text)}), Contains(HasSubstr(cause))) << text.substr(0, 40);
    }
}

TEST(Limits, AWorldTakesOnlySoManyFactionsAndSuchLongNames) {
    World world(ruleset_of(""));
    EXPECT_EQ(outcome(world.add_region({std::string(1000, 'n')})), "ok");
    EXPECT_EQ(outcome(world.add_region({std::string(1001, 'n')})), "bad_name");
    FactionId last;
    for (int added = 0; added < 65'536; ++added) {
        last = must(world.add_faction({}));
    }
    EXPECT_EQ(outcome(world.add_faction({})), "too_many");
    must(world.remove(last));
    EXPECT_EQ(outcome(world.add_faction({})), "ok");
}

TEST(Limits, ARulesetReachesNoFileOutsideItsFolder) {
    namespace fs = std::filesystem;
    const fs::path root = fs::path(testing::TempDir()) / "entente-limits";
    fs::remove_all(root);
    fs::create_directories(root / "mod");
    std::ofstream(root / "outside.rules") << "setting secret_number = 1\n";
    std::ofstream(root / "mod/mod.rules") << "extends \"" << (root / "outside.rules").string() << "\"\n";
    fs::create_symlink(root / "outside.rules", root / "mod/link.rules");
    EXPECT_THAT(mistakes_in({"core", (root / "mod").string()}),
                testing::UnorderedElementsAre(HasSubstr("cannot hold links"), HasSubstr("extends a shipped one")));
    fs::remove_all(root);
}

TEST(Limits, AnEndlessSceneIsStoppedAtItsLineAndTheRestGoesOn) {
    Trio game(
        ruleset_of("state world beats\nevery 1 ticks\n  while true\n  end\nend\nevery 1 ticks\n  beats += 1\nend\n"));
    must(game.world.step(1));
    EXPECT_THAT(warnings_in(game.world),
                ElementsAre(testing::AllOf(HasSubstr("test.rules:3: "), HasSubstr("too much"))));
    EXPECT_EQ(game.number({}, "beats"), 1);
}

// A list that doubles spends the work of a whole scene in next to no time.
const std::string wasteful = "scene waste()\n  let pile = [1]\n  while true\n    pile = pile + pile\n  end\nend\n";

TEST(Limits, ScenesThatStartScenesAreCutShort) {
    Trio game(ruleset_of("scene breed()\n  start breed()\n  start breed()\n  waste()\nend\n" + wasteful));
    must(game.world.start("breed", {}));
    EXPECT_THAT(warnings_in(game.world), Contains(HasSubstr("test.rules:1: scenes keep starting each other")));
}

TEST(Limits, OneTickDoesOnlySoMuchWork) {
    Trio game(ruleset_of(wasteful + repeated("chore@: every 1 ticks\n  waste()\nend\n", 500)));
    EXPECT_TRUE(must(game.world.step(1)));
    const Lines warnings = warnings_in(game.world);
    EXPECT_LE(warnings.size(), 65U);
    EXPECT_THAT(warnings.back(), HasSubstr("periodic scenes were skipped"));
}

TEST(Slips, AreBlamedOnTheModThatMadeThem) {
    const auto mod = [](const char* path, const char* text) { return std::vector<Source>{{"mod", {{path, text}}}}; };
    EXPECT_THAT(mistakes_in(mod("a.rules", "setting war_threshold = true")), ElementsAre(testing::StartsWith("1: ")));
    EXPECT_THAT(mistakes_in(mod("text/en.json", R"({"event.war_declared": "{form} attacks"})")),
                ElementsAre(HasSubstr("no argument 'form'")));
    EXPECT_THAT(mistakes_in({"standard", {"mod", {{"a.rules", "extends classic"}}}}),
                ElementsAre(HasSubstr("'classic' cannot be laid over 'standard'")));
    for (const auto& layers :
         {mod("a.rules", "rule war_desir(us, them) = 0"), mod("text/en.json", R"({"event.war_declard": ""})")}) {
        const Ruleset rules = must(load_ruleset(layers));
        ASSERT_EQ(rules.warnings().size(), 1U);
        EXPECT_THAT(rules.warnings()[0].message, HasSubstr("did you mean"));
    }
}

} // namespace
} // namespace entente::test
