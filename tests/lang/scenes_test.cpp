// Scenes, prompts and triggers.
#include "lang/fixtures.hpp"

namespace entente::test {
namespace {

const std::string logging = "event log(n: number)\n";

TEST(Scenes, BranchLoopCallAndQueue) {
    Trio game(ruleset_of(logging + R"(
state world total
scene twice(n: number) -> number
  total += n
  return 2 * n
end
scene later
  log(99)
end
scene main
  start later
  for n in [1, 2, 3, 4, 5, 6] where n != 2
    continue if n == 3
    if n == 1
      log(twice(n))
    else if n == 4
      log(twice(n) + total)
    else
      break
    end
  end
  while total > 3
    total -= 1
  end
  log(total)
end)"));
    must(game.world.start("main", {}));
    EXPECT_THAT(logged(game.world), ElementsAre(2, 13, 3, 99));
}

TEST(Scenes, PauseInsideAShortCircuitAndShareVariables) {
    Trio game(ruleset_of(logging + R"(
conversation asked
scene agrees(us, them) -> bool
  asked += 1
  ask them Q(asked)
    no:
    yes: return true
  end
end
scene main(us, them)
  log(asked) if agrees(us, them) or agrees(us, them) or agrees(us, them)
end)"));
    must(game.world.start("main", {game.a, game.b}));
    must(game.world.answer(game.b, game.prompt_for(game.b), "no"));
    must(game.world.load(game.world.save()));
    EXPECT_EQ(game.world.prompts().at(0).args["asked"], Value(2));
    must(game.world.answer(game.b, game.prompt_for(game.b), "yes"));
    EXPECT_THAT(logged(game.world), ElementsAre(2));
    EXPECT_THAT(game.world.prompts(), IsEmpty());
}

TEST(Scenes, WaitForTimeOrForACondition) {
    Trio game(ruleset_of(logging + R"(
fact world ready: bool
scene main
  wait 2
  log(tick)
  wait until ready
  log(tick)
  wait until not ready within 3
  log(tick)
end)"));
    must(game.world.start("main", {}));
    for (Tick tick = 1; tick <= 12; ++tick) {
        must(game.world.set({}, "ready", tick >= 5));
        must(game.world.step(tick));
    }
    EXPECT_THAT(logged(game.world), ElementsAre(2, 5, 8));
}

TEST(Scenes, RollAfreshEachTime) {
    Trio game(ruleset_of(logging + "dice d\nscene main\n  for n in [1, 2]\n    log(roll(d))\n  end\nend"));
    must(game.world.start("main", {}));
    must(game.world.start("main", {}));
    std::vector<double> rolls = logged(game.world);
    std::sort(rolls.begin(), rolls.end());
    EXPECT_EQ(std::unique(rolls.begin(), rolls.end()) - rolls.begin(), 4);
}

const std::string menu = logging + R"(
fact faction greed
rule appetite(us, n: number)
  greed: add us.greed * n
end
scene main(us, them)
  ask them MENU within 2 default leave
    hidden if false: log(1)
    grand dim too_dear if true by 1000: log(2)
    each n in [10, 20, 30] where n < 30 by appetite(them, n): log(n)
    leave: log(0)
  end
end)";

TEST(Prompts, HaveFixedAndComputedOptionsHiddenOrDimmed) {
    Trio game(ruleset_of(menu));
    must(game.world.start("main", {game.a, game.b}));
    const Prompt prompt = game.world.prompts().at(0);
    EXPECT_EQ(prompt.options, (std::vector<Option>{{"grand", {}, "too_dear"}, {"n", 10}, {"n", 20}, {"leave"}}));
    EXPECT_EQ(prompt.default_option, 3U);
    EXPECT_EQ(outcome(game.world.answer(game.b, prompt.id, "grand")), "too_dear");
    EXPECT_EQ(outcome(game.world.answer(game.b, prompt.id, "hidden")), "not_an_option");
    EXPECT_EQ(outcome(game.world.answer(game.c, prompt.id, 20)), "not_yours");
    must(game.world.answer(game.b, prompt.id, 20));
    EXPECT_EQ(outcome(game.world.answer(game.b, prompt.id, 20)), "no_such_prompt");
    EXPECT_THAT(logged(game.world), ElementsAre(20));
}

TEST(Prompts, TakeTheirDefaultAtTheDeadline) {
    Trio game(ruleset_of(menu));
    must(game.world.start("main", {game.a, game.b}));
    must(game.world.step(1));
    EXPECT_THAT(logged(game.world), IsEmpty());
    must(game.world.step(2));
    EXPECT_THAT(logged(game.world), ElementsAre(0));
}

TEST(Prompts, AnAiAnswersByItsScoresEvenOnesThatWereOpenWhenItTookOver) {
    Trio game(ruleset_of(menu));
    must(game.world.set(game.b, "greed", 1));
    must(game.world.start("main", {game.a, game.b}));
    must(game.world.set_controller(game.b, Controller::engine));
    const Event answer = of_type(game.world.events(), "answered").at(0);
    EXPECT_EQ(answer.args["value"], Value(20));
    EXPECT_EQ(keys_of(answer.why), Lines{"greed"});

    must(game.world.set(game.b, "greed", 0));
    must(game.world.start("main", {game.a, game.b}));
    EXPECT_THAT(logged(game.world), ElementsAre(0)) << "the default wins a tie";
}

TEST(Prompts, GoToSeveralAtOnceAndAreWithdrawnOnLeaving) {
    Trio game(ruleset_of(logging + R"(
scene main(us)
  ask factions VOTE as voter
    aye: log(place_of(voter))
    block: return
  end
  log(99)
end)"));
    must(game.world.start("main", {game.a}));
    EXPECT_EQ(game.world.prompts().size(), 3U);
    must(game.world.answer(game.c, game.prompt_for(game.c), "aye"));
    must(game.world.answer(game.a, game.prompt_for(game.a), "block"));
    EXPECT_THAT(game.world.prompts(), IsEmpty());
    EXPECT_THAT(logged(game.world), ElementsAre(2));
}

TEST(Triggers, QueueInOrderAndNeverRunInsideAVerb) {
    Trio game(ruleset_of(logging + R"(
report alarm(us, them, n: number)
on alarm(us, them, n)
  declare_war(us, them)
  log(n)
end
on war_declared
  log(3)
end
on alarm(us)
  log(2)
end)"));
    must(game.world.report("alarm", {game.a, game.b, 1}));
    EXPECT_THAT(logged(game.world), ElementsAre(1, 2, 3));
}

TEST(Triggers, AreStaggeredUnlessGivenAPhase) {
    const auto ticks_of = [](const std::string& heading, Controller controller) {
        Trio game(ruleset_of(logging + "setting never = 0\n" + heading + "\n  log(tick)\nend"), controller);
        for (Tick tick = 1; tick <= 4; ++tick) {
            must(game.world.step(tick));
            must(game.world.step(tick));
        }
        return logged(game.world);
    };
    EXPECT_THAT(ticks_of("every 4 ticks for us", Controller::engine), ElementsAre(1, 2, 3));
    EXPECT_THAT(ticks_of("every 4 ticks for us at 2", Controller::engine), ElementsAre(2, 2, 2));
    EXPECT_THAT(ticks_of("every 4 ticks for us", Controller::human), IsEmpty());
    EXPECT_THAT(ticks_of("every 4 ticks for all us at 0", Controller::human), ElementsAre(4, 4, 4));
    EXPECT_THAT(ticks_of("every 2 ticks", Controller::engine), ElementsAre(2, 4));
    EXPECT_THAT(ticks_of("every never ticks", Controller::engine), IsEmpty());
}

TEST(Motives, ComeFromThePickOrFromBecause) {
    Trio game(ruleset_of(R"(
rule desire(us, them)
  far: add place_of(them)
end
rule weariness
  tired: add 1
end
scene main(us)
  let prey = best them in contacts(us) by desire(us, them)
  declare_war(us, prey)
  because weariness
  make_peace(us, prey)
end)"),
              Controller::engine);
    game.world.watch(game.a);
    must(game.world.start("main", {game.a}));
    const std::vector<Event> events = game.world.events();
    EXPECT_EQ(keys_of(events.at(0).why), Lines{"far"});
    EXPECT_EQ(events.at(0).why.at(0).value, 2);
    EXPECT_EQ(keys_of(events.at(1).why), Lines{"tired"});
    const std::vector<Deliberation> weighed = game.world.deliberations();
    ASSERT_EQ(weighed.size(), 2U);
    EXPECT_EQ(weighed[1].candidate, Value(game.b));
    EXPECT_FALSE(weighed[1].chosen);
}

TEST(Runaways, AreStoppedWithAWarningAndTheGameGoesOn) {
    const Ruleset ruleset = ruleset_of(R"(
scene spins(us, them)
  while true
  end
end
scene recurses(us, them)
  recurses(us, them)
end
scene breeds(us, them)
  start breeds(us, them)
  start breeds(us, them)
end
scene hoards(us, them)
  let all_of_it = [1]
  while true
    all_of_it += all_of_it
  end
end
scene pesters(us, them)
  while true
    for n in [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] where (sum m in many of 1) < 0
    end
    ask them OFFER(deal: armistice(us, them)) urgent
      refuse:
    end
  end
end
rule doubled(some: list of number) = some + some + some + some + some + some + some + some
rule many = doubled(doubled(doubled([1]))))");
    for (const char* scene : {"spins", "recurses", "breeds", "hoards", "pesters"}) {
        Trio game(ruleset);
        must(game.world.start(scene, {game.a, game.b}));
        const std::vector<Event> warnings = of_type(game.world.events(), "warning");
        ASSERT_EQ(warnings.size(), 1U) << scene;
        EXPECT_EQ(warnings[0].args["file"], Value("test/test.rules"));
        EXPECT_TRUE(must(game.world.step(1)));
        EXPECT_EQ(game.news(), Lines{});
    }
}

TEST(Runaways, InARuleFailTheQueryButNeverLeaveAWarHalfMade) {
    Trio game(ruleset_of(R"(
rule doubled(some: list of number) = some + some + some + some + some + some + some + some
rule huge = size(doubled(doubled(doubled(doubled(doubled(doubled(doubled(doubled([1])))))))))
rule attack_delay(us, them) = huge
rule opinion(us, them) = place_of(us) + one_if(relation(us, them) == AT_PEACE))"));
    EXPECT_EQ(outcome(game.world.evaluate("huge", {})), "rule_failed");
    EXPECT_EQ(outcome(game.world.opinion(game.a, game.b)), "rule_failed");
    must(game.world.declare_war(game.a, game.b));
    EXPECT_EQ(game.news(), (Lines{"warning >", "war_declared A>B"}));
}

} // namespace
} // namespace entente::test
