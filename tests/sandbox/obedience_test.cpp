// Three seats in a row, all run by the test, so that diplomacy changes only when it says so.
#include "fixtures.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

constexpr int west = 0;
constexpr int middle = 1;
constexpr int east = 2;

const char* const three_in_a_row = R"({
    "regions": [{"name": "W", "owner": "West", "worth": 200, "links": ["W2"]},
                {"name": "M", "owner": "Middle", "worth": 10, "links": ["W2", "E"]},
                {"name": "E", "owner": "East", "worth": 10},
                {"name": "W2", "owner": "West", "worth": 10}],
    "factions": [{"name": "West", "controller": "host"}, {"name": "Middle", "controller": "host"},
                 {"name": "East", "controller": "host"}]})";

const char* const test_treaties = R"(<Treaties>
    <Treaty InternalName="Gate"><Grants>passage</Grants></Treaty>
    <Treaty InternalName="Subsidy"><DisplayName>Subsidy</DisplayName><Duration>-1</Duration>
        <Calculate InternalName="SubsidyGold"><Expression>1000</Expression></Calculate></Treaty>
    <Treaty InternalName="Library"><DisplayName>Library</DisplayName><Duration>-1</Duration>
        <Prereq><Type>Tech</Type><Attribute>Scrolls</Attribute></Prereq>
        <Calculate InternalName="ResearchPointsBonus"><Expression>5000</Expression></Calculate></Treaty>
</Treaties>)";

const char* const test_rules = R"(
scene windfall(us)
  mint(us, gold, 100000)
end)";

class ThreeSeats : public testing::Test {
protected:
    ThreeSeats() { play(game_, 10); }

    World& world() { return game_.world(); }
    const Faction& faction(int seat) const { return game_.state().factions[seat]; }
    FactionId id(int seat) const { return faction(seat).id; }
    int owner_of(int region) const { return game_.state().regions[region].owner; }
    double strength(int region, int seat) const { return strength_in(game_.state().regions[region], seat); }
    std::vector<Event> pass(int turns) { return play(game_, turns); }
    Game& game() { return game_; }

    void agree(const Deal& deal) {
        const Result<> proposed = world().propose(id(west), id(middle), deal);
        ASSERT_TRUE(proposed) << proposed.error().message;
        ASSERT_TRUE(world().answer(id(middle), world().prompts(id(middle)).back().id, "accept"));
    }

private:
    Game game_{
        setup_of(three_in_a_row, {Source("test", {{"treaties.xml", test_treaties}, {"test.rules", test_rules}})}), 1};
};

TEST_F(ThreeSeats, NobodyAttacksInPeace) {
    pass(40);
    EXPECT_EQ(owner_of(middle), middle);
    EXPECT_EQ(strength(middle, west), 0);
}

TEST_F(ThreeSeats, TheWeakFallAndTheLastSurvivorWins) {
    ASSERT_TRUE(world().impose_war(id(west), id(middle)));
    ASSERT_TRUE(world().impose_war(id(west), id(east)));
    const std::vector<Event> events = pass(30);
    EXPECT_EQ(std::count_if(events.begin(), events.end(), [](const Event& e) { return e.type == "faction_fell"; }), 2);
    EXPECT_TRUE(std::is_sorted(events.begin(), events.end(), [](auto& a, auto& b) { return a.tick < b.tick; }));
    EXPECT_FALSE(world().exists(id(middle)));
    EXPECT_TRUE(game().has_sole_survivor());
    EXPECT_EQ(game().standings().front().name, "West");
}

TEST_F(ThreeSeats, MintedGoldReachesTheTreasury) {
    const double before = faction(east).gold;
    ASSERT_TRUE(world().start("windfall", {id(east)}));
    game().settle();
    EXPECT_EQ(faction(east).gold, before + 100000);
}

TEST_F(ThreeSeats, AClosedBorderBarsTheWayUntilATreatyOpensIt) {
    ASSERT_TRUE(world().impose_war(id(west), id(east)));
    pass(20);
    EXPECT_EQ(owner_of(east), east);
    EXPECT_FALSE(world().at_war(id(west), id(middle)));

    ASSERT_TRUE(world().impose_treaty(id(west), id(middle), "Gate"));
    pass(1);
    EXPECT_GT(strength(middle, west), 0);
    pass(20);
    EXPECT_EQ(owner_of(east), west);
    EXPECT_EQ(owner_of(middle), middle);
}

TEST_F(ThreeSeats, UnitsGoHomeWhenTheirPassageEnds) {
    ASSERT_TRUE(world().impose_treaty(id(west), id(middle), "Gate"));
    ASSERT_TRUE(world().impose_war(id(west), id(east)));
    pass(1);
    ASSERT_GT(strength(middle, west), 0);
    ASSERT_TRUE(world().impose_war(id(middle), id(west)));
    ASSERT_TRUE(world().impose_peace(id(middle), id(west)));
    pass(1);
    EXPECT_EQ(strength(middle, west), 0);
}

TEST_F(ThreeSeats, WarStopsTrade) {
    EXPECT_GT(faction(middle).ties[east].trade, 0);
    ASSERT_TRUE(world().impose_war(id(middle), id(east)));
    pass(1);
    EXPECT_EQ(faction(middle).ties[east].trade, 0);
    EXPECT_GT(faction(middle).ties[west].trade, 0);
}

TEST_F(ThreeSeats, AModdersBonusGoesByItsName) {
    const double before = faction(middle).gold;
    ASSERT_TRUE(world().impose_treaty(id(west), id(middle), "Subsidy"));
    pass(1);
    EXPECT_NEAR(faction(middle).gold - before, 1000 * (1 - game().state().tuning.spending_rate), 10);
}

TEST_F(ThreeSeats, ResearchReachesWhatAPrereqNames) {
    ASSERT_TRUE(world().impose_treaty(id(west), id(middle), "Library"));
    pass(count_of(game().state().knowledge));
    EXPECT_THAT(faction(middle).knows, testing::Each(true));
    EXPECT_THAT(faction(east).knows, testing::Contains(false));
    EXPECT_TRUE(world().get({id(middle), world().find(Kind::knowledge, "Scrolls")}, "knows")->boolean());
}

TEST_F(ThreeSeats, ADealIsCarriedOutWhole) {
    int secret = 0;
    while (!faction(west).knows.at(secret) || faction(middle).knows.at(secret)) {
        ++secret;
    }
    const Region& border = game().state().regions[3];
    const double gold = faction(middle).gold;
    const double ceded_strength = border.units.at(0).strength;
    agree({items::payment(id(middle), id(west), "gold", 20),
           items::teaching(id(west), id(middle), game().state().knowledge[secret].id),
           items::cession(id(west), id(middle), border.holding),
           items::handover(id(west), id(middle), border.units.at(0).id)});
    game().settle();
    EXPECT_EQ(faction(middle).gold, gold - 20);
    EXPECT_TRUE(faction(middle).knows[secret]);
    EXPECT_EQ(owner_of(3), middle);
    EXPECT_EQ(strength(3, middle), ceded_strength);
}

TEST_F(ThreeSeats, ADealThatTheGameCannotHonourIsRejectedWhole) {
    const double gold = faction(middle).gold;
    ASSERT_TRUE(world().set(id(middle), "gold", gold + 500));
    agree({items::cession(id(west), id(middle), game().state().regions[3].holding),
           items::payment(id(middle), id(west), "gold", gold + 100)});
    game().settle();
    EXPECT_THAT(world().orders(), testing::IsEmpty());
    EXPECT_EQ(faction(middle).gold, gold);
    EXPECT_EQ(owner_of(3), west);
}

} // namespace
} // namespace entente::sandbox
