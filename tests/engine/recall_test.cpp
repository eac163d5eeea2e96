// A rule's result is remembered only while all that it read stays as it was.
#include "support/rules.hpp"

namespace entente::test {
namespace {

const std::string costly = R"(
good gold
uncertain fact faction army
state faction hoard
modifier slight = -5 (lasts: 3)
rule standing(us) = sum each in range(1, 10) of us.army + us.gold + us.hoard
rule seen_by(them, us) = standing(us)
rule mood(us, them) = sum each in range(1, 10) of memory(us, them, slight)
rule gain(us, them, amount: number) = supposing(payment(them, us, gold, amount), standing(us)) - standing(us)
rule gains(us, them) = gain(us, them, 1) + 100 * gain(us, them, 2) + standing(us)
scene stash(us)
  us.hoard = standing(us)
  us.hoard = standing(us)
end
)";

/// Asks often enough for the result to be recalled.
double settled(Trio& game, const std::string& rule, const Value::List& arguments) {
    const std::vector<Thing> last{arguments.back().thing()};
    const auto ask = [&] {
        return must(game.world.score("once_" + rule, {arguments.begin(), arguments.end() - 1}, last))[0];
    };
    const double first = ask();
    EXPECT_EQ(ask(), first);
    EXPECT_EQ(ask(), first);
    return first;
}

TEST(Recall, FollowsFactsBeliefsTrialsStateAndTime) {
    Trio game(ruleset_of(costly + R"(
rule once_seen_by(them, us) = sum each in [1] of seen_by(them, us)
rule once_mood(us, them) = sum each in [1] of mood(us, them)
rule once_gains(us, them) = sum each in [1] of gains(us, them)
)"));
    const auto seen_by = [&](FactionId viewer) { return settled(game, "seen_by", {viewer, game.a}); };
    EXPECT_EQ(seen_by(game.b), 0);
    must(game.world.set(game.a, "army", 2));
    EXPECT_EQ(seen_by(game.b), 20);
    must(game.world.believe(game.b, game.a, "army", 5));
    EXPECT_EQ(seen_by(game.b), 50);
    EXPECT_EQ(seen_by(game.c), 20);

    must(game.world.set(game.b, "gold", 9));
    EXPECT_EQ(settled(game, "gains", {game.a, game.b}), 10 + 100 * 20 + 20);

    must(game.world.start("stash", {game.a}));
    EXPECT_EQ(game.number(game.a, "hoard"), 220);

    must(game.world.remember(game.a, game.b, "slight"));
    EXPECT_EQ(settled(game, "mood", {game.a, game.b}), -50);
    must(game.world.step(5));
    EXPECT_EQ(settled(game, "mood", {game.a, game.b}), 0);
}

} // namespace
} // namespace entente::test
