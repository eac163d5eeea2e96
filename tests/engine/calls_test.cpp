// A call does all that it should or nothing, whatever a mod does meanwhile.
#include "support/rules.hpp"

#include <entente/replay.hpp>

#include <fmt/format.h>

namespace entente::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Plays back all that `world` has recorded, and gives the hash at the end.
std::uint64_t replayed(World& world) {
    world.stop_recording();
    Replay replay = must(Replay::open(world.recording()));
    while (must(replay.next())) {
        replay.world().events();
    }
    return replay.world().hash();
}

TEST(Calls, ARefusalAdvisesOnlyACommandThatExists) {
    Trio game(ruleset_of(""));
    EXPECT_THAT(game.world.set(game.a, "controller", "human").error().message, HasSubstr("use set_controller"));
    EXPECT_THAT(game.world.set(game.a, "personality", Value()).error().message, HasSubstr("use set_personality"));
    EXPECT_EQ(game.world.set({game.a, game.b}, "truce_until", 5).error().message,
              "the engine keeps 'truce_until', so it cannot be set");
}

TEST(Calls, AFactionThatDisbandsItselfAsItFallsFallsOnce) {
    Trio game(ruleset_of("on faction_fell(us)\n  disband_faction(us)\nend\n"), Controller::host,
              {.auto_confirm = true});
    must(game.world.remove(game.a));
    EXPECT_FALSE(game.world.exists(game.a));
    EXPECT_EQ(of_type(game.world.events(), "faction_fell").size(), 1U);
}

TEST(Calls, FactionsThatBringEachOtherDownAllFall) {
    Trio game(ruleset_of("on faction_fell(us)\n  for them in factions\n    disband_faction(them)\n  end\nend\n"),
              Controller::host, {.auto_confirm = true});
    must(game.world.remove(game.b));
    EXPECT_THAT(game.world.things(Kind::faction), IsEmpty());
    EXPECT_EQ(game.world.audit(), Lines{});
}

TEST(Calls, AHookThatRunsOutOfFuelStopsNoStepAndIsRecorded) {
    Trio game(ruleset_of(R"(
good gold
rule endless = sum a in range(0, 3000) of (sum b in range(0, 3000) of a * b)
change rule deal_allowed
  costly: veto if tick > 0 and endless < 0
end)"));
    must(game.world.set(game.a, "gold", 10));
    game.world.start_recording();
    game.agree(game.a, game.b, {items::payment(game.a, game.b, "gold", 5)});
    EXPECT_EQ(outcome(game.world.step(1)), "ok");
    EXPECT_THAT(game.news(), Contains(HasSubstr("warning")));
    EXPECT_EQ(replayed(game.world), game.world.hash());
}

TEST(Calls, ARefusedCallLeavesNoTrace) {
    Trio game(ruleset_of("fact faction size (from: 0)\n"));
    const std::string before = game.world.save();
    const std::vector<Subject> subjects{game.a, game.b};
    EXPECT_FALSE(game.world.set_column(must(game.world.ruleset().field(Scope::faction, "size")), subjects,
                                       std::array{3.0, -1.0}));
    EXPECT_EQ(game.world.save(), before);
}

TEST(Calls, AModsEventIsNotTakenForTheEnginesOwn) {
    for (const std::string name : {"answered", "prompt", "order", "order_closed", "speech", "refused", "warning"}) {
        const Result<Ruleset> rules =
            load_ruleset({layer_of(fmt::format("good gold\nstate world heard\nevent {0}(us, them, amount: number)\n"
                                               "on {0}(us, them, amount)\n  heard += 1\nend\n",
                                               name))});
        if (!rules) {
            EXPECT_THAT(rules.error().diagnostics.at(0).message, HasSubstr(name));
            continue;
        }
        Trio game(*rules);
        must(game.world.set(game.a, "gold", 10));
        game.world.start_recording();
        game.agree(game.a, game.b, {items::payment(game.a, game.b, "gold", 5)});
        must(game.world.propose(game.a, game.c, {items::payment(game.a, game.c, "gold", 5)}));
        EXPECT_EQ(outcome(game.world.step(20)), "ok") << name;
        game.world.events();
        EXPECT_EQ(game.number({}, "heard"), 0) << name;
        EXPECT_EQ(replayed(game.world), game.world.hash()) << name;
    }
}

TEST(Calls, CountingStepsDoesNotMoveWhereABudgetEnds) {
    const Ruleset rules = ruleset_of(R"(
state faction rival: faction
rule threat(us, them)
  far:  veto if place_of(them) > 30
  near: add place_of(them) - place_of(us)
end
every 1 ticks for us
  us.rival = best them in factions by threat(us, them)
end)");
    const auto hashes = [&](bool counting) {
        World world(rules);
        for (int i = 0; i < 60; ++i) {
            must(world.add_faction({}));
        }
        if (counting) {
            world.count_steps();
        }
        std::vector<std::uint64_t> after_each_call;
        while (!must(world.step(1, {.budget = 2000}))) {
            after_each_call.push_back(world.hash());
        }
        return after_each_call;
    };
    EXPECT_GT(hashes(false).size(), 3U);
    EXPECT_EQ(hashes(true), hashes(false));
}

TEST(Orders, ASecondPeaceIsNotAgreedWhileTheFirstWaitsForTheHost) {
    Trio game(ruleset_of(R"(
good gold
every 1 ticks for us
  for them in enemies(us)
    sign(us, them, armistice(us, them) + payment(us, them, gold, 1))
  end
end)"),
              Controller::engine);
    must(game.world.set(game.a, "gold", 10));
    must(game.world.set(game.b, "gold", 10));
    must(game.world.impose_war(game.a, game.b));
    must(game.world.step(1));
    ASSERT_EQ(game.world.orders().size(), 1U);
    EXPECT_EQ(outcome(game.world.confirm(game.world.orders()[0].id)), "ok");
    EXPECT_FALSE(game.world.at_war(game.a, game.b));
}

TEST(Orders, SkippedInstalmentsArePaidAsFarAsThePurseGoes) {
    Trio game(ruleset_of("good gold\n"), Controller::host, {.auto_confirm = true});
    must(game.world.set(game.a, "gold", 95));
    game.agree(game.a, game.b, {items::instalments(game.a, game.b, "gold", 10, 10)});
    must(game.world.step(10));
    EXPECT_EQ(game.number(game.b, "gold"), 90);
    EXPECT_EQ(game.value("debt", {game.a, game.b, "gold"}), Value(10));
}

TEST(Overlays, SeeTheWarThatADealWouldStartAndLeaveNothingBehind) {
    Trio game(ruleset_of("rule foes(us) = count each in enemies(us)\n"));
    const std::string before = game.world.save();
    const Overlay hired{{{"war_on", game.a, game.b, {{"third", game.c}}}}};
    EXPECT_EQ(must(game.world.evaluate("foes", {game.c}, hired)).value, Value(1));
    EXPECT_EQ(game.world.save(), before);
}

TEST(Dynasties, AnHeirHasANewNameAndCharacterAndMayForgive) {
    Trio game(must(load_ruleset({"standard"})));
    must(game.world.set_personality(game.a, "hermit"));
    const double meek = game.number(game.a, "base_aggressive");
    must(game.world.set_personality(game.a, "conqueror"));
    EXPECT_GT(game.number(game.a, "base_aggressive"), meek);
    EXPECT_EQ(outcome(game.world.set_personality(game.a, "conqeror")), "unknown_name");

    must(game.world.rename(game.a, "Heir"));
    EXPECT_EQ(game.world.find(Kind::faction, "Heir"), Thing(game.a));
    EXPECT_FALSE(game.world.find(Kind::faction, "A"));

    const Value before = must(game.world.opinion(game.a, game.b)).value;
    must(game.world.remember(game.a, game.b, "relations_set", -20));
    EXPECT_NE(must(game.world.opinion(game.a, game.b)).value, before);
    must(game.world.forget(game.a, game.b, "relations_set"));
    EXPECT_EQ(must(game.world.opinion(game.a, game.b)).value, before);
}

TEST(Dynasties, ATreatyThatIsDissolvedIsNobodysBreach) {
    Trio game(ruleset_of("", R"(<Treaties><Treaty InternalName="PACT"><Duration>50</Duration></Treaty></Treaties>)"));
    must(game.world.impose_treaty(game.a, game.b, "PACT"));
    game.news();
    must(game.world.dissolve_treaty(game.a, game.b, "PACT"));
    EXPECT_THAT(game.news(), ElementsAre("treaty_ended A>B"));
    EXPECT_THAT(game.world.treaties(), IsEmpty());
}

TEST(Wording, ARefusalIsAKeyWithArgumentsAndSoTranslates) {
    Trio game(ruleset_of("setting truce_ticks = 7\n"));
    must(game.world.impose_war(game.a, game.b));
    must(game.world.impose_peace(game.a, game.b));
    const Error refusal = game.world.declare_war(game.a, game.b).error();
    EXPECT_EQ(refusal.code, "truce");
    EXPECT_EQ(refusal.args["until"], Value(7));
    EXPECT_EQ(game.world.describe(refusal, "de"), "A und B haben Waffenruhe bis Runde 7");
}

TEST(Wording, AnUnknownLanguageIsNotPassedOffAsEnglish) {
    const Trio game(ruleset_of(""));
    EXPECT_FALSE(game.world.ruleset().language("tlh"));
    EXPECT_THAT(game.world.describe(Event{.type = "contact", .from = game.a, .to = game.b}, "tlh"), HasSubstr("tlh"));
}

} // namespace
} // namespace entente::test
