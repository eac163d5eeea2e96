// An AI cannot be milked, and still takes a good offer.
#include "standard/property.hpp"

namespace entente::test {
namespace {

// ---- Less of something and more of nothing

/// How much the AI has of each thing that it could want. No price enters into it, so a flawed one cannot hide a loss.
using Estate = std::map<std::string, double>;

Estate estate_of(const Table& table) {
    const World& world = table.world;
    Estate estate;
    for (const char* kind : {"holdings", "units", "known"}) {
        for (const Value& thing : table.list(kind, table.ai)) {
            estate[kind + std::to_string(thing.thing().index)] = 1;
        }
    }
    for (const Declaration& good : table.declared("good")) {
        estate[good.name] = table.fact(table.ai, good.name);
        for (const FactionId seat : {table.proposer, table.accomplice}) {
            estate[good.name] += table.number("promised", {seat, table.ai, good.name}) -
                                 table.number("promised", {table.ai, seat, good.name}) +
                                 table.number("debt", {seat, table.ai, good.name});
        }
        if (is_resource(good.name)) {
            estate["use of " + good.name] = table.number("supply", {table.ai, good.name});
        }
    }
    for (const FactionId other : table.factions()) {
        estate["peace with " + world.name(other)] = world.at_war(table.ai, other) ? 0 : 1;
    }
    return estate;
}

bool has_more_of_something(const Estate& one, Estate other) {
    return std::ranges::any_of(one, [&](const auto& each) { return each.second > other[each.first]; });
}

/// The holdings and units of a deal, going back the other way.
Deal undoing(const Table& table, FactionId seat, const Deal& deal) {
    Deal back;
    for (const Item& item : deal) {
        if (item.kind == "cession" || item.kind == "handover") {
            back.push_back(item.from == table.ai ? Item{item.kind, seat, table.ai, item.args}
                                                 : Item{item.kind, table.ai, seat, item.args});
        }
    }
    return back;
}

/// A treaty is a gain, though only one that pays or binds can make up for something solid. Others make up only for
/// the wars that come of honouring them.
bool has_a_solid_treaty(const Deal& deal) {
    return std::ranges::any_of(deal, [](const Item& item) {
        const std::string& treaty = item.args["treaty"].name();
        return item.kind == "pact" &&
               (treaty.ends_with("TributeTreaty") || treaty == "Vassalage" || treaty == "Overlordship");
    });
}

/// Two players in league drive hard bargains, and then try to undo them at a profit.
void no_milking(Trial& trial) {
    Table table = trial.table_with_a_past();
    std::vector<Estate> history{estate_of(table)};
    std::string story;
    Deal last;
    for (int round = 0; round < 16; ++round) {
        const FactionId seat = table.random.one_in(3) ? table.accomplice : table.proposer;
        const Deal back = undoing(table, seat, std::exchange(last, {}));
        const Deal deal = back.empty() ? table.hard_bargain(seat) : table.at_best_price(seat, back);
        if (deal.empty() || !table.strike(seat, deal)) {
            continue;
        }
        story += "\n" + table.shown(deal);
        last = back.empty() ? deal : Deal{};
        const Estate now = estate_of(table);
        if (has_a_solid_treaty(deal) || (has_item(deal, "pact") && table.has_answered_a_call())) {
            history.clear();
        }
        const bool is_milked = std::ranges::any_of(history, [&](const Estate& before) {
            return has_more_of_something(before, now) && !has_more_of_something(now, before);
        });
        if (!trial.expect(!is_milked, [&] { return story; })) {
            return;
        }
        history.push_back(now);
    }
}

TEST(Promise7, NoSequenceOfDealsLeavesAnAiWithLessOfSomethingAndMoreOfNothing) {
    expect_kept({no_milking, 20, 100, R"(
        change rule deal_value
          likes_new_troops: add 400 if any item in deal where item.kind == handover and item.taker == us
        end)"});
}

// ---- Clearly favourable

/// Half as much again of the same kind of thing, from an equal next door who is neither liked nor disliked; or a gift.
void takes_a_good_offer(Trial& trial) {
    Table table = trial.table();
    World& world = table.world;
    const FactionId us = table.proposer;
    const FactionId ai = table.ai;
    table.make_neighbours(us, ai);
    table.set({ai, us}, "affinity", 0);
    for (const FactionId side : {us, ai}) {
        table.set_army(side, 100);
        table.set(side, "income", 40);
        table.set(side, "research", 15);
    }
    const auto for_more = [&](Thing theirs, Thing ours, const char* measure, double amount) {
        table.set(theirs, measure, amount);
        table.set(ours, measure, 1.5 * amount);
    };

    const HoldingId their_town = must(world.add_holding({.owner = ai}));
    const HoldingId our_town = must(world.add_holding({.owner = us}));
    for_more(their_town, our_town, "worth", 2 + table.random.below(10));
    const UnitId their_unit = must(world.add_unit({.owner = ai}));
    const UnitId our_unit = must(world.add_unit({.owner = us}));
    for_more(their_unit, our_unit, "strength", 2 + table.random.below(10));
    const KnowledgeId their_secret = must(world.add_knowledge("Theirs"));
    const KnowledgeId our_secret = must(world.add_knowledge("Ours"));
    for_more(their_secret, our_secret, "cost", 20 + table.random.below(80));
    table.set({ai, their_secret}, "knows", true);
    table.set({us, our_secret}, "knows", true);

    const std::string good = table.value("good").name();
    std::vector<Deal> offers{
        {items::cession(ai, us, their_town), items::cession(us, ai, our_town)},
        {items::handover(ai, us, their_unit), items::handover(us, ai, our_unit)},
        {items::teaching(ai, us, their_secret), items::teaching(us, ai, our_secret)},
        {items::payment(ai, us, "gold", 60), items::payment(us, ai, is_resource(good) ? "gold" : good, 90)}};
    for (int i = 0; i < 6; ++i) {
        if (const Item gift = table.item(us, ai); is_transfer(gift)) {
            offers.push_back({gift});
        }
    }
    for (const Deal& offer : offers) {
        if (world.may_sign(offer)) {
            trial.expect(table.accepts(us, offer), [&] { return table.appraised(us, offer); });
        }
    }
}

TEST(Promise7, AClearlyFavourableOfferIsAccepted) {
    expect_kept({takes_a_good_offer, 20, 60, R"(
        change rule deal_value
          grasping: subtract face_value(given_by(us, deal))
        end)"});
}

// ---- Splitting and sweetening

/// The parts are compared with the whole only while they lead to the same wars.
void no_gain_from_splitting(Trial& trial) {
    Table table = trial.table_with_a_past();
    const Table unsplit = trial.table_with_a_past();
    Deal whole;
    std::string story;
    for (int round = 0; round < 6; ++round) {
        const Deal part = table.hard_bargain(table.proposer);
        const std::string told = table.appraised(table.proposer, part);
        if (part.empty() || !unsplit.world.may_sign(joined(whole, part)) || !table.strike(table.proposer, part)) {
            continue;
        }
        const bool is_first = whole.empty();
        whole = joined(whole, part);
        story += "\n" + told;
        for (const Event& event : table.aftermath) {
            story += event.type == "deal_made" ? "" : " " + table.world.describe(event);
        }
        const auto foes = must(unsplit.world.evaluate("new_enemies", {unsplit.ai, whole})).value.list();
        if (!std::ranges::all_of(foes, [&](const Value& foe) { return table.world.at_war(table.ai, foe.faction()); })) {
            return;
        }
        const auto as_one = [&] { return story + "\nas one: " + unsplit.appraised(table.proposer, whole); };
        if ((!is_first && !trial.expect(unsplit.accepts(table.proposer, whole), as_one)) ||
            table.has_answered_a_call()) {
            return;
        }
    }
}

TEST(Promise8, SplittingADealNeverHelpsTheProposer) {
    expect_kept({no_gain_from_splitting, 40, 40, R"(
        change rule deal_value
          glad_of_any_deal: add 20
        end)"});
}

void takes_a_better_offer(Trial& trial) {
    Table table = trial.table_with_a_past();
    for (int round = 0; round < 6; ++round) {
        const Deal worse = table.hard_bargain(table.proposer);
        std::vector<Deal> betters;
        for (int i = 0; i < 4 && !worse.empty(); ++i) {
            if (const Item gift = table.item(table.proposer, table.ai); is_transfer(gift)) {
                betters.push_back(joined(worse, {gift}));
            }
        }
        for (std::size_t i = 0; i < worse.size(); ++i) {
            if (worse[i].from == table.ai && is_transfer(worse[i])) {
                betters.push_back(worse);
                betters.back().erase(betters.back().begin() + static_cast<std::ptrdiff_t>(i));
            }
        }
        for (const Deal& better : betters) {
            if (table.world.may_sign(better)) {
                trial.expect(table.accepts(table.proposer, better), [&] {
                    return "takes " + table.shown(worse) + "\nbut not " + table.appraised(table.proposer, better);
                });
            }
        }
    }
}

TEST(Promise8, ABetterOfferIsNeverRefusedWhereAWorseOneIsAccepted) {
    expect_kept({takes_a_better_offer, 20, 50, R"(
        change rule deal_value
          too_proud_for_lessons: veto if any item in deal where item.kind == teaching and item.taker == us
        end)"});
}

void asks_for_no_more_than_it_needs(Trial& trial) {
    Table table = trial.table_with_a_past();
    for (int round = 0; round < 8; ++round) {
        const Deal asked = table.legal_deal(table.proposer, table.ai);
        const Deal found = table.counter_to(table.proposer, asked);
        const auto story = [&] { return table.shown(asked) + "\nis answered with " + table.shown(found); };
        if (found.empty() || !trial.expect(table.accepts(table.proposer, found), story)) {
            continue;
        }
        for (std::size_t i = 0; i < found.size(); ++i) {
            const Item& added = found[i];
            const bool was_offered = std::ranges::any_of(asked, [&](const Item& item) {
                return item == added || (item.kind == added.kind && item.from == added.from && item.kind == "payment");
            });
            if (added.from != table.proposer || was_offered) {
                continue;
            }
            Deal less = found;
            less.erase(less.begin() + static_cast<std::ptrdiff_t>(i));
            if (const double amount = added.args["amount"].number(); added.kind == "payment" && amount > 1) {
                less.push_back(items::payment(added.from, added.to, added.args["good"].name(), amount - 1));
            }
            trial.expect(!table.accepts(table.proposer, less), story);
        }
    }
}

TEST(CounterOffer, IsAcceptedAndAddsNothingNeedless) {
    expect_kept({asks_for_no_more_than_it_needs, 20, 100, R"(
        rule counter_offer(judge, proposer, deal: deal) -> deal = deal + goods_to_offer(proposer, judge))"});
}

} // namespace
} // namespace entente::test
