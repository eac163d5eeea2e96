#include "diplomacy/orders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::diplomacy {
namespace {

using state::Ledger;
using state::PaymentPlan;
using state::PendingOrder;

std::size_t good_named(const View& world, const Value& name) {
    return index_of(world.from_value(world.rules.types.good, name));
}

Order payment_order(const View& world, std::string key, Faction from, Faction to, std::size_t good, double amount) {
    const FactionId payer = world.id(from);
    const FactionId payee = world.id(to);
    const Deal deal{items::payment(payer, payee, world.rules.member(world.rules.types.good, good), amount)};
    return {0, std::move(key), payer, payee, {{"deal", deal}}};
}

void add_debt(Transaction& world, Faction debtor, Faction creditor, std::size_t good, double amount) {
    const state::Cell debt{world.rules.goods[good].debt, debtor, creditor};
    world.write(debt, std::clamp(world.read(debt) + amount, 0.0, 1e15));
}

void miss_payment(Transaction& world, Faction debtor, Faction creditor, std::size_t good, double amount) {
    add_debt(world, debtor, creditor, good, amount);
    world.emit(world.event("payment_missed", debtor, creditor,
                           {{"good", world.rules.member(world.rules.types.good, good)}, {"amount", amount}}));
}

void settle_deal(Transaction& world, Faction proposer, Faction other, const Terms& terms) {
    world.emit(world.decided(world.event("deal_made", proposer, other,
                                         {{"deal", value_of(world, terms)}, {"transfers", needs_host(world, terms)}})));
    apply_terms(world, terms);
}

void announce(Transaction& world, const Order& order, const char* outcome) {
    world.tell({.type = outcome == nullptr ? "order" : "order_closed",
                .key = order.key,
                .id = order.id,
                .from = order.from,
                .to = order.to,
                .args = outcome == nullptr ? order.args : Args{{"outcome", outcome}},
                .secret = true});
}

void carry_out(Transaction& outer, const Order& order, const std::vector<state::Motive>* motives) {
    Transaction world(outer, {motives});
    const Faction from(order.from);
    const Faction to(order.to);
    announce(world, order, "confirmed");
    if (order.key == "mint" && order.args["good"].is<std::string>()) {
        move_goods(world, {}, from, good_named(world, order.args["good"]), order.args["amount"].number());
    } else if (order.key == "deal") {
        settle_deal(world, from, to, terms_of(world, order.args["deal"]));
    } else if (state::carries_deal(order)) {
        const Terms terms = terms_of(world, order.args["deal"]);
        apply_terms(world, terms);
        if (order.key == "repayment") {
            add_debt(world, from, to, index_of(terms[0].argument(0)), -terms[0].argument(1));
        }
    } else {
        world.store.complete(world, order);
    }
    world.commit();
}

Bar order_bar(const View& world, const Order& order) {
    if (!state::carries_deal(order)) {
        return std::nullopt;
    }
    const Terms terms = terms_of(world, order.args["deal"]);
    if (order.key == "deal") {
        return pending_deal_bar(world, terms);
    }
    // Its own reservation does not count against it.
    const std::size_t good = index_of(terms[0].argument(0));
    const double spare = available(world, terms[0].giver(), good);
    return spare >= 0
               ? Bar()
               : cannot_afford(world, terms[0].giver(), good, spare + terms[0].argument(1), terms[0].argument(1));
}

/// Takes the order out of the table, and tells any scene that waits to hear of it.
void close_order(Transaction& world, const PendingOrder& pending, bool was_confirmed) {
    world.tables.orders.erase(pending.order.id);
    const state::Conversation* awaiting = world.state.waiting.find(pending.awaited_by);
    if (awaiting == nullptr) {
        return;
    }
    if (!was_confirmed) {
        state::Conversation told = *awaiting;
        ++told.failed_orders;
        world.tables.waiting.put(pending.awaited_by, std::move(told));
    }
    if (!world.state.ledger.has(Ledger::List::awaited_by, static_cast<double>(pending.awaited_by))) {
        world.tables.woken.push(pending.awaited_by);
    }
}

void drop_order(Transaction& world, const PendingOrder& pending, const char* outcome) {
    close_order(world, pending, false);
    announce(world, pending.order, outcome);
    if (pending.order.key == "instalment") {
        const Term term = terms_of(world, pending.order.args["deal"])[0];
        miss_payment(world, term.giver(), term.taker(), index_of(term.argument(0)), term.argument(1));
    }
}

const PendingOrder& pending_order(const View& world, std::uint64_t id) {
    const PendingOrder* found = world.state.orders.find(id);
    if (found == nullptr) {
        throw state::Refusal{
            {"no_such_order", fmt::format("order {} is not pending{}", id,
                                          world.state.auto_confirm ? "; this world confirms orders itself" : "")}};
    }
    return *found;
}

} // namespace

double available(const View& world, Faction faction, std::size_t good) {
    return world.read(world.rules.goods[good].stock, faction) -
           world.state.ledger.total(Ledger::Total::reserved, faction, static_cast<double>(good));
}

void move_goods(Transaction& world, Faction from, Faction to, std::size_t good, double amount) {
    const std::size_t column = world.rules.goods[good].stock;
    world.write({column, from}, lang::saturate(world.truth(column, from) - amount));
    world.write({column, to}, lang::saturate(world.truth(column, to) + amount));
}

void sign_deal(Transaction& world, Faction proposer, Faction other, const Terms& terms) {
    if (needs_host(world, terms)) {
        place_order(world, {0, "deal", world.id(proposer), world.id(other), {{"deal", value_of(world, terms)}}});
    } else {
        settle_deal(world, proposer, other, terms);
    }
}

void place_order(Transaction& world, Order order) {
    const std::uint64_t id = order.id = world.next_id();
    const state::Cause& cause = world.cause;
    announce(world, order, nullptr);
    if (world.state.auto_confirm || world.is_trial()) {
        carry_out(world, order, cause.motives);
        return;
    }
    world.tables.orders.put(id,
                            {std::move(order), cause.motives != nullptr ? *cause.motives : std::vector<state::Motive>{},
                             cause.awaiting != nullptr ? cause.awaiting->id : 0});
}

Bar repay_bar(const View& world, Faction debtor, Faction creditor, std::size_t good, double amount) {
    const double owed = world.read(world.rules.goods[good].debt, debtor, creditor) -
                        world.state.ledger.total(Ledger::Total::repaying, debtor, creditor, static_cast<double>(good));
    if (amount > owed) {
        return barred("not_owed", {{"one", world.id(debtor)}, {"owed", owed}, {"amount", amount}});
    }
    const Bar bar = amount_bar(amount);
    return bar ? bar : purse_bar(world, debtor, good, amount);
}

void repay(Transaction& world, Faction debtor, Faction creditor, std::size_t good, double amount) {
    place_order(world, payment_order(world, "repayment", debtor, creditor, good, amount));
}

Bar confirm_order(Transaction& world, std::uint64_t id) {
    const PendingOrder& pending = pending_order(world, id);
    Bar bar = order_bar(world, pending.order);
    if (!bar) {
        close_order(world, pending, true);
        carry_out(world, pending.order, &pending.motives);
    }
    return bar;
}

void reject_order(Transaction& world, std::uint64_t id) {
    drop_order(world, pending_order(world, id), "rejected");
}

void cancel_dead_orders(Transaction& world) {
    const auto orders =
        world.state.orders.where([](const PendingOrder& each) { return state::carries_deal(each.order); });
    const std::uint64_t stop_at = world.evaluator.work + 8 * world.store.allowance();
    // The newest first, so that when a purse has shrunk it is the oldest claim on it that stands.
    for (auto each = orders.rbegin(); each != orders.rend() && world.evaluator.work < stop_at; ++each) {
        bool is_dead = true;
        world.attempt([&](const View& judged) { is_dead = order_bar(judged, each->second->order).has_value(); });
        if (is_dead) {
            drop_order(world, *each->second, "cancelled");
        }
    }
}

void cancel_orders_about(Transaction& world, Thing removed) {
    const auto orders = world.state.orders.where([&](const PendingOrder& each) {
        const Order& order = each.order;
        return Thing(order.from) == removed || Thing(order.to) == removed || state::refers_to(order.args, removed);
    });
    for (auto each = orders.rbegin(); each != orders.rend(); ++each) {
        drop_order(world, *each->second, "cancelled");
    }
}

void pay_instalments(Transaction& world, Tick elapsed) {
    for (const auto& [place, standing] : world.state.plans.listed()) {
        PaymentPlan plan = *standing;
        const Faction from(plan.from);
        const Faction to(plan.to);
        const std::size_t good = good_named(world, plan.good);
        const Tick due = std::min(elapsed, plan.remaining);
        const double purse = available(world, from, good);
        const auto worth = [&](Tick times) { return plan.amount * static_cast<double>(times); };
        Tick paid = worth(due) <= purse ? due : static_cast<Tick>(std::max(purse, 0.0) / plan.amount);
        paid -= paid > 0 && worth(paid) > purse ? 1 : 0;
        if (paid > 0) {
            place_order(world, payment_order(world, "instalment", from, to, good, worth(paid)));
        }
        if (paid < due) {
            miss_payment(world, from, to, good, worth(due - paid));
        }
        plan.remaining -= due;
        plan.remaining > 0 ? void(world.tables.plans.put(place, std::move(plan)))
                           : void(world.tables.plans.erase(place));
    }
}

void stop_instalments(Transaction& world, Faction declarer, Faction target) {
    const auto pair = std::minmax({world.id(declarer), world.id(target)});
    world.evaluator.work += world.state.plans.size() / 4;
    for (const auto& [place, plan] : world.state.plans.where([&](const PaymentPlan& each) {
             return std::minmax({each.from, each.to}) == pair;
         })) {
        const Faction payer(plan->from);
        const Faction payee(plan->to);
        const double fate = world.decide(*world.rules.hooks.instalments_in_war, {payer, payee, declarer});
        if (fate == static_cast<double>(rules::PlanFate::become_debt)) {
            miss_payment(world, payer, payee, good_named(world, plan->good),
                         plan->amount * static_cast<double>(plan->remaining));
        }
        if (fate != static_cast<double>(rules::PlanFate::go_on)) {
            world.tables.plans.erase(place);
        }
    }
}

} // namespace entente::diplomacy
