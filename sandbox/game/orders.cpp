#include "game/orders.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

// Confirming an order can give rise to more. Should a ruleset never stop, the rest wait for the next turn.
constexpr int most_order_rounds = 32;

Unit* find_unit(State& state, const Item& item) {
    const UnitId id = item.args["unit"].thing().as<Kind::unit>();
    for (Region& region : state.regions) {
        for (Unit& unit : region.units) {
            if (unit.id == id) {
                return &unit;
            }
        }
    }
    return nullptr;
}

int region_in(const State& state, const Item& item) {
    return index_of(state, item.args["holding"].thing().as<Kind::holding>());
}

int knowledge_in(const State& state, const Item& item) {
    return index_of(state, item.args["knowledge"].thing().as<Kind::knowledge>());
}

/// The game keeps no good but gold; the world's own count of any other is the only one.
double gold_in(const Item& item) {
    return item.kind == "payment" && item.args["good"].name() == "gold" ? item.args["amount"].number() : 0;
}

bool can_honour(State& state, const Deal& deal) {
    std::map<int, double> owed;
    return std::all_of(deal.begin(), deal.end(), [&](const Item& item) {
        const int from = index_of(state, item.from);
        const int to = index_of(state, item.to);
        if (from == none || to == none || !state.factions[from].in_play || !state.factions[to].in_play) {
            return false;
        }
        if (item.kind == "teaching") {
            const int knowledge = knowledge_in(state, item);
            return knowledge != none && state.factions[from].knows[knowledge];
        }
        if (item.kind == "cession") {
            const int region = region_in(state, item);
            return region != none && state.regions[region].owner == from;
        }
        if (item.kind == "handover") {
            const Unit* unit = find_unit(state, item);
            return unit != nullptr && unit->owner == from;
        }
        owed[from] += gold_in(item);
        return owed[from] <= state.factions[from].gold;
    });
}

/// Confirming has moved the world's own copy, so nothing here needs to be published.
void honour(State& state, const Item& item) {
    const int to = index_of(state, item.to);
    Faction& giver = state.factions[index_of(state, item.from)];
    Faction& taker = state.factions[to];
    if (item.kind == "payment") {
        giver.gold = std::max(0.0, giver.gold - gold_in(item));
        taker.gold += gold_in(item);
    } else if (item.kind == "teaching") {
        taker.knows[knowledge_in(state, item)] = true;
    } else if (item.kind == "cession") {
        state.regions[region_in(state, item)].owner = to;
        state.borders_moved = true;
    } else if (item.kind == "handover") {
        find_unit(state, item)->owner = to;
    } else if (item.kind == "joint_attack") {
        for (Faction* partner : {&giver, &taker}) {
            partner->pledge = region_in(state, item);
            partner->pledge_ends = state.turn + static_cast<Tick>(state.tuning.pledge_turns);
        }
    }
}

} // namespace

void carry_out(State& state, Bridge& bridge, const Order& order) {
    World& world = bridge.world();
    // A ruleset's own orders mean nothing here and are simply confirmed.
    const bool is_transfer = order.key == "deal" || order.key == "instalment" || order.key == "repayment";
    const Deal deal = is_transfer ? order.args["deal"].deal() : Deal();

    // Confirm first: the engine checks the deal once more, and may still refuse it.
    if (!can_honour(state, deal) || !world.confirm(order.id)) {
        std::ignore = world.reject(order.id); // A confirmation that fails has closed it already.
        return;
    }
    for (const Item& item : deal) {
        honour(state, item);
    }
    if (const int minter = index_of(state, order.from);
        order.key == "mint" && order.args["good"].name() == "gold" && minter != none) {
        state.factions[minter].gold += order.args["amount"].number();
    }
}

void carry_out_orders(State& state, Bridge& bridge, const OrderHandler& handle) {
    for (int round = 0; round < most_order_rounds; ++round) {
        const std::vector<Order> orders = bridge.world().orders();
        if (orders.empty()) {
            return;
        }
        for (const Order& order : orders) {
            handle(state, bridge, order);
        }
    }
}

} // namespace entente::sandbox
