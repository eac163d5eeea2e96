// An AI's own offers are well formed, and it stands by them.
#include "standard/property.hpp"

namespace entente::test {
namespace {

/// Has an AI make an offer to the proposer: unasked, or in answer to one of the proposer's.
std::optional<Prompt> draw_an_offer(Table& table) {
    if (table.random.one_in(3)) {
        table.play_turn();
    } else {
        Table::attempt(table.world.propose(table.proposer, table.ai, table.legal_deal(table.proposer, table.ai)));
    }
    for (const Prompt& prompt : table.world.prompts(table.proposer)) {
        const bool can_accept = std::ranges::count(prompt.options, "accept", &Option::key) > 0;
        if (prompt.to == table.proposer && prompt.from && table.is_ai(prompt.from) && can_accept &&
            !prompt.args["deal"].is_none() && prompt.key != "ULTIMATUM") {
            return prompt;
        }
    }
    return std::nullopt;
}

/// Changes that may or may not spoil the offer for its author.
void change_the_facts(Table& table, const Prompt& offer) {
    for (const Item& item : offer.args["deal"].deal()) {
        const double factor = table.random.one_in(2) ? 4 : 0.25;
        for (const auto& [thing, measure] :
             {std::pair("holding", "worth"), {"unit", "strength"}, {"knowledge", "cost"}}) {
            if (const Thing traded = item.args[thing].thing()) {
                table.set(traded, measure, factor * table.fact(traded, measure));
            }
        }
    }
    table.set({offer.from, offer.to}, "affinity", table.random.below(3) - 1);
    if (table.random.one_in(4)) {
        table.set(offer.to, "gold", 10);
    }
}

/// Accepting signs the offer unless it has become illegal or bad for its author, and then the player is told why.
void stands_by_its_offer(Trial& trial) {
    Table table = trial.table_with_a_past();
    World& world = table.world;
    for (int round = 0; round < 12; ++round) {
        const std::optional<Prompt> offer = draw_an_offer(table);
        if (!offer) {
            continue;
        }
        const Deal& deal = offer->args["deal"].deal();
        const bool is_changed = table.random.one_in(2);
        if (is_changed) {
            change_the_facts(table, *offer);
        }
        const Result<Appraisal> now = world.would_accept(offer->from, offer->to, deal);
        const Result<> legality = world.may_sign(deal);
        const bool is_legal = static_cast<bool>(legality);
        const bool should_stand = !is_changed || (is_legal && now && now->accepted);
        world.events();
        const Result<> answered = world.answer(offer->to, offer->id, "accept");
        const bool is_signed = std::ranges::any_of(world.events(), [&](const Event& event) {
            return event.type == "deal_made" && event.args["deal"].deal() == deal;
        });
        const bool is_explained = answered.error().code == (is_legal ? "no_longer_stands" : legality.error().code);
        trial.expect(is_signed == should_stand && (is_signed || is_explained), [&] {
            return offer->key + " " + table.shown(deal) + (is_signed ? " is signed" : " is not signed") +
                   (should_stand ? ", and should stand" : ", and should be withdrawn with a reason");
        });
        table.refuse_all(table.proposer);
    }
}

TEST(Promise9, AnAiHonoursItsOfferUnlessAStatedChangeCancelsIt) {
    expect_kept({stands_by_its_offer, 30, 40, R"(
        rule stands_by(us, them, deal: deal, was_good: bool) = true)"});
}

/// With no other AI at work, the offer waits until its deadline.
void keeps_its_offer_open(Trial& trial) {
    Table table = trial.table();
    World& world = table.world;
    for (int round = 0; round < 4; ++round) {
        const std::optional<Prompt> offer = draw_an_offer(table);
        if (!offer) {
            continue;
        }
        must(world.step(offer->deadline - 1, {.faction = table.proposer}));
        const Deal& deal = offer->args["deal"].deal();
        const Result<Appraisal> now = world.would_accept(offer->from, offer->to, deal);
        if (now && now->accepted) {
            world.events();
            const bool is_signed =
                world.answer(offer->to, offer->id, "accept") && !of_type(world.events(), "deal_made").empty();
            trial.expect(is_signed, [&] { return table.shown(deal); });
        }
        table.refuse_all(table.proposer);
    }
}

TEST(Promise9, AnOfferThatIsStillGoodCanBeAcceptedOnItsLastTick) {
    expect_kept({keeps_its_offer_open, 20, 10, R"(
        rule stands_by(us, them, deal: deal, was_good: bool) = tick < 3)"});
}

/// Instalments one way against a payment the other are a loan, and do not move at the same time.
bool is_well_formed(const Deal& deal) {
    for (auto one = deal.begin(); one != deal.end(); ++one) {
        for (auto other = one + 1; other != deal.end(); ++other) {
            const bool share_a_good = !one->args["good"].is_none() && one->args["good"] == other->args["good"];
            const bool are_both_now = one->kind != "instalments" && other->kind != "instalments";
            if (*one == *other || (share_a_good && (are_both_now || one->kind == other->kind))) {
                return false;
            }
        }
    }
    return true;
}

void offers_are_well_formed(Trial& trial) {
    Table table = trial.table_with_a_past();
    for (int round = 0; round < 10; ++round) {
        Deal asked = table.legal_deal(table.proposer, table.ai, 5);
        asked.push_back(items::payment(table.ai, table.proposer, "gold", 1 + table.random.below(50)));
        if (const Deal counter = table.counter_to(table.proposer, asked); !counter.empty() && counter != asked) {
            trial.expect(is_well_formed(counter),
                         [&] { return table.shown(asked) + "\nis answered with " + table.shown(counter); });
        }
        for (const Event& event : table.play_turn()) {
            if (const Deal& deal = event.args["deal"].deal(); !deal.empty()) {
                trial.expect(is_well_formed(deal), [&] { return event.key + " " + table.shown(deal); });
            }
        }
    }
}

TEST(Promise17, NoOfferByAnAiHasAnItemTwiceOrOneGoodGoingBothWays) {
    expect_kept({offers_are_well_formed, 15, 40, R"(
        rule counter_offer(judge, proposer, deal: deal) -> deal = sweetened(judge, proposer, deal))"});
}

} // namespace
} // namespace entente::test
