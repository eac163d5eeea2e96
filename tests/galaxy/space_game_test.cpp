// The sandbox's space game, as a host of `galaxy`.
#include "import/vegastrike.hpp"
#include "sandbox/fixtures.hpp"
#include "support/rules.hpp"

#include <set>

namespace entente::sandbox {
namespace {

using test::must;
using test::of_type;

Setup small_frontier() {
    Setup setup = must(load_setup("frontier"));
    setup.scenario.map.regions_per_faction = 4;
    setup.scenario.space.ships = 500;
    return setup;
}

void expect_ships_agree(const Game& game) {
    const World& world = game.world();
    const State& state = game.state();
    const auto id_of = [&](int faction) { return faction == none ? FactionId{} : state.factions[faction].id; };
    std::size_t ships = 0;
    for (const Region& region : state.regions) {
        ASSERT_EQ(bool(region.holding), region.owner != none) << region.name;
        if (region.holding) {
            ASSERT_EQ(must(world.get(region.holding, "owner")).faction(), id_of(region.owner));
        }
        for (const Unit& unit : region.units) {
            ++ships;
            ASSERT_EQ(must(world.get(unit.id, "owner")).faction(), id_of(unit.owner));
            ASSERT_EQ(must(world.get(unit.id, "region")).thing(), Thing(region.id));
        }
    }
    EXPECT_EQ(world.things(Kind::unit).size(), ships);
    EXPECT_EQ(world.audit(), test::Lines{});
}

TEST(Frontier, HasTwelveFactionsTwoHundredSystemsAndFiveThousandShips) {
    const Game game(must(load_setup("frontier")), 1);
    EXPECT_GE(game.world().things(Kind::faction).size(), 12U);
    EXPECT_GE(game.world().things(Kind::region).size(), 200U);
    EXPECT_GE(game.world().things(Kind::unit).size(), 5000U);
}

TEST(SpaceGame, AgreesWithItsWorldThroughWarsAndFalls) {
    const auto setup = small_frontier();
    std::set<std::string> seen;
    for (std::uint64_t seed = 1; seed <= 10 && !seen.contains("faction_defeated"); ++seed) {
        Game game(setup, seed);
        while (game.turn() < 400 && !HasFailure()) {
            for (const Event& event : play(game, 5)) {
                EXPECT_NE(event.type, "warning") << game.describe(event);
                seen.insert(event.type == "directive_issued" ? event.args["task"].name() : event.type);
            }
            expect_ships_agree(game);
        }
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"rally", "assault", "survey", "convoy", "guard", "guard_home",
                                             "war_declared", "region_taken", "faction_defeated", "act_began"}));
}

TEST(SpaceGame, ResumesAsIfNeverSaved) {
    const auto setup = small_frontier();
    Game game(setup, 2);
    play(game, 60);
    Game twin(setup, 9);
    EXPECT_THAT(must(twin.load(game.save(), game.world().save())), testing::IsEmpty());
    EXPECT_EQ(play(twin, 40), play(game, 40));
    EXPECT_EQ(twin.world().hash(), game.world().hash());
    EXPECT_EQ(twin.save(), game.save());
}

/// The turn on which a lone colonist opens its second base, or 0 if it has not after 120.
Tick second_base_opens(const std::string& space, const std::string& mod = "") {
    const std::string scenario = R"({"rules": ["galaxy"], "factions": [{"name": "Tessaly", "personality": "colonist"}],
        "regions": [{"name": "Sol", "owner": "Tessaly", "links": ["Vega"]}, {"name": "Vega"}],
        "space": {"gold_per_base": 200, )" +
                                 space + "}}";
    Game game(setup_of(scenario, {{"mod", {{"mod.rules", mod}}}}), 1);
    const std::vector<Event> opened = of_type(play(game, 120), "region_settled");
    return opened.empty() ? 0 : opened.front().tick;
}

TEST(SpaceGame, BuildsABaseWithTimeAndSupplies) {
    const Tick quick = second_base_opens(R"("base_turns": 5)");
    EXPECT_GE(quick, 5);
    EXPECT_GE(second_base_opens(R"("base_turns": 25)"), quick + 20);
    EXPECT_EQ(second_base_opens(R"("base_turns": 5)", "remove trigger supply_sites"), 0);
}

TEST(SpaceGame, LosingABaseCostsIncome) {
    Game game(setup_of(R"({"rules": ["galaxy"],
        "factions": [{"name": "Big", "personality": "exterminator"}, {"name": "Small"}],
        "regions": [{"name": "A", "owner": "Big", "links": ["B", "C", "D", "E", "X"]}, {"name": "B", "owner": "Big"},
                    {"name": "C", "owner": "Big"}, {"name": "D", "owner": "Big"}, {"name": "E", "owner": "Big"},
                    {"name": "X", "owner": "Small", "links": ["Y"]}, {"name": "Y", "owner": "Small"}],
        "settings": {"peace_talks_every": 0}})"),
              1);
    const FactionId big = game.state().factions[0].id;
    const FactionId small = game.state().factions[1].id;
    const auto income = [&](FactionId faction) { return must(game.world().get(faction, "income")).number(); };
    const double theirs = income(small);
    const double ours = income(big);
    must(game.world().impose_war(big, small));
    while (of_type(play(game, 1), "region_taken").empty()) {
        ASSERT_LT(game.turn(), 100);
    }
    EXPECT_EQ(income(small), theirs / 2);
    EXPECT_LT(income(big), ours + theirs / 2) << "a captured base is damaged";
}

TEST(SpaceGame, PlaysImportedFactionsInCharacterAndPiratesAsAnyOther) {
    const Import imported = must(import_vegastrike(
        {"factions.xml", R"(<Factions><Faction name="pirates"><stats name="merchant" relation="-.5"/></Faction>
            <Faction name="merchant"><stats name="pirates" relation="-.5"/></Faction>
            <Faction name="pirate"/><Faction name="privateer"/></Factions>)"},
        std::nullopt));
    std::vector<File> characters;
    for (const std::string name : {"Pirates", "pirate", "privateer"}) {
        characters.push_back({name + ".xml", R"(<factionAI><var name=")" + name + R"("/><var organization="0.33"/>
            <combative><var discipline="0.77"/></combative></factionAI>)"});
    }
    Game game(setup_of(to_json(imported), {"galaxy", {"characters", characters}}), 1);
    const World& world = game.world();
    const FactionId pirates = game.state().factions[0].id;
    EXPECT_EQ(must(world.get(pirates, "organization")).number(), 0.33);

    const Value flagship = must(world.evaluate("capital_ships", {pirates})).value.list().at(0);
    EXPECT_EQ(must(world.evaluate("calling_of", {flagship})).value, Value("member"));
    EXPECT_EQ(must(world.evaluate("discipline_of", {flagship})).value, Value(0.77));
    const std::vector<Event> issued = of_type(play(game, 10), "directive_issued");
    EXPECT_TRUE(std::any_of(issued.begin(), issued.end(), [&](const Event& event) { return event.from == pirates; }));
}

} // namespace
} // namespace entente::sandbox
