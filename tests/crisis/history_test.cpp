// Sliding windows, peaks and positions, against sums worked out the long way.
#include "support/rules.hpp"

#include <random>

namespace entente::test {
namespace {

const char* const watcher = R"(
enum series = grain, swords
scene note(us, value: number, window: number)
  observe(us, grain, value, window)
end
scene wipe(us)
  clear_history(us, grain)
end
)";

class Histories : public testing::Test {
protected:
    Value ask(const char* name, const Value::List& arguments) const {
        return must(world.evaluate(name, arguments)).value;
    }

    void note_at(Tick tick, double value, double window = 10) {
        must(world.step(tick));
        must(world.start("note", {rome, value, window}));
    }

    World world{ruleset_of(watcher)};
    FactionId rome = must(world.add_faction({"Rome"}));
};

TEST_F(Histories, AgreeWithKeepingEveryValue) {
    constexpr int window = 12;
    std::mt19937 random(7);
    std::vector<double> by_tick;
    for (int round = 0; round < 300; ++round) {
        const auto value = static_cast<double>(random() % 6);
        by_tick.resize(by_tick.size() + random() % 4, by_tick.empty() ? value : by_tick.back());
        by_tick.push_back(value);
        const auto now = static_cast<Tick>(by_tick.size()) - 1;
        note_at(now, value, window);

        const auto ticks = static_cast<Tick>(random() % (window + 1));
        const auto first = by_tick.begin() + std::max<Tick>(now - ticks, 0);
        double lost = 0;
        for (auto at = first; at + 1 != by_tick.end(); ++at) {
            lost += std::max(*at - *(at + 1), 0.0);
        }
        ASSERT_EQ(ask("recent_loss", {rome, "grain", ticks}), Value(lost)) << now;
        ASSERT_EQ(ask("recent_peak", {rome, "grain", ticks}), Value(*std::max_element(first, by_tick.end()))) << now;
        ASSERT_EQ(ask("peak_of", {rome, "grain"}), Value(*std::max_element(by_tick.begin(), by_tick.end())));
    }
    EXPECT_THAT(world.audit(), testing::IsEmpty());
}

TEST_F(Histories, DoNotGrowPastTheirWindow) {
    for (Tick tick = 100; tick < 200; ++tick) {
        note_at(tick, static_cast<double>(tick % 2));
    }
    const std::size_t early = world.save().size();
    for (Tick tick = 200; tick < 900; ++tick) {
        note_at(tick, static_cast<double>(tick % 2));
    }
    EXPECT_LE(world.save().size(), early + 2);
}

TEST_F(Histories, AreNoneUntilObservedAndAfterClearing) {
    note_at(1, 5);
    EXPECT_TRUE(ask("peak_of", {rome, "swords"}).is_none());
    must(world.start("wipe", {rome}));
    EXPECT_TRUE(ask("peak_of", {rome, "grain"}).is_none());
    EXPECT_TRUE(ask("recent_loss", {rome, "grain", 5}).is_none());
}

TEST_F(Histories, GoWithTheirFaction) {
    note_at(1, 5);
    must(world.remove(rome));
    EXPECT_TRUE(ask("peak_of", {must(world.add_faction({"Gaul"})), "grain"}).is_none());
    EXPECT_THAT(world.audit(), testing::IsEmpty());
}

TEST_F(Histories, AreSavedByNameAndHashed) {
    note_at(1, 5);
    const std::uint64_t before = world.hash();
    must(world.start("note", {rome, 6, 10}));
    EXPECT_NE(world.hash(), before);
    note_at(2, 2);

    EXPECT_THAT(must(world.reload(ruleset_of("enum series = swords, grain"))), testing::IsEmpty());
    EXPECT_EQ(ask("recent_loss", {rome, "grain", 5}), Value(4));
    const std::vector<Diagnostic> warnings = must(world.reload(ruleset_of("enum series = swords")));
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(warnings[0].message, testing::HasSubstr("a history"));
}

TEST_F(Histories, PositionsHaveAMeanAndANearest) {
    const Value none_at_all{Value::List{}};
    EXPECT_TRUE(ask("mean_x", {none_at_all}).is_none());
    EXPECT_TRUE(ask("nearest_unit", {none_at_all, 0, 0}).is_none());

    const UnitId west = must(world.add_unit({.x = -4, .y = 1}));
    const UnitId east = must(world.add_unit({.x = 8, .y = 3}));
    const Value both{Value::List{west, east}};
    EXPECT_EQ(ask("mean_x", {both}), Value(2));
    EXPECT_EQ(ask("mean_y", {both}), Value(2));
    EXPECT_EQ(ask("nearest_unit", {both, 2, 2}), Value(west));
    EXPECT_EQ(ask("nearest_unit", {both, 2.5, 2}), Value(east));
    EXPECT_EQ(ask("distance_between", {1, 1, 4, 5}), Value(5));
}

} // namespace
} // namespace entente::test
