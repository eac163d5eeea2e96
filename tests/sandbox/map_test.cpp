#include "fixtures.hpp"

#include "game/map.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

TEST(Map, IsConnectedWithOneEqualHomeForEachFaction) {
    const Scenario scenario = load_setup("continents")->scenario;
    std::set<int> first_seats_homes;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random{seed};
        const State state{.regions = make_map(scenario, random)};
        ASSERT_EQ(state.regions.size(), 72U);
        EXPECT_THAT(jumps_from(state.regions, {0}), testing::Each(testing::Lt(72)));
        for (int faction = 0; faction < 8; ++faction) {
            const std::vector<int> homes = regions_of(state, faction);
            ASSERT_EQ(homes.size(), 1U);
            EXPECT_EQ(state.regions[homes[0]].worth, scenario.tuning.home_worth);
        }
        first_seats_homes.insert(regions_of(state, 0)[0] / 24);
    }
    EXPECT_EQ(first_seats_homes.size(), 3U) << "a seat is tied to no part of the map";
}

TEST(Map, LandMassesAreJoinedOnlyBySeaLinks) {
    Scenario scenario = load_setup("continents")->scenario;
    scenario.map = {.land_masses = 4, .regions_per_faction = 5, .sea_links = 0};
    Random random{1};
    const std::vector<int> jumps = jumps_from(make_map(scenario, random), {0});
    EXPECT_EQ(std::count(jumps.begin(), jumps.end(), 40), 30);
}

} // namespace
} // namespace entente::sandbox
