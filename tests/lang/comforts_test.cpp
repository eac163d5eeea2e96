// Turns and pace, computed settings, ranges, and the short ways to say common things.
#include "lang/fixtures.hpp"

namespace entente::test {
namespace {

TEST(Pace, StretchesModifiersTreatiesTriggersAndDeadlines) {
    for (const int pace : {1, 10}) {
        Trio game(ruleset_of(R"(
event log(n: number)
modifier slight = -8 (lasts: 2 turns, fades: 1 per turn)
every 3 turns at 0
  log(tick / pace) if tick > 0
end
scene nag(us, them)
  remember(us, them, slight, 1)
  ask them NAG within 4 turns
    no:
  end
  log(-tick / pace)
  wait 1 turn
  log(-tick / pace)
end)",
                             R"(<Treaties><Treaty InternalName="Lease"><Duration>5</Duration></Treaty></Treaties>)"));
        must(game.world.set({}, "pace", pace));
        must(game.world.start("nag", {game.a, game.b}));
        must(game.world.impose_treaty(game.a, game.b, "Lease"));
        EXPECT_EQ(game.world.treaties().at(0).ends_at, 5 * pace);
        for (Tick tick = 1; tick <= 6 * pace; ++tick) {
            must(game.world.step(tick));
        }
        EXPECT_THAT(logged(game.world), ElementsAre(3, -4, -5, 6)) << pace;
        EXPECT_DOUBLE_EQ(game.value("opinion", {game.a, game.b}).number(), -4) << pace;
    }
}

const char* const tuning = R"(
setting whole = 2 * half (to: 100)
setting half = 5 (from: 0)
setting is_large = whole > 15
trait nerve = 0.5 (from: 0, to: 1)
fact faction army = 100 (from: 0)
rule known_army(us) = if is_set(us.army) then us.army else none
rule uses_all = one_if(is_large)
)";

TEST(Settings, FollowThoseTheyAreComputedFromUntilSet) {
    Trio game(ruleset_of(tuning));
    EXPECT_EQ(game.number({}, "whole"), 10);
    must(game.world.set({}, "half", 8));
    must(game.world.load(game.world.save()));
    EXPECT_EQ(must(game.world.get({}, "is_large")), true);
    must(game.world.set({}, "half", 60));
    EXPECT_EQ(game.number({}, "whole"), 100);
    must(game.world.set({}, "whole", 1));
    must(game.world.set({}, "half", 9));
    EXPECT_EQ(game.number({}, "whole"), 1);
    EXPECT_EQ(Trio(must(load_ruleset({layer_of(tuning), mod_of("setting is_large = true")}))).value("uses_all"), 1);
}

TEST(Ranges, HoldForTheHostAndAFactKnowsIfItWasSet) {
    Trio game(ruleset_of(tuning));
    EXPECT_EQ(game.world.set(game.a, "nerve", 2).error().message, "'nerve' is from 0 to 1, not 2");
    EXPECT_EQ(outcome(game.world.set(game.a, "army", -1)), "out_of_range");
    must(game.world.set(game.b, "army", 100));
    must(game.world.load(game.world.save()));
    EXPECT_EQ(game.value("known_army", {game.a}), Value());
    EXPECT_EQ(game.value("known_army", {game.b}), 100);
}

TEST(Settings, MistakesAreNamed) {
    expect_mistakes(layer_of(tuning),
                    {
                        {"setting half = -1", "1: 'half' is 0 or more, not -1"},
                        {"setting half = whole", "1: 'half' is computed from itself"},
                        {"setting half = size(factions)", "1: 'factions' is not a setting"},
                        {"setting half = tick", "1: this must be a plain value"},
                        {"setting flag = true (from: 0)", "1: only a number has a range"},
                        {"setting odd = 1 (form: 0)", "1: 'odd' has no attribute 'form'; did you mean 'from'?"},
                        {"state world s\nrule r = is_set(s)", "2: 'is_set' takes a fact, a good or a setting"},
                        {"every 2 tuns\nend", "1: expected 'ticks' or 'turns' after the period"},
                    });
    EXPECT_THAT(mistakes_in({layer_of(tuning, R"(<factionAI name="rash"><var nerve="3"/></factionAI>)")}),
                ElementsAre(HasSubstr("from 0 to 1")));
    EXPECT_THAT(messages_of(ruleset_of("enum mood = calm, wary\nstate faction temper: mood").warnings()),
                ElementsAre("'temper' starts as calm; say so with '= calm', or write '= none'"));
}

TEST(Idioms, SayTheCommonThingsDirectly) {
    Trio game(ruleset_of(R"(
state pair warned_until = none
event warned(us, them, amount: number)
rule appetite(us, them)
  barred:  require may_declare_war(us, them)
  warned:  veto unless has_passed(warned_until(us, them))
  hunger:  add 5
end
rule bounds -> list of number
  low:  add least n in range(1, 1000) where n * n > 50
  high: add most n in range(1, 1000) where n * n < 50
  gap:  add [0] unless true
end
rule enemies_then(us, them) = supposing(declare_war(us, them), size(enemies(us)))
scene menace(us, them, threshold: number)
  return unless weigh(appetite(us, them), threshold)
  warned(us, them, 1)
  because reason old_score(amount: 3)
  warned(us, them, 2)
  warned_until(us, them) = tick + 1
end)"),
              Controller::engine);
    EXPECT_EQ(game.value("bounds"), Value(Value::List{8, 7}));
    EXPECT_EQ(game.value("enemies_then", {game.a, game.b}), 1);
    must(game.world.start("menace", {game.a, game.b, 5}));
    must(game.world.start("menace", {game.a, game.b, 4}));
    const std::vector<Event> events = game.world.events();
    ASSERT_EQ(events.size(), 2U);
    EXPECT_THAT(keys_of(events[0].why), ElementsAre("hunger"));
    EXPECT_THAT(keys_of(events[1].why), ElementsAre("old_score"));
    EXPECT_THAT(keys_of(must(game.world.evaluate("appetite", {game.a, game.b})).why), ElementsAre("warned"));
    must(game.world.impose_war(game.a, game.c));
    EXPECT_THAT(keys_of(must(game.world.evaluate("appetite", {game.a, game.c})).why), ElementsAre("already_at_war"));
}

TEST(Refusals, AreKeysWithArgumentsAndSoTranslate) {
    Source layer = layer_of("good gold");
    layer.files.push_back({"text/fr.json", R"({"reason.cannot_afford": "{one} n'a que {has}"})"});
    const Trio game(must(load_ruleset({layer})));
    const Error error = game.world.may_sign({items::payment(game.a, game.b, "gold", 5)}).error();
    EXPECT_EQ(game.world.describe(error, "fr"), "A n'a que 0");
}

} // namespace
} // namespace entente::test
