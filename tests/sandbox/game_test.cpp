// Whole games of `continents`.
#include "fixtures.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

void expect_world_mirrors(const Game& game) {
    const World& world = game.world();
    const State& state = game.state();
    std::size_t units = 0;
    for (const Region& region : state.regions) {
        EXPECT_EQ(world.get(region.holding, "owner")->faction(),
                  region.owner != none ? state.factions[region.owner].id : FactionId{});
        for (const Unit& unit : region.units) {
            ++units;
            EXPECT_EQ(world.get(unit.id, "owner")->faction(), state.factions[unit.owner].id);
            EXPECT_EQ(world.get(unit.id, "region")->thing(), Thing(region.id));
        }
    }
    EXPECT_EQ(world.things(Kind::unit).size(), units);
    for (const Faction& faction : state.factions) {
        ASSERT_EQ(world.exists(faction.id), faction.in_play);
        if (!faction.in_play) {
            continue;
        }
        EXPECT_NEAR(world.get(faction.id, "gold")->number(), faction.gold, 1e-6);
        for (int i = 0; i < count_of(state.knowledge); ++i) {
            EXPECT_EQ(world.get({faction.id, state.knowledge[i].id}, "knows")->boolean(), faction.knows[i]);
        }
    }
}

TEST(Game, AgreesWithItsWorldAfterEveryTurn) {
    Game game(*load_setup("continents"), 2);
    while (game.turn() < 300 && !HasFailure()) {
        for (const Event& event : play(game, 1)) {
            EXPECT_NE(event.type, "warning") << game.describe(event);
        }
        expect_world_mirrors(game);
        EXPECT_THAT(game.world().orders(), testing::IsEmpty());
    }
}

TEST(Game, EveryoneHasMetSeveralOthersByTurn40) {
    const auto setup = load_setup("continents");
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Game game(*setup, seed);
        play(game, 40);
        for (const Faction& faction : game.state().factions) {
            const auto met = std::count_if(faction.ties.begin(), faction.ties.end(), [](Tie tie) { return tie.met; });
            EXPECT_GE(met, 3) << faction.name << ", seed " << seed;
        }
    }
}

TEST(Game, ResumesAsIfNeverSaved) {
    const auto setup = load_setup("continents");
    Game game(*setup, 3);
    for (const int turns : {0, 1, 37, 60}) {
        play(game, turns);
        game.events();
        Game resumed(*setup, 99);
        const auto loaded = resumed.load(game.save(), game.world().save());
        ASSERT_TRUE(loaded) << loaded.error().message;
        EXPECT_TRUE(play(resumed, 25) == play(game, 25));
        EXPECT_EQ(resumed.world().hash(), game.world().hash());
        EXPECT_EQ(resumed.save(), game.save());
    }
}

TEST(Game, ABadSaveChangesNothing) {
    Game game(*load_setup("continents"), 3);
    play(game, 5);
    const std::string early = game.save();
    play(game, 5);
    const std::string save = game.save();
    const std::string world = game.world().save();
    std::string stray_link = save;
    stray_link.insert(save.find("\"links\":[") + 9, "7000,");

    EXPECT_FALSE(game.load(save.substr(0, save.size() / 2), world));
    EXPECT_FALSE(game.load(save, world.substr(0, world.size() / 2)));
    EXPECT_FALSE(game.load(stray_link, world));
    EXPECT_FALSE(game.load(early, world));
    EXPECT_FALSE(Game(setup_of(R"({"factions": [{"name": "A"}]})"), 1).load(save, world));
    EXPECT_EQ(game.save(), save);
    EXPECT_EQ(game.world().save(), world);
}

} // namespace
} // namespace entente::sandbox
