// Scenes that tidy up however they end, and upgrades that carry a game over to changed rules.
#include "lang/fixtures.hpp"

namespace entente::test {
namespace {

const std::string plots = R"(
event log(n: number)
temporary state faction is_plotting: bool
scene plot(us, them, how: number)
  us.is_plotting = true
  return if how == 0
  while how == 1
  end
  wait 5
finally
  log(how)
end
)";

TEST(Finally, RunsAndTemporaryStateClearsHoweverASceneEnds) {
    Trio game(ruleset_of(plots));
    const auto expect_tidy = [&](double how) {
        EXPECT_THAT(logged(game.world), ElementsAre(how));
        EXPECT_EQ(must(game.world.get(game.a, "is_plotting")), false) << how;
    };
    must(game.world.start("plot", {game.a, game.b, 0}));
    expect_tidy(0);
    must(game.world.start("plot", {game.a, game.b, 1})); // It is stopped.
    expect_tidy(1);
    must(game.world.start("plot", {game.a, game.b, 2}));
    must(game.world.load(game.world.save()));
    EXPECT_EQ(must(game.world.get(game.a, "is_plotting")), true);
    must(game.world.step(5));
    expect_tidy(2);
    must(game.world.start("plot", {game.a, game.c, 3}));
    must(game.world.remove(game.c));
    expect_tidy(3);
    must(game.world.start("plot", {game.a, game.b, 4}));
    must(game.world.reload(must(load_ruleset({layer_of(plots), mod_of("change scene plot\n  wait 1\nend")}))));
    must(game.world.step(6));
    expect_tidy(4);
}

const char* const first_edition = R"(
event log(n: number)
enum mood = calm, cross
state faction anger
state faction temper: mood = calm
state faction junk
state pair grudge: bool
entity oath(swearer)
scene sulk(us, them, depth: number)
  us.anger = 3
  us.temper = cross
  us.junk = 1
  grudge(us, them) = true
  new oath(us)
  ask them SORRY within 9
    no:
    yes: log(depth)
  end
end)";

const char* const second_edition = R"(
event log(n: number)
enum mood = furious, calm
state faction wrath
state faction temper: mood = calm
former state pair grudge: bool
state faction feuds
entity vow(swearer)
scene brood(us, them, depth: number)
  log(0)
  ask them SORRY within 9
    no:
    yes: log(10 * depth)
  end
end
upgrade second_edition
  rename anger to wrath
  rename cross to furious
  rename oath to vow
  rename sulk to brood
  discard junk
  resume brood
  for us in factions
    us.feuds += count them in factions where grudge(us, them)
  end
end)";

TEST(Upgrades, CarryASaveOverOnce) {
    Trio game(ruleset_of(first_edition));
    must(game.world.start("sulk", {game.a, game.b, 4}));
    game.world.events();
    EXPECT_THAT(messages_of(must(game.world.reload(ruleset_of(second_edition)))), IsEmpty());
    must(game.world.load(game.world.save()));
    EXPECT_EQ(game.number(game.a, "wrath"), 3);
    EXPECT_EQ(must(game.world.get(game.a, "temper")), "furious");
    EXPECT_EQ(game.number(game.a, "feuds"), 1);
    EXPECT_EQ(must(game.world.entities("vow")).at(0).fields["swearer"], game.a);
    must(game.world.answer(game.b, game.prompt_for(game.b), "yes"));
    EXPECT_THAT(logged(game.world), ElementsAre(40));
}

TEST(Upgrades, MistakesAreNamed) {
    expect_mistakes(
        layer_of(first_edition),
        {
            {"upgrade u\n  rename old anger\nend", "2: expected 'to' and the new name"},
            {"upgrade u\n  log(1)\n  discard old\nend", "3: 'rename', 'discard' and 'resume' come before"},
            {"upgrade u\n  log(1)\nfinally\n  log(2)\nend", "3: an upgrade has no 'finally'"},
            {"every 1 ticks\n  wait 2\nfinally\n  log(2)\nend", "3: a trigger with a 'finally' needs a label"},
            {"temporary fact world f", "1: a fact cannot be temporary"},
        });
    const Source upgrades =
        mod_of("upgrade one\n  rename a to angr\n  rename b to c\nend\nupgrade two\n  discard c\nend");
    EXPECT_THAT(messages_of(must(load_ruleset({layer_of(first_edition, "", "{}"), upgrades})).warnings()),
                testing::Contains(StartsWith("nothing is named")).Times(1));
}

} // namespace
} // namespace entente::test
