// Promises 5 and 10: blame, peace and credit under `standard`.
#include "standard/table.hpp"

#include <cmath>
#include <map>

namespace entente::test {
namespace {

/// All that anyone holds against `culprit` for starting wars.
double blame_on(const Table& table, FactionId culprit) {
    double blame = 0;
    for (const FactionId witness : table.factions()) {
        for (const char* modifier : {"attacked_us", "attacked_our_friend", "unprovoked_war", "starts_wars"}) {
            blame += witness == culprit ? 0 : std::abs(table.number("memory", {witness, culprit, modifier}));
        }
    }
    return blame;
}

TEST(Standard, HonouringAPactIsNotAggression) {
    int joiners = 0;
    for (std::uint64_t seed = 1; seed <= seeds(60); ++seed) {
        Table table(seed);
        const FactionId target = table.other_than(table.proposer);
        for (int i = 0; i < 3; ++i) {
            const FactionId side = table.random.one_in(3) ? table.proposer : target;
            table.world.impose_treaty(table.other_than(side), side,
                                      table.random.pick<std::string>({"DefensivePact", "Vassalage", "Guarantee"}));
        }
        std::map<FactionId, double> before;
        for (const FactionId each : table.factions()) {
            before[each] = blame_on(table, each);
        }
        table.world.events();
        table.world.impose_war(table.proposer, target);
        for (const Prompt& prompt : table.world.prompts()) {
            table.world.answer(prompt.to, prompt.id, "join");
        }
        for (const Event& war : of_type(table.world.events(), "war_declared")) {
            if (war.from != table.proposer) {
                ++joiners;
                EXPECT_EQ(blame_on(table, war.from), before[war.from]) << "seed " << seed;
            } else if (war.to == target) {
                EXPECT_GT(blame_on(table, war.from), before[war.from]) << "seed " << seed;
            }
        }
    }
    EXPECT_GT(joiners, 20);
}

TEST(Standard, AnAiThatWantsPeaceHasOneThatItWouldAccept) {
    int wishes = 0;
    int offers = 0;
    for (std::uint64_t seed = 1; seed <= seeds(20); ++seed) {
        Table table(seed);
        World& world = table.world;
        world.impose_war(table.ai, table.proposer);
        for (Tick tick = 1; tick <= 30 && world.at_war(table.ai, table.proposer); ++tick) {
            must(world.report("battle", {table.ai, table.proposer, table.random.below(20), table.random.below(20)}));
            must(world.step(tick));
            if (table.number("peace_desire", {table.ai, table.proposer}) > 0) {
                ++wishes;
                EXPECT_TRUE(table.accepts(table.proposer, {items::armistice(table.proposer, table.ai)})) << seed;
            }
            for (const Prompt& prompt : world.prompts(table.proposer)) {
                if (prompt.key == "OFFER" && prompt.from == table.ai && prompt.to == table.proposer) {
                    ++offers;
                    EXPECT_EQ(outcome(world.may_sign(prompt.args["deal"].deal())), "ok") << seed;
                    must(world.answer(table.proposer, prompt.id, "refuse"));
                }
            }
        }
    }
    EXPECT_GT(wishes, 50);
    EXPECT_GT(offers, 10);
}

TEST(Standard, FuturePaymentsAreDiscountedByTrustAndADefaultLeavesADebt) {
    int loans = 0;
    for (std::uint64_t seed = 1; seed <= seeds(20); ++seed) {
        Table table(seed);
        const double amount = 1 + table.random.below(30);
        const int times = 1 + table.random.below(4);
        const Deal promise{items::instalments(table.proposer, table.ai, "gold", amount, times)};
        const double worth = table.number("deal_value", {table.ai, table.proposer, promise});
        EXPECT_LE(worth, amount * times * table.number("trust", {table.ai, table.proposer}) / 100 + 1e-9) << seed;
        if (!table.strike(table.proposer, promise)) {
            continue;
        }
        ++loans;
        must(table.world.set(table.proposer, "gold", 0));
        must(table.world.set_controller(table.ai, Controller::host));
        for (Tick tick = 1; tick <= times; ++tick) {
            must(table.world.step(tick, {.faction = table.proposer}));
        }
        EXPECT_EQ(table.number("debt", {table.proposer, table.ai, "gold"}), amount * times) << seed;
        EXPECT_LE(table.number("deal_value", {table.ai, table.proposer, promise}), 1e-9) << seed;
    }
    EXPECT_GT(loans, 8);
}

} // namespace
} // namespace entente::test
