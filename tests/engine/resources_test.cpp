// What a call may take of the host's memory and time, and what happens when memory runs out.
#include "support/allocations.hpp"
#include "support/rules.hpp"

#include <numeric>

#include <fmt/format.h>

namespace entente::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

TEST(Memory, NoModTakesMoreThanItsShare) {
    const std::string list = "  let pile = range(0, 60000)\n";
    std::string tree = "rule t0(us)\n  a: add 1\nend\n";
    for (int i = 1; i <= 12; ++i) {
        tree += fmt::format("rule t{0}(us)\n  a: add t{1}(us)\n  b: add t{1}(us)\nend\n", i, i - 1);
    }
    const auto looping = [](const std::string& before, const std::string& statement) {
        return "every 1 ticks for us\n" + before + "  while true\n    " + statement + "\n  end\nend\n";
    };
    for (const std::string& mod :
         {"event ping(us, l: list of number)\n" + looping(list, "ping(us, pile)"),
          "order ping(us, l: list of number)\n" + looping(list, "ping(us, pile)"),
          "scene hold(us, l: list of number)\n  wait 1000\nend\n" + looping(list, "start hold(us, pile)"),
          tree + "event ping(us)\n" + looping("  because t12(us)\n", "ping(us)"),
          "entity note(author: faction)\n" + looping("", "new note(us)")}) {
        World world(ruleset_of(mod));
        must(world.add_faction({}));
        EXPECT_LT(allocated_by([&] { must(world.step(1)); }), 600U << 20U) << mod.substr(0, 40);
        EXPECT_FALSE(of_type(world.events(), "warning").empty()) << mod.substr(0, 40);
    }
}

const std::string talkative = R"(
good gold
entity grudge(holder: faction, against: faction)
on war_declared(us, them)
  new grudge(them, us)
  ask us PLEA default no
    no: pay(them, us, gold, 1)
  end
end
every 1 ticks for all us
  for them in contacts(us)
    declare_war(us, them)
  end
end)";

/// Lets `call` fail at each of its allocations in turn, until it needs no more than it is given.
void starve(const std::function<std::string()>& call, const std::function<void()>& after_a_failure) {
    for (long allowed = 0;; allowed += 1 + allowed / 8) {
        allocations_left = allowed;
        const std::string result = call();
        allocations_left = -1;
        if (result != "out_of_memory") {
            EXPECT_EQ(result, "ok");
            EXPECT_GT(allowed, 0);
            return;
        }
        after_a_failure();
    }
}

TEST(Memory, RunningOutIsAnErrorThatChangesNothing) {
    Trio game(ruleset_of(talkative));
    const std::string before = game.world.save();
    const auto is_as_it_was = [&] { EXPECT_EQ(game.world.save(), before); };
    starve([&] { return outcome(game.world.actions(game.a)); }, is_as_it_was);
    starve([&] { return outcome(game.world.step(1)); },
           [&] {
               // Taking a change back can need memory too. The world then refuses every call until a save is loaded.
               if (outcome(game.world.get({}, "tick")) == "out_of_memory") {
                   must(game.world.load(before));
               }
               is_as_it_was();
           });
    EXPECT_THAT(game.news(), Contains(HasSubstr("war_declared")));
}

TEST(Memory, RunningOutWhileLoadingRulesIsAnError) {
    const std::vector<Source> layers{layer_of(talkative)};
    starve([&] { return outcome(load_ruleset(layers)); }, [] {});
}

const std::string counted = R"(
good gold
state faction alarm
rule is_alarmed(us) -> bool
  looked: return us.alarm > 0
end
scene sentry(us)
  wait until is_alarmed(us)
  us.alarm = 0
end
change rule deal_allowed
  looked: add 1
end)";

/// How often a rule's step `looked` is taken in the step to `tick`.
std::uint64_t looks_in_step(World& world, Tick tick) {
    const auto looks = [&] {
        const std::vector<StepCount> counts = world.step_counts();
        return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}, [](std::uint64_t sum, const auto& each) {
            return sum + (each.step == "looked" ? each.times : 0);
        });
    };
    world.count_steps();
    const std::uint64_t before = looks();
    must(world.step(tick));
    return looks() - before;
}

TEST(Work, AWaitingSceneCostsNothingUntilWhatItWaitsForChanges) {
    World world(ruleset_of(counted));
    FactionId last;
    for (int i = 0; i < 200; ++i) {
        last = must(world.add_faction({}));
        must(world.start("sentry", {last}));
    }
    must(world.step(1));
    EXPECT_EQ(looks_in_step(world, 2), 0U);
    must(world.set(last, "alarm", 1));
    EXPECT_LE(looks_in_step(world, 3), 2U);
    EXPECT_EQ(must(world.get(last, "alarm")), Value(0));
}

TEST(Work, PendingOrdersCostAStepLinearTime) {
    const auto work_with = [](int orders) {
        Trio game(ruleset_of("good gold\n"));
        must(game.world.set(game.a, "gold", 1e6));
        game.agree(game.a, game.b, {items::instalments(game.a, game.b, "gold", 1, 1000)});
        must(game.world.confirm(game.world.orders().at(0).id));
        for (Tick tick = 1; tick <= orders; ++tick) {
            must(game.world.step(tick));
        }
        game.world.events();
        return allocated_by([&] { must(game.world.step(orders + 1)); });
    };
    EXPECT_LT(work_with(160), 6 * work_with(40));
}

TEST(Work, OpenOffersAreNotCheckedAgainUntilSomethingChanges) {
    World world(ruleset_of(counted));
    const FactionId giver = must(world.add_faction({.controller = Controller::human}));
    must(world.set(giver, "gold", 1e6));
    for (int i = 0; i < 50; ++i) {
        const FactionId taker = must(world.add_faction({.controller = Controller::human}));
        must(world.report("contact", {giver, taker}));
        must(world.propose(giver, taker, {items::payment(giver, taker, "gold", 1)}));
    }
    EXPECT_LE(looks_in_step(world, 1), 50U);
    EXPECT_EQ(looks_in_step(world, 2), 0U);
    EXPECT_EQ(world.prompts().size(), 50U);
}

} // namespace
} // namespace entente::test
