// Entities, fields with any keys, and scenes that found, wake and split factions.
#include "lang/fixtures.hpp"

namespace entente::test {
namespace {

const char* const leagues = R"(
enum cause = trade, war
good gold, iron
entity league(founder, cause: cause, dues: number)
entity motion(league: league)
state league treasury = 10
state league chair: faction
state faction in league is_member: bool
fact faction with good need
state cause fervour = 1
state cause with good price
state faction latest: league
event log(n: number)
scene found(us, cause: cause, dues: number)
  let made = new league(us, cause, dues)
  is_member(us, made) = true
  us.latest = made
  new motion(made)
end
scene join(us, them)
  is_member(us, them.latest) = true
  them.latest.chair = us
  them.latest.treasury += them.latest.dues
end
scene dissolve(us)
  let old = us.latest
  drop old
  log(one_if(old.exists) + size(values(league)))
end
scene outlast(us)
  let ours = us.latest
  wait until not ours.exists
  log(7)
end
rule founded(us, cause: cause) = size(find league(founder: us, cause: cause))
rule cheap = size(find league(dues: 1))
rule members(us) = count them in factions where is_member(them, us.latest)
rule imagined(us) = supposing(found(us, war, 1), size(values(league)))
rule wants(us) = sum each in values(good) of need(us, each) * price(war, each) * cause.trade.fervour
)";

TEST(Entities, AreMadeFoundAndListedForTheHost) {
    Trio game(ruleset_of(leagues, "", R"({"entity.league": "the {cause} league of {founder}"})"));
    must(game.world.start("found", {game.a, "war", 1}));
    must(game.world.start("found", {game.a, "trade", 5}));
    must(game.world.start("found", {game.b, "trade", 1}));
    must(game.world.start("join", {game.c, game.a}));
    EXPECT_EQ(game.value("founded", {game.a, "trade"}), 1);
    EXPECT_EQ(game.value("founded", {game.c, "trade"}), 0);
    EXPECT_EQ(game.value("cheap"), 2);
    EXPECT_EQ(game.value("members", {game.a}), 2);
    EXPECT_EQ(game.value("imagined", {game.c}), 4);

    must(game.world.load(game.world.save()));
    const std::vector<Entity> all = must(game.world.entities("league"));
    ASSERT_EQ(all.size(), 3U);
    EXPECT_EQ(all[1].fields,
              (Args{{"founder", game.a}, {"cause", "trade"}, {"dues", 5}, {"treasury", 15}, {"chair", game.c}}));
    EXPECT_EQ(must(game.world.get({game.c, all[1].id}, "is_member")), true);
    EXPECT_EQ(game.world.describe(Value(all[1].id)), "the trade league of A");
    EXPECT_EQ(must(game.world.entities()).size(), 6U);
    EXPECT_EQ(outcome(game.world.entities("leage")), "unknown_name");
}

TEST(Entities, GoWithAllThatRefersToThem) {
    Trio game(ruleset_of(leagues));
    must(game.world.start("found", {game.a, "war", 1}));
    must(game.world.start("found", {game.b, "war", 1}));
    must(game.world.start("join", {game.c, game.b}));
    must(game.world.start("outlast", {game.a}));
    must(game.world.start("dissolve", {game.a}));
    EXPECT_THAT(logged(game.world), ElementsAre(1, 7));
    EXPECT_EQ(must(game.world.get(game.a, "latest")), Value());
    EXPECT_EQ(must(game.world.entities("motion")).size(), 1U);

    must(game.world.remove(game.c)); // Only state names it.
    EXPECT_EQ(must(game.world.entities("league")).at(0).fields["chair"], Value());
    must(game.world.remove(game.b)); // A parameter does.
    EXPECT_THAT(must(game.world.entities()), IsEmpty());
    EXPECT_EQ(game.world.audit(), Lines{});
}

TEST(Fields, TakeEnumMembersAsKeys) {
    Trio game(ruleset_of(leagues));
    must(game.world.set(game.a, "need.iron", 3));
    must(game.world.set({}, "price.war.iron", 5));
    must(game.world.set({}, "fervour.trade", 2));
    must(game.world.load(game.world.save()));
    EXPECT_EQ(game.value("wants", {game.a}), 30);
    EXPECT_THAT(game.world.set(game.a, "need.irn", 3).error().message, HasSubstr("did you mean 'iron'?"));
    EXPECT_THAT(game.world.set(game.a, "need", 3).error().message, HasSubstr("need.NAME"));
}

TEST(Entities, MistakesAreNamed) {
    expect_mistakes(
        layer_of(leagues),
        {
            {"scene s(us)\n  league(us, war, 1)\nend", "2: write 'new league(...)'"},
            {"scene s(us)\n  new leage(us, war, 1)\nend", "2: unknown entity 'leage'; did you mean 'league'?"},
            {"scene s(us)\n  new league(us)\nend", "2: 'new league' takes 3 arguments (founder, cause, dues)"},
            {"rule r(us) = new league(us, war, 1)", "1: 'new league' has effects"},
            {"scene s(us)\n  drop us\nend", "2: only an entity can be dropped, and this is faction"},
            {"scene s(us)\n  us.latest.exists = false\nend", "2: 'exists' cannot be assigned"},
            {"rule r(us) = find league(fonder: us)", "1: league has no 'fonder'; did you mean 'founder'?"},
            {"rule r(us) = find cause(founder: us)", "1: 'find' takes the name of an entity"},
            {"rule r(us) = find holding(x: 1)", "1: to find things, name a field that holds a thing"},
            {"entity bloc(members: list of faction)", "1: an entity holds numbers, bools, enum members and things"},
            {"state leage size", "1: unknown type 'leage'; did you mean 'league'?"},
            {"state faction with number odd", "1: a field belongs to things, entities or the members of an enum"},
            {"rule r(us) = is_member(us, us)", "1: expected league, but this is faction"},
        });
}

TEST(Factions, AreFoundedWokenAndSplitOnceTheHostConfirms) {
    Trio game(ruleset_of(R"(
event log(n: number)
scene rebel(us)
  log(one_if(confirmed(split_faction(us, fierce, leading(holdings(us), 1), []))))
end
scene stir(us)
  wake_faction(us)
  create_faction(none)
end
trait rage = 0 (to: 10)
on faction_split(us, them)
  log(size(holdings(them)) + size(contacts(them)) + them.rage)
end)",
                         R"(<factionAI name="fierce"><var rage="10"/></factionAI>)"));
    must(game.world.add_holding({.owner = game.a}));
    must(game.world.start("rebel", {game.a}));
    must(game.world.reject(game.world.orders().at(0).id));
    EXPECT_THAT(logged(game.world), ElementsAre(0));
    must(game.world.start("rebel", {game.a}));
    EXPECT_EQ(game.world.things(Kind::faction).size(), 3U);
    must(game.world.confirm(game.world.orders().at(0).id));
    EXPECT_THAT(logged(game.world), ElementsAre(1, 14));

    const FactionId sleeper = must(game.world.add_faction({.dormant = true}));
    must(game.world.start("stir", {sleeper}));
    for (const Order& order : game.world.orders()) {
        must(game.world.confirm(order.id));
    }
    EXPECT_EQ(game.value("factions").list().size(), 6U);
}

} // namespace
} // namespace entente::test
