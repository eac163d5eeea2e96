#include "state/ledger.hpp"

#include <algorithm>
#include <cmath>

namespace entente::state {
namespace {

// The fraction of any amount from 1 up is a whole number of these.
constexpr std::int64_t parts_of_one = std::int64_t{1} << 52U;

} // namespace

double Ledger::total(Total what, Faction whose, double second, double third) const {
    watchlist_.note(Topic::ledger, whose);
    const auto found = totals_.find({what, whose, second, third});
    return found == totals_.end()
               ? 0
               : static_cast<double>(found->second.whole) + static_cast<double>(found->second.fraction) * 0x1p-52;
}

void Ledger::list_others(Total what, Faction whose, std::vector<double>& out) const {
    watchlist_.note(Topic::ledger, whose);
    const auto end = totals_.lower_bound({what, whose + 1, 0, 0});
    for (auto at = totals_.lower_bound({what, whose, 0, 0}); at != end; ++at) {
        out.push_back(std::get<2>(at->first));
    }
}

std::vector<std::uint64_t> Ledger::ids(List what, double key, std::size_t most) const {
    watchlist_.note(Topic::ledger, key);
    std::vector<std::uint64_t> found;
    const auto begin = lists_.lower_bound({what, key, 0});
    for (auto at = lists_.lower_bound({what, key + 1, 0}); at != begin && found.size() < most;) {
        found.push_back(std::get<2>(*--at));
    }
    std::reverse(found.begin(), found.end());
    return found;
}

std::vector<std::uint64_t> Ledger::waking_by(Tick tick) const {
    std::vector<std::uint64_t> found;
    const auto end = lists_.lower_bound({List::waking_at, static_cast<double>(tick + 1), 0});
    for (auto at = lists_.lower_bound({List::waking_at, 0, 0}); at != end; ++at) {
        found.push_back(std::get<2>(*at));
    }
    std::sort(found.begin(), found.end());
    return found;
}

void Ledger::add(Total what, FactionId whose, double second, double third, double amount, int sign) {
    watchlist_.touch(Topic::ledger, whose.index);
    amount = std::clamp(amount, 0.0, 1e15);
    const auto at = totals_.try_emplace({what, whose.index, second, third}).first;
    Sum& sum = at->second;
    sum.fraction += sign * static_cast<std::int64_t>((amount - std::floor(amount)) * 0x1p52);
    const std::int64_t carry = sum.fraction < 0 ? -1 : sum.fraction / parts_of_one;
    sum.fraction -= carry * parts_of_one;
    sum.whole += static_cast<std::uint64_t>(sign * static_cast<std::int64_t>(amount) + carry);
    sum.parts += sign;
    if (sum.parts == 0) {
        totals_.erase(at);
    }
}

void Ledger::list(List what, double key, std::uint64_t id, int sign) {
    if (what != List::waking_at && what != List::prompts_of && what != List::awaited_by) {
        watchlist_.touch(Topic::ledger, key);
    }
    sign > 0 ? void(lists_.emplace(what, key, id)) : void(lists_.erase({what, key, id}));
}

double Ledger::good_named(const std::string& name) const {
    return static_cast<double>(rules_.find_member(rules_.types.good, name).value_or(0));
}

void Ledger::enter(const PendingOrder& pending, int sign) {
    const Order& order = pending.order;
    for (const FactionId party : {order.from, order.to}) {
        if (party) {
            list(List::orders_of, party.index, order.id, sign);
        }
        if (party && order.key == "deal") {
            list(List::deals_of, party.index, order.id, sign);
        }
    }
    if (pending.awaited_by != 0) {
        list(List::awaited_by, static_cast<double>(pending.awaited_by), order.id, sign);
    }
    if (!carries_deal(order)) {
        return;
    }
    for (const Item& item : order.args["deal"].deal()) {
        const double amount = item.args["amount"].number();
        const auto good = [&] { return good_named(item.args["good"].name()); };
        if (item.kind == "payment") {
            add(Total::reserved, item.from, good(), 0, amount, sign);
        } else if (item.kind == "instalments") {
            add(Total::promised, item.from, item.to.index, good(), amount * item.args["times"].number(), sign);
        } else if (item.kind == "teaching") {
            add(Total::learning, item.to, item.args["knowledge"].thing().index, 0, 1, sign);
        } else if (item.kind == "cession") {
            add(Total::ceding, item.from, item.args["holding"].thing().index, 0, 1, sign);
        } else if (item.kind == "handover") {
            add(Total::handing, item.from, item.args["unit"].thing().index, 0, 1, sign);
        }
        if (order.key == "repayment") {
            add(Total::repaying, item.from, item.to.index, good(), amount, sign);
        }
    }
}

void Ledger::enter(const PaymentPlan& plan, int sign) {
    add(Total::promised, plan.from, plan.to.index, good_named(plan.good),
        plan.amount * static_cast<double>(plan.remaining), sign);
}

void Ledger::enter(const OpenPrompt& open, int sign) {
    const Prompt& prompt = open.prompt;
    list(List::prompts_to, prompt.to.index, prompt.id, sign);
    list(List::prompts_of, static_cast<double>(open.conversation), prompt.id, sign);
    sign > 0 ? watchlist_.add(Watchlist::Waiter::offer, prompt.id)
             : watchlist_.forget(Watchlist::Waiter::offer, prompt.id);
}

void Ledger::enter(const Conversation& conversation, int sign) {
    if (conversation.wakes_at >= 0) {
        list(List::waking_at, static_cast<double>(conversation.wakes_at), conversation.id, sign);
    }
    if (conversation.polls) {
        sign > 0 ? watchlist_.add(Watchlist::Waiter::scene, conversation.id)
                 : watchlist_.forget(Watchlist::Waiter::scene, conversation.id);
    }
}

} // namespace entente::state
