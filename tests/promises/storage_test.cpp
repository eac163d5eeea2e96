// How a world keeps its data shows in nothing that it says.
#include "promises/play.hpp"

#include <cmath>
#include <future>

namespace entente::test {
namespace {

TEST(Storage, APairFactReadsTheSameHoweverFewOrManyAreSet) {
    World world(ruleset_of("fact pair tie = 2\nrule tied(us, them) = tie(us, them)\n"));
    Random random(1);
    std::vector<Thing> factions{must(world.add_faction({}))};
    std::vector<double> expected{2};
    // The row fills and empties twice while the world grows.
    for (int round = 0; round < 4000; ++round) {
        if (round % 12 == 0) {
            factions.emplace_back(must(world.add_faction({})));
            expected.push_back(2);
        }
        const bool is_filling = round / 1000 % 2 == 0;
        const std::size_t other = (is_filling ? random.below(factions.size()) : round) % factions.size();
        expected[other] = is_filling ? round : 2;
        must(world.set({factions[0], factions[other]}, "tie", expected[other]));
        if (round % 7 == 0) {
            ASSERT_EQ(must(world.score("tied", {factions[0]}, factions)), expected) << round;
            ASSERT_EQ(must(world.get({factions[0], factions[other]}, "tie")).number(), expected[other]);
        }
        if (round % 500 == 499) {
            const std::uint64_t hash = world.hash();
            World copy(world.ruleset());
            must(copy.load(world.save()));
            ASSERT_EQ(copy.hash(), hash);
        }
    }
}

TEST(Threads, WorldsThatShareARulesetPlayAsTheyWouldAlone) {
    const Ruleset shared = must(load_ruleset({"galaxy"}));
    const auto play_out = [&](std::uint64_t seed) {
        RandomWorld game(shared, seed);
        for (int move = 0; move < 200; ++move) {
            std::ignore = game.world.apply(game.command());
            for (const Event& event : game.world.events()) {
                game.world.describe(event);
            }
        }
        must(game.world.load(game.world.save()));
        return game.world.hash();
    };
    auto first = std::async(std::launch::async, play_out, 1);
    auto second = std::async(std::launch::async, play_out, 2);
    const std::pair together{first.get(), second.get()};
    EXPECT_EQ(together, std::pair(play_out(1), play_out(2)));
}

} // namespace
} // namespace entente::test
