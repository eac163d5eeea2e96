// The mods, scenarios and saved games of a release work in today's program.
#include "cli/shell.hpp"

namespace entente::cli {
namespace {

using testing::HasSubstr;

std::string released(const std::string& path) {
    return ENTENTE_SOURCE_DIR "/tests/release/0.1/" + path;
}

class Released : public Shell {};

TEST_F(Released, EveryModChecksWithNoError) {
    for (const char* mod : {"classic-mended", "dossier", "envoy", "language", "peaceable", "pilgrims"}) {
        const Outcome checked = entente({"check", released("mods/") + mod, "--json"});
        EXPECT_EQ(checked.status, 0) << checked.out;
        EXPECT_EQ(checked.json()["errors"].size(), 0U) << checked.out;
    }
}

TEST_F(Released, EveryModPassesItsOwnTests) {
    for (const char* mod : {"classic-mended", "dossier", "language", "pilgrims"}) {
        const Outcome tested = entente({"test", released("mods/") + mod});
        EXPECT_EQ(tested.status, 0) << tested.out << tested.err;
    }
}

TEST_F(Released, AModKeepsItsMeaningWhenItsNamesAreTakenSince) {
    const Outcome tested = entente({"test", ENTENTE_SOURCE_DIR "/tests/release/clashes"});
    EXPECT_THAT(tested.out, HasSubstr("2 tests passed, 0 failed."));
}

TEST_F(Released, TheReadmesModStillKeepsThePeace) {
    const Outcome game =
        entente({"run", "continents", "--rules", released("mods/peaceable"), "--ticks", "99", "--json"});
    EXPECT_EQ(game.status, 0) << game.err;
    EXPECT_EQ(tally(game.json_lines(), "type")["war_declared"], 0);
}

TEST_F(Released, EveryScenarioPlays) {
    for (const char* scenario : {"classic", "continents", "frontier", "siege"}) {
        const Outcome game = entente({"run", released("scenarios/") + scenario + ".json", "--ticks", "10", "--json"});
        ASSERT_EQ(game.status, 0) << game.err;
        EXPECT_EQ(game.json_lines().back()["violations"], 0) << scenario;
    }
}

TEST_F(Released, ASavedGameGoesOnFromItsOpenOffer) {
    const Outcome game = program("entente", {"play", "--resume", released("play.save")}, "accept\nnext\nquit\n");
    EXPECT_EQ(game.status, 0);
    EXPECT_EQ(game.err, "");
    EXPECT_THAT(game.out, HasSubstr("Turn 9 of 80. Avalon: 4 holdings, army 28, 139 gold."));
    EXPECT_THAT(game.out, HasSubstr("sign"));
    EXPECT_THAT(game.out, HasSubstr("Turn 10 of 80"));
}

} // namespace
} // namespace entente::cli
