// A step's budget also cuts short what one scene sets off, and changes nothing by it.
#include "support/rules.hpp"

#include <entente/replay.hpp>

namespace entente::test {
namespace {

// One periodic scene starts 20 costly ones. Half of those go on at the next tick.
const std::string chain = R"(
state world log
order tribute(us)
setting demands = false
scene link(us, n: number)
  log = (log * 31 + n + (sum i in range(1, 500) of i % 7)) % 1000003
  tribute(us) if demands and n == 1
  if n % 2 == 0
    wait 1
    log = (log * 17 + n + (sum i in range(1, 500) of i % 5)) % 1000003
  end
end
scene stamp
  log = log * 2
end
scene forever
  start forever()
end
pull: every 1 ticks for all us
  for n in range(1, 20) where place_of(us) == 0
    start link(us, n)
  end
end
)";

constexpr StepOptions tight{.budget = 1000};

Trio game_of_chains() {
    return Trio(ruleset_of(chain));
}

int calls_to_finish(World& world, Tick tick) {
    int calls = 1;
    while (!must(world.step(tick, tight))) {
        EXPECT_EQ(world.audit(), Lines{});
        ++calls;
    }
    return calls;
}

TEST(Budget, SplitsAChainAndTheScenesThatATickWakes) {
    Trio whole = game_of_chains();
    Trio split = game_of_chains();
    must(whole.world.step(1));
    const int for_the_chain = calls_to_finish(split.world, 1);
    EXPECT_GE(for_the_chain, 10);
    must(whole.world.step(2));
    EXPECT_GE(calls_to_finish(split.world, 2), for_the_chain + 4);
    EXPECT_EQ(split.world.save(), whole.world.save());
}

TEST(Budget, AHalfRunChainIsSavedAndRecorded) {
    Trio whole = game_of_chains();
    Trio split = game_of_chains();
    split.world.start_recording();
    for (const Tick tick : {1, 2}) {
        must(whole.world.step(tick));
        while (!must(split.world.step(tick, tight))) {
            World copy(split.world.ruleset());
            EXPECT_THAT(must(copy.load(split.world.save())), testing::IsEmpty());
            EXPECT_EQ(copy.hash(), split.world.hash());
            must(copy.step(tick));
            EXPECT_EQ(copy.hash(), whole.world.hash());
        }
    }
    split.world.stop_recording();
    Replay replay = must(Replay::open(split.world.recording()));
    while (must(replay.next())) {
    }
    EXPECT_EQ(replay.world().hash(), whole.world.hash());
}

TEST(Budget, ACommandComesAfterTheWholeChain) {
    Trio whole = game_of_chains();
    Trio split = game_of_chains();
    must(whole.world.step(1));
    ASSERT_FALSE(must(split.world.step(1, tight)));
    ASSERT_NE(split.number({}, "log"), whole.number({}, "log"));
    must(whole.world.start("stamp", {}));
    must(split.world.start("stamp", {}));
    EXPECT_EQ(split.number({}, "log"), whole.number({}, "log"));
}

TEST(Budget, NoChainIsSplitWhileAnOrderIsPending) {
    Trio whole = game_of_chains();
    Trio split = game_of_chains();
    must(whole.world.step(1));
    must(split.world.set({}, "demands", true));
    while (split.world.orders().empty()) {
        must(split.world.step(1, tight));
    }
    EXPECT_EQ(split.number({}, "log"), whole.number({}, "log"));
    calls_to_finish(split.world, 1);
    must(split.world.set({}, "demands", false));
    EXPECT_LE(calls_to_finish(split.world, 2), 3);
}

TEST(Budget, NoChainIsSplitWhileAPromptIsOpen) {
    const std::string asking = "scene greet(us, them)\n  ask them HELLO from us\n    yes:\n  end\nend\n";
    Trio whole = game_of_chains();
    Trio split(ruleset_of(chain + asking));
    must(split.world.start("greet", {split.a, split.b}));
    must(whole.world.step(1));
    must(split.world.step(1, tight));
    EXPECT_EQ(split.number({}, "log"), whole.number({}, "log"));
}

TEST(Budget, AChainThatNeverEndsIsStillStopped) {
    Trio game(ruleset_of(chain + "every 1 ticks\n  start forever()\nend\n"));
    int calls = 0;
    while (calls < 2000 && !must(game.world.step(1, tight))) {
        ++calls;
    }
    EXPECT_LT(calls, 2000);
    EXPECT_EQ(of_type(game.world.events(), "warning").size(), 1U);
}

} // namespace
} // namespace entente::test
