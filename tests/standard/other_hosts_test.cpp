// A few games of the two example hosts.
#include "cli/shell.hpp"

namespace entente::cli {
namespace {

/// The first number on the line that begins with `name`.
double figure(const Outcome& outcome, const std::string& name) {
    return std::stod(outcome.out.substr(outcome.out.find(name + ": ")).substr(name.size() + 2));
}

class OtherHosts : public Shell {};

TEST_F(OtherHosts, CivilisationsKeepTheirCitiesAndTradeWhatTheyLack) {
    const Outcome games = program("ages", {"measure", "2"});
    ASSERT_EQ(games.status, 0) << games.err;
    EXPECT_GT(figure(games, "growth of the economy"), 80);
    EXPECT_GT(figure(games, "wars a game"), 2);
    EXPECT_EQ(figure(games, "capitals ceded"), 0);
    EXPECT_LE(figure(games, "cities sold in peace a game"), 1);
    EXPECT_GE(figure(games, "share met of the needs that surpluses could meet"), 0.5);
    EXPECT_EQ(figure(games, "rules stopped"), 0);
}

// So few wars can show only a clock that is far out.
TEST_F(OtherHosts, RealmsFightAboutAsOftenOnADailyTickAsOnAMonthlyOne) {
    const Outcome games = program("realms", {"measure", "1", "5"});
    ASSERT_EQ(games.status, 0) << games.err;
    EXPECT_GT(figure(games, "wars a game"), 20);
    EXPECT_GE(figure(games, "wars, daily over monthly"), 0.5);
    EXPECT_LE(figure(games, "wars, daily over monthly"), 2);
    EXPECT_EQ(figure(games, "rules stopped a game"), 0);
}

TEST_F(OtherHosts, NothingLooksWrongInARecordingOfAges) {
    write("game.jsonl", program("ages", {"record", "1"}).out);
    EXPECT_THAT(entente({"check", "game.jsonl"}).out, testing::HasSubstr("0 errors, 0 warnings"));
}

} // namespace
} // namespace entente::cli
