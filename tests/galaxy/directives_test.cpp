// Directives and the engine's promises: saves, removal, and the one door.
#include "api/protocol.hpp"
#include "galaxy/fleet.hpp"

namespace entente::test {
namespace {

/// Has a directive of each sort standing: followed, forbidding, centred, called by a ship, on its way, and put to a
/// human.
struct BusyFleet : Fleet {
    FactionId player = must(world.add_faction({.name = "Player", .controller = Controller::human}));
    RegionId vega = must(world.add_region({"Vega"}));

    BusyFleet() : Fleet(40) {
        must(world.link(sol, vega));
        must(world.set(ships[0], "pilot", player));
        direct("muster", 4);
        direct("hold_fire", 8);
        must(world.start("send_directive_around", {navy, "hunt", 6, ships[10], 3, "by_distance"}));
        must(world.start("send_call", {ships[30], "muster", 7, ships[31], 4, "by_distance"}));
        must(world.set({}, "signal_speed", 0.25));
        must(world.set(navy, "home", vega));
        direct("rally", 9);
    }

    std::ptrdiff_t followers() const {
        return std::count_if(ships.begin(), ships.end(), [&](UnitId ship) { return !field(ship, "task").is_none(); });
    }
};

TEST(Directives, GoOnAfterALoadAsIfNeverSaved) {
    BusyFleet fleet;
    World twin(galaxy_rules());
    std::size_t ended = 0;
    for (Tick tick = 1; tick <= 35; ++tick) {
        ASSERT_THAT(must(twin.load(fleet.world.save())), testing::IsEmpty());
        for (World* world : {&fleet.world, &twin}) {
            if (tick == 2) {
                must(world->answer(fleet.player, world->prompts().at(0).id, "obey"));
            }
            must(world->step(tick));
        }
        const std::vector<Event> events = fleet.world.events();
        ASSERT_EQ(twin.events(), events) << tick;
        ASSERT_EQ(twin.hash(), fleet.world.hash()) << tick;
        ASSERT_EQ(twin.audit(), Lines{}) << tick;
        ended += of_type(events, "directive_ended").size();
    }
    EXPECT_EQ(ended, 5U);
    EXPECT_EQ(fleet.followers(), 0);
}

TEST(Directives, OfATaskThatTheRulesNoLongerHaveAreDropped) {
    World world(
        ruleset_of("enum task = muster, parade\nscene go(us, place: region)\n  direct(us, parade, 1, place, 0)\nend"));
    const FactionId navy = must(world.add_faction({.name = "Navy"}));
    const RegionId sol = must(world.add_region({"Sol"}));
    const UnitId ship = must(world.add_unit({.owner = navy, .region = sol}));
    must(world.start("go", {navy, sol}));
    ASSERT_EQ(must(world.get(ship, "task")), Value("parade"));

    EXPECT_THAT(must(world.reload(ruleset_of(""))), testing::Not(testing::IsEmpty()));
    EXPECT_TRUE(must(world.get(ship, "directive")).is_none());
    EXPECT_EQ(world.audit(), Lines{});
}

TEST(Directives, EndWithTheirFaction) {
    BusyFleet fleet;
    ASSERT_GT(fleet.followers(), 0);
    ASSERT_FALSE(fleet.world.prompts().empty());
    fleet.world.events();

    must(fleet.world.remove(fleet.navy));
    const std::vector<Event> ended = of_type(fleet.world.events(), "directive_ended");
    EXPECT_EQ(ended.size(), 5U);
    for (const Event& event : ended) {
        EXPECT_EQ(event.args["cause"], Value("voided"));
    }
    EXPECT_EQ(fleet.followers(), 0);
    EXPECT_THAT(fleet.world.prompts(), testing::IsEmpty());
    EXPECT_EQ(must(fleet.world.evaluate("calling_of", {fleet.ships[1]})).value, Value("privateer"));

    must(fleet.world.step(10));
    EXPECT_THAT(of_type(fleet.world.events(), "directive_heard"), testing::IsEmpty());
    EXPECT_EQ(fleet.world.audit(), Lines{});
}

TEST(Directives, SurviveTheRemovalOfAnythingThatTheyName) {
    for (const Kind kind : {Kind::faction, Kind::region, Kind::unit}) {
        BusyFleet fleet;
        for (const Thing thing : fleet.world.things(kind)) {
            must(fleet.world.remove(thing));
            ASSERT_EQ(fleet.world.audit(), Lines{});
        }
        World twin(galaxy_rules());
        EXPECT_THAT(must(twin.load(fleet.world.save())), testing::IsEmpty());
        must(twin.step(10));
        EXPECT_THAT(of_type(twin.events(), "warning"), testing::IsEmpty());
        EXPECT_EQ(twin.audit(), Lines{});
    }
}

TEST(Directives, DoNotBindTheNextShipToTakeARemovedOnesPlace) {
    Fleet fleet(2);
    must(fleet.world.pin("obedience_roll", 0));
    fleet.direct("muster", 5);
    fleet.direct("hold_fire", 5);
    must(fleet.world.remove(fleet.ships[0]));
    const UnitId heir = must(fleet.world.add_unit({.owner = fleet.navy, .region = fleet.sol}));
    ASSERT_EQ(heir.index, fleet.ships[0].index);
    EXPECT_TRUE(fleet.field(heir, "task").is_none());
    EXPECT_EQ(must(fleet.world.evaluate("abstains", {heir, "hold_fire"})).value, Value(false));
    EXPECT_EQ(must(fleet.world.evaluate("abstains", {fleet.ships[1], "hold_fire"})).value, Value(true));
}

TEST(Directives, DoNotReachRemovedShips) {
    Fleet fleet(3);
    must(fleet.world.set({}, "directives_reach_outsiders", true));
    must(fleet.world.pin("obedience_roll", 0));
    must(fleet.world.remove(fleet.ships[1]));
    must(fleet.world.start("send_directive_near", {fleet.navy, "muster", 5, 0, 0, 10}));
    EXPECT_EQ(of_type(fleet.world.events(), "directive_heard").at(0).args["obeyed"],
              Value(Value::List{fleet.ships[0], fleet.ships[2]}));
}

TEST(Directives, AreTheSameThroughJson) {
    Fleet direct(20);
    direct.direct("muster", 5);
    const std::size_t obeyed = of_type(direct.world.events(), "directive_heard").at(0).args["obeyed"].list().size();

    api::Stage stage{Fleet(20).world};
    const auto send = [&](const char* request) { return api::parse_json(api::respond(stage, request)); };
    const api::Json started = send(R"({"command": "start", "scene": "send_directive",
        "arguments": [{"faction": "Navy"}, "muster", 5, {"region": "Sol"}, 0]})");
    ASSERT_FALSE(started.contains("error")) << started;
    const api::Json heard = send(R"({"command": "events"})").at("result").back();
    EXPECT_EQ(heard.at("type"), "directive_heard");
    EXPECT_EQ(heard.at("args").at("obeyed").size(), obeyed);
    EXPECT_EQ(heard.at("args").at("ignored").size(), 20 - obeyed);
    EXPECT_EQ(stage.world().hash(), direct.world.hash());
}

} // namespace
} // namespace entente::test
