// The largest realms that `standard` is meant for stay within the allowance of work.
#include "support/rules.hpp"

namespace entente::test {
namespace {

constexpr std::size_t towns = 1500;
constexpr std::size_t goods = 100;

/// An AI that has beaten an AI and a human. Each has a region, a holding and a unit for each of its `towns`.
class LargeRealms : public testing::TestWithParam<bool> {
protected:
    void SetUp() override {
        for (const FactionId each : {winner, loser, human}) {
            add_land(each);
            must(world.set(each, "military", each == winner ? 5000 : 1000));
            must(world.set(each, "income", 5 * towns));
            must(world.set(each, "gold", towns));
            for (std::size_t good = 0; good < goods; ++good) {
                must(world.set(each, "g" + std::to_string(good), (good + each.index) % 3 * 5));
                if (GetParam()) {
                    must(world.set(each, "need.g" + std::to_string(good), 4));
                }
            }
        }
        must(world.report("contact", {loser, human}));
        for (const FactionId victim : {loser, human}) {
            must(world.impose_war(winner, victim));
            must(world.report("battle", {winner, victim, 10, 500}));
            for (std::size_t lost = 0; lost < towns / 3; ++lost) {
                must(world.report("conquest", {winner, victim, Value()}));
            }
        }
    }

    void add_land(FactionId owner) {
        for (std::size_t town = 0; town < towns; ++town) {
            const RegionId place = must(world.add_region({}));
            if (last_place) {
                must(world.link(*last_place, place));
            }
            last_place = place;
            must(world.set(must(world.add_holding({.owner = owner, .region = place})), "worth", 1 + town % 10));
            must(world.add_unit({.owner = owner, .region = place}));
        }
    }

    std::string rules = repeated("good g@\n", goods) + (GetParam() ? "with resources\n" : "");
    World world{must(load_ruleset({"standard", Source("goods", {{"goods.rules", rules}})})), {.auto_confirm = true}};
    FactionId winner = must(world.add_faction({.name = "Winner", .personality = "opportunist"}));
    FactionId loser = must(world.add_faction({.name = "Loser", .personality = "diplomat"}));
    FactionId human = must(world.add_faction({.name = "Human", .controller = Controller::human}));
    std::optional<RegionId> last_place;
};

TEST_P(LargeRealms, BargainAndSurrender) {
    EXPECT_EQ(outcome(world.what_would_work(
                  loser, human, {items::payment(loser, human, "gold", 100), items::payment(loser, human, "g1", 5)})),
              "ok");
    EXPECT_NE(outcome(world.what_would_work(winner, human, {items::armistice(human, winner)})), "rule_failed");
    must(world.start("surrender", {human, winner}));
    EXPECT_EQ(must(world.evaluate("holdings", {human})).value.list().size(), towns / 2);
    for (Tick tick = 1; tick <= 8; ++tick) {
        must(world.step(tick));
    }
    EXPECT_FALSE(world.at_war(winner, loser));
    EXPECT_THAT(of_type(world.events(), "warning"), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutResources, LargeRealms, testing::Bool());

} // namespace
} // namespace entente::test
