#include "diplomacy/orders.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::diplomacy {
namespace {

using state::PendingOrder;

bool carries_deal(const Order& order) {
    return order.key == "deal" || order.key == "instalment" || order.key == "repayment";
}

std::size_t good_named(Lens& world, const Value& name) {
    return index_of(world.from_value(world.rules.types.good, name));
}

Order payment_order(Lens& world, std::string key, double from, double to, std::size_t good, double amount) {
    const FactionId payer = world.faction(from);
    const FactionId payee = world.faction(to);
    const Deal deal{items::payment(payer, payee, world.rules.member(world.rules.types.good, good), amount)};
    return {0, std::move(key), payer, payee, {{"deal", deal}}};
}

void add_debt(Lens& world, double debtor, double creditor, std::size_t good, double amount) {
    const std::size_t column = world.rules.goods[good].debt;
    world.write(column, debtor, creditor, std::max(world.read(column, debtor, creditor) + amount, 0.0));
}

void miss_payment(Lens& world, double debtor, double creditor, std::size_t good, double amount) {
    add_debt(world, debtor, creditor, good, amount);
    world.emit(world.event("payment_missed", debtor, creditor,
                           {{"good", world.rules.member(world.rules.types.good, good)}, {"amount", amount}}));
}

void settle_deal(Lens& world, double proposer, double other, const Terms& terms) {
    world.emit_decision(world.event("deal_made", proposer, other,
                                    {{"deal", value_of(world, terms)}, {"transfers", needs_host(terms)}}));
    apply_terms(world, terms);
}

void announce(Lens& world, const Order& order, const char* outcome) {
    world.emit({.type = outcome == nullptr ? "order" : "order_closed",
                .key = order.key,
                .id = order.id,
                .from = order.from,
                .to = order.to,
                .args = outcome == nullptr ? order.args : Args{{"outcome", outcome}},
                .secret = true});
}

void carry_out(Lens& world, const PendingOrder& pending) {
    const Order& order = pending.order;
    const lang::Scoped committing(world.committing, true);
    const lang::Scoped motives(world.motives, &pending.motives);
    announce(world, order, "confirmed");
    if (order.key == "mint") {
        move_goods(world, none, order.from.index, good_named(world, order.args["good"]), order.args["amount"].number());
    } else if (order.key == "deal") {
        settle_deal(world, order.from.index, order.to.index, terms_of(world, order.args["deal"]));
    } else if (carries_deal(order)) {
        const Terms terms = terms_of(world, order.args["deal"]);
        apply_terms(world, terms);
        if (order.key == "repayment") {
            add_debt(world, order.from.index, order.to.index, index_of(terms[0].argument(0)), -terms[0].argument(1));
        }
    } else {
        world.complete(order);
    }
}

/// Judges an order as if it were not pending, so that its own reservation does not count against it.
Bar order_bar(Lens& world, std::size_t position) {
    Order& order = world.state.orders[position].order;
    if (!carries_deal(order)) {
        return std::nullopt;
    }
    const Terms terms = terms_of(world, order.args["deal"]);
    const lang::Scoped released(order.args, Args{});
    return order.key == "deal"
               ? deal_bar(world, terms)
               : purse_bar(world, terms[0].giver(), index_of(terms[0].argument(0)), terms[0].argument(1));
}

PendingOrder take_order(Lens& world, std::size_t position) {
    PendingOrder pending = std::move(world.state.orders[position]);
    world.state.orders.erase(world.state.orders.begin() + static_cast<std::ptrdiff_t>(position));
    return pending;
}

void drop_order(Lens& world, std::size_t position, const char* outcome) {
    const Order order = take_order(world, position).order;
    announce(world, order, outcome);
    if (order.key == "instalment") {
        const Term term = terms_of(world, order.args["deal"])[0];
        miss_payment(world, term.giver(), term.taker(), index_of(term.argument(0)), term.argument(1));
    }
}

Result<std::size_t> position_of(const Lens& world, std::uint64_t id) {
    const auto& orders = world.state.orders;
    const auto found =
        std::find_if(orders.begin(), orders.end(), [&](const auto& each) { return each.order.id == id; });
    if (found == orders.end()) {
        return Error{"no_such_order",
                     fmt::format("order {} is not pending{}", id,
                                 world.state.auto_confirm ? "; this world confirms orders itself" : "")};
    }
    return static_cast<std::size_t>(found - orders.begin());
}

} // namespace

double available(Lens& world, double faction, std::size_t good) {
    double amount = world.read(world.rules.goods[good].stock, faction);
    const std::string& name = world.rules.member(world.rules.types.good, good);
    for (const PendingOrder& pending : world.state.orders) {
        if (!carries_deal(pending.order)) {
            continue;
        }
        for (const Item& item : pending.order.args["deal"].deal()) {
            if (item.from.index == faction && item.kind == "payment" && item.args["good"].name() == name) {
                amount -= item.args["amount"].number();
            }
        }
    }
    return amount;
}

Terms pending_terms(Lens& world) {
    Terms all;
    for (const PendingOrder& pending : world.state.orders) {
        if (pending.order.key == "deal") {
            const Terms terms = terms_of(world, pending.order.args["deal"]);
            all.insert(all.end(), terms.begin(), terms.end());
        }
    }
    return all;
}

void move_goods(Lens& world, double from, double to, std::size_t good, double amount) {
    const std::size_t column = world.rules.goods[good].stock;
    world.write(column, from, 0, lang::saturate(world.read(column, from) - amount));
    world.write(column, to, 0, lang::saturate(world.read(column, to) + amount));
}

void sign_deal(Lens& world, double proposer, double other, const Terms& terms) {
    if (needs_host(terms)) {
        place_order(world,
                    {0, "deal", world.faction(proposer), world.faction(other), {{"deal", value_of(world, terms)}}});
    } else {
        settle_deal(world, proposer, other, terms);
    }
}

void place_order(Lens& world, Order order) {
    order.id = ++world.state.last_id;
    announce(world, order, nullptr);
    PendingOrder pending{std::move(order), world.motives != nullptr ? *world.motives : std::vector<state::Motive>{}};
    if (world.state.auto_confirm) {
        carry_out(world, pending);
    } else {
        world.state.orders.push_back(std::move(pending));
    }
}

Bar repay_bar(Lens& world, double debtor, double creditor, std::size_t good, double amount) {
    double owed = world.read(world.rules.goods[good].debt, debtor, creditor);
    for (const PendingOrder& pending : world.state.orders) {
        const Order& order = pending.order;
        if (order.key == "repayment" && order.from.index == debtor && order.to.index == creditor) {
            const Term term = terms_of(world, order.args["deal"])[0];
            owed -= index_of(term.argument(0)) == good ? term.argument(1) : 0;
        }
    }
    if (amount > owed) {
        return Error{"not_owed", fmt::format("{} owes {}, not {}", world.faction_name(debtor), owed, amount)};
    }
    const Bar bar = amount_bar(amount);
    return bar ? bar : purse_bar(world, debtor, good, amount);
}

void repay(Lens& world, double debtor, double creditor, std::size_t good, double amount) {
    place_order(world, payment_order(world, "repayment", debtor, creditor, good, amount));
}

Bar confirm_order(Lens& world, std::uint64_t id) {
    const Result<std::size_t> position = position_of(world, id);
    Bar bar = position ? order_bar(world, *position) : position.error();
    if (!bar) {
        carry_out(world, take_order(world, *position));
    }
    return bar;
}

Bar reject_order(Lens& world, std::uint64_t id) {
    const Result<std::size_t> position = position_of(world, id);
    if (!position) {
        return position.error();
    }
    drop_order(world, *position, "rejected");
    return std::nullopt;
}

void cancel_dead_orders(Lens& world, Thing removed) {
    // The newest first, so that when a purse has shrunk it is the oldest claim on it that stands.
    for (std::size_t position = world.state.orders.size(); position-- > 0;) {
        const Order& order = world.state.orders[position].order;
        const bool dead = removed ? Thing(order.from) == removed || Thing(order.to) == removed ||
                                        state::refers_to(order.args, removed)
                                  : order_bar(world, position).has_value();
        if (dead) {
            drop_order(world, position, "cancelled");
        }
    }
}

void pay_instalments(Lens& world, Tick elapsed) {
    for (state::PaymentPlan& plan : world.state.plans) {
        const Tick times = std::min(elapsed, plan.remaining);
        const std::size_t good = good_named(world, plan.good);
        const double amount = plan.amount * static_cast<double>(times);
        plan.remaining -= times;
        if (purse_bar(world, plan.from.index, good, amount)) {
            miss_payment(world, plan.from.index, plan.to.index, good, amount);
        } else {
            place_order(world, payment_order(world, "instalment", plan.from.index, plan.to.index, good, amount));
        }
    }
    std::erase_if(world.state.plans, [](const state::PaymentPlan& plan) { return plan.remaining == 0; });
}

void stop_instalments(Lens& world, double attacker, double target) {
    for (state::PaymentPlan& plan : world.state.plans) {
        if (plan.from.index == attacker && plan.to.index == target) {
            miss_payment(world, attacker, target, good_named(world, plan.good),
                         plan.amount * static_cast<double>(std::exchange(plan.remaining, 0)));
        }
    }
    std::erase_if(world.state.plans, [&](const state::PaymentPlan& plan) {
        return plan.remaining == 0 || (plan.from.index == target && plan.to.index == attacker);
    });
}

} // namespace entente::diplomacy
