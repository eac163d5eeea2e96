// Items and actions that a ruleset declares, and the hooks of deals and wars.
#include "lang/fixtures.hpp"

namespace entente::test {
namespace {

const char* const market = R"(
good gold
state faction hostages = 3
item hostage(giver, taker, heads: number)
  each heads in [giver.hostages]
  hide if teamed(giver, taker)
  dim too_many(most: 2) if heads > 2
  giver.hostages -= heads
  taker.hostages += heads
end
rule wealth(us) = us.gold + 10 * us.hostages
rule deal_value(us, them, deal: deal) = supposing(deal, wealth(us)) - wealth(us)
rule sweeteners(judge, proposer) -> deal = hostage(proposer, judge, 2)
rule peace_for_hostages(us, them) = may_sign(armistice(us, them) + hostage(us, them, 1))
)";

Item hostages(FactionId from, FactionId to, int heads) {
    return {"hostage", from, to, {{"heads", heads}}};
}

Lines kinds_on_offer(const Trio& game) {
    Lines kinds;
    for (const Ware& ware : must(game.world.offerable(game.a, game.b))) {
        kinds.push_back(ware.item.kind + (ware.dimmed.key.empty() ? "" : " " + ware.dimmed.key));
    }
    return kinds;
}

TEST(Items, SayWhenTheyAreLegalAndWhatTheyDo) {
    Trio game(ruleset_of(market));
    const Item two = hostages(game.a, game.b, 2);
    const Error refused = game.world.may_sign({hostages(game.a, game.b, 3)}).error();
    EXPECT_EQ(refused.code, "too_many");
    EXPECT_EQ(refused.args["most"], 2);
    EXPECT_EQ(outcome(game.world.may_sign({two, two})), "not_a_choice");
    EXPECT_EQ(outcome(game.world.may_sign({hostages(game.a, game.b, -1)})), "not_a_choice");
    EXPECT_EQ(must(game.world.evaluate("wealth", {game.b}, {.deal = {two}})).value, 50);
    EXPECT_EQ(game.number(game.b, "hostages"), 3);
    game.agree(game.a, game.b, {two});
    EXPECT_EQ(game.number(game.b, "hostages"), 5);
    EXPECT_THAT(game.world.orders(), IsEmpty());
}

TEST(Items, ServeAsGiftsPeaceTermsAndCounterOffers) {
    Trio game(ruleset_of(market));
    must(game.world.set(game.b, "gold", 50));
    EXPECT_TRUE(must(game.world.would_accept(game.b, game.a, {hostages(game.a, game.b, 1)})).accepted);
    const Item asked = items::payment(game.b, game.a, "gold", 5);
    EXPECT_EQ(must(game.world.what_would_work(game.b, game.a, {asked})), (Deal{asked, hostages(game.a, game.b, 1)}));
    must(game.world.impose_war(game.a, game.b));
    game.agree(game.a, game.b, {items::armistice(game.a, game.b), hostages(game.a, game.b, 1)});
    EXPECT_FALSE(game.world.at_war(game.a, game.b));
    EXPECT_EQ(game.number(game.b, "hostages"), 4);
}

TEST(Items, AreReservedWhileTheHostHasYetToConfirm) {
    Trio game(must(load_ruleset({layer_of(market), mod_of(R"(
host item ransom(giver, taker)
  dim nobody_left if giver.hostages < 2
  giver.hostages -= 2
end)")})));
    game.agree(game.a, game.b, {{"ransom", game.a, game.b}});
    EXPECT_EQ(game.number(game.a, "hostages"), 3);
    EXPECT_EQ(outcome(game.world.may_sign({hostages(game.a, game.c, 2)})), "already_promised");
    must(game.world.confirm(game.world.orders().at(0).id));
    EXPECT_EQ(game.number(game.a, "hostages"), 1);
}

TEST(Items, OfTwoModsStandInOneDealAndAmongTheWares) {
    const Source oaths = mod_of(R"(
enum oath = fealty, silence
state pair sworn: oath = none
item vow(giver, taker, what: oath)
  twice: veto if sworn(giver, taker) == what
  sworn(giver, taker) = what
end)",
                                "oaths");
    const Source maps = mod_of("item chart(giver, taker, what: region)\nchange rule wares\n  remove wars\nend", "maps");
    Trio game(must(load_ruleset({layer_of(market), oaths, maps})), Controller::host, {.auto_confirm = true});
    const RegionId north = must(game.world.add_region({}));
    game.agree(game.a, game.b,
               {{"vow", game.a, game.b, {{"what", "silence"}}}, {"chart", game.b, game.a, {{"what", north}}}});
    EXPECT_THAT(kinds_on_offer(game),
                ElementsAre("payment cannot_afford", "instalments", "hostage", "vow", "vow twice", "chart"));
    EXPECT_EQ(must(game.world.offerable(game.a, game.b)).at(2).most["heads"], 3);
    must(game.world.impose_team(game.a, game.b));
    EXPECT_THAT(kinds_on_offer(game), testing::Not(testing::Contains(StartsWith("hostage"))));
}

const char* const court = R"(
good gold
enum tone = cold, fierce
state pair denounced: bool
event log(n: number)
action denounce(us, them, tone: tone)
  hide if at_war(us, them)
  dim said_already if denounced(us, them)
  denounced(us, them) = true
end
action feast(us, cost: number)
  each cost in [us.gold]
  return false if cost == 7
  log(cost)
end
scene rant(us, them)
  log(one_if(act denounce(us, them, cold)) + one_if(act denounce(us, them, cold)))
end
)";

Lines menu_of(const Trio& game, FactionId other) {
    Lines lines;
    for (const Action& action : must(game.world.actions(game.a, other))) {
        lines.push_back(game.world.describe(game.a, action) + (action.dimmed.key.empty() ? "" : ": ") +
                        action.dimmed.key);
    }
    return lines;
}

TEST(Actions, AreListedDimmedAndHidden) {
    Trio game(ruleset_of(court, "", R"({"action.denounce": "Denounce {to}, {tone}"})"));
    EXPECT_THAT(menu_of(game, game.b), ElementsAre("Declare war", "Propose a deal", "Denounce B, cold", //
                                                   "Denounce B, fierce"));
    must(game.world.act(game.a, "denounce", game.b, {{"tone", "cold"}}));
    EXPECT_EQ(menu_of(game, game.b).back(), "Denounce B, fierce: said_already");
    EXPECT_EQ(outcome(game.world.act(game.a, "denounce", game.b, {{"tone", "cold"}})), "said_already");
    must(game.world.act(game.a, "declare_war", game.b));
    EXPECT_THAT(menu_of(game, game.b), ElementsAre("Propose a deal"));
    EXPECT_EQ(must(game.world.actions(game.a)).back().needs, (Args{{"cost", "number"}}));
}

TEST(Actions, HoldHostsAndScenesToTheSameGuards) {
    Trio game(ruleset_of(court + std::string("scene gorge(us, n: number)\n  log(-1) unless act feast(us, n)\nend")));
    must(game.world.set(game.a, "gold", 10));
    EXPECT_EQ(outcome(game.world.act(game.a, "feast", {}, {{"cost", 11}})), "not_a_choice");
    EXPECT_EQ(outcome(game.world.act(game.a, "feast")), "bad_argument");
    EXPECT_EQ(outcome(game.world.act(game.a, "fest")), "unknown_action");
    must(game.world.act(game.a, "feast", {}, {{"cost", 4}}));
    must(game.world.start("rant", {game.a, game.c}));
    for (const int cost : {10, 7, 11, -3}) {
        must(game.world.start("gorge", {game.a, cost}));
    }
    EXPECT_THAT(logged(game.world), ElementsAre(4, 1, 10, -1, -1, -1));
}

TEST(Actions, OfTheEngineCanBeChangedAndRemoved) {
    Trio game(ruleset_of("change action declare_war\n  dim no_cause if tick < 5\nend\nremove action propose"));
    EXPECT_THAT(menu_of(game, game.b), ElementsAre("Declare war: no_cause"));
    EXPECT_EQ(outcome(game.world.declare_war(game.a, game.b)), "no_cause");
}

TEST(Deeds, MistakesAreNamed) {
    expect_mistakes(
        layer_of(court),
        {
            {"action a(n: number)\nend", "1: an action's first parameter is the faction that takes it"},
            {"action a(us)\n  dim shy\nend", "2: expected 'if' and the condition"},
            {"action a(us)\n  each n in [1]\nend", "2: 'each' lists the choices for a parameter"},
            {"action a(us)\n  log(1)\n  dim shy if true\nend", "3: 'dim', 'hide', 'each' and vetoes come before"},
            {"action a(us)\n  log(1)\n  hide if true\nend", "3: 'dim', 'hide', 'each' and vetoes come before"},
            {"action a(us)\n  log(1)\n  shy: veto if true\nend", "3: 'dim', 'hide', 'each' and vetoes come before"},
            {"scene s(us)\n  feast(us, 1)\nend", "2: write 'act feast(...)'"},
            {"item i(giver, n: number)", "1: an item's parameters are its giver, its taker"},
            {"change action fest\nend", "1: no earlier layer has an action named 'fest'; did you mean 'feast'?"},
        });
}

TEST(Hooks, SayWhatAWarEndsAndWhatIsABreach) {
    const char* const treaty = R"(<Treaties><Treaty InternalName="Post"><Duration>9</Duration></Treaty></Treaties>)";
    const std::string hooks = R"(
change rule survives_war
  mail: return true if treaty == Post
end
rule instalments_in_war(payer, payee, declarer) -> plan_fate = go_on
extend enum breach_kind = broke_post
change rule breach_by_war
  post: return broke_post if holds(us, them, Post)
end
change rule breach_by_cancelling
  remove term
end
change rule item_allowed
  no_land: veto if item.kind == cession
end)";
    for (const bool is_changed : {false, true}) {
        Trio game(ruleset_of("good gold\n" + (is_changed ? hooks : ""), treaty), Controller::host,
                  {.auto_confirm = true});
        const HoldingId town = must(game.world.add_holding({.owner = game.a}));
        EXPECT_EQ(outcome(game.world.may_sign({items::cession(game.a, game.b, town)})), is_changed ? "no_land" : "ok");
        game.agree(game.a, game.b,
                   {items::pact(game.a, game.b, "Post"), items::instalments(game.a, game.b, "gold", 2, 5)});
        must(game.world.impose_treaty(game.a, game.c, "Post"));
        must(game.world.cancel_treaty(game.a, game.c, "Post"));
        must(game.world.declare_war(game.a, game.b));
        const std::vector<Event> breaches = of_type(game.world.events(), "breach");
        ASSERT_EQ(breaches.size(), 1U);
        EXPECT_EQ(breaches[0].args["kind"], is_changed ? "broke_post" : "broke_term");
        EXPECT_EQ(game.world.treaties().size(), is_changed ? 1U : 0U);
        EXPECT_EQ(game.value(is_changed ? "promised" : "debt", {game.a, game.b, "gold"}), 10);
    }
}

} // namespace
} // namespace entente::test
