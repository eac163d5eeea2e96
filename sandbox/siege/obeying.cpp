// A real-time host's side of an emergency: what it does with each order and event.
#include "siege/phases.hpp"

#include <algorithm>

namespace entente::sandbox::siege {
namespace {

std::size_t good_in(const Item& item) {
    return std::find(goods.begin(), goods.end(), item.args["good"].name()) - goods.begin();
}

/// The world has reserved the amounts, so only the kinds need checking.
bool can_move(const Deal& deal) {
    return std::all_of(deal.begin(), deal.end(), [](const Item& item) {
        return item.kind == "armistice" || (item.kind == "payment" && good_in(item) < goods.size());
    });
}

void move_goods(const Field& field, const Deal& deal) {
    for (const Item& item : deal) {
        if (item.kind == "payment") {
            const double amount = item.args["amount"].number();
            field.siege.economies[index_of(field.state, item.from)].stock[good_in(item)] -= amount;
            field.siege.economies[index_of(field.state, item.to)].stock[good_in(item)] += amount;
        }
    }
}

bool is_in_group(const Order& order, Thing thing) {
    const Value::List& group = order.args["group"].list();
    return std::any_of(group.begin(), group.end(), [&](const Value& each) { return each.thing() == thing; });
}

void instruct(Troop& troop, const Order& order) {
    if (order.key == "gather_units") {
        troop.errand = Errand::walk;
        troop.goal = {order.args["x"].number(), order.args["y"].number()};
    } else if (order.key == "halt_units") {
        troop.errand = Errand::stay;
    } else if (order.key == "attack_with") {
        troop.errand = Errand::attack;
        troop.target_unit = order.args["unit"].thing().as<Kind::unit>();
        troop.target_holding = order.args["holding"].thing().as<Kind::holding>();
    } else if (order.key == "disband_units") {
        troop.strength = 0;
    }
}

} // namespace

void obey(const Field& field, const Order& order) {
    World& world = field.bridge.world();
    const Deal& deal = order.args["deal"].deal();
    if (!can_move(deal) || !world.confirm(order.id)) {
        std::ignore = world.reject(order.id); // A confirmation that fails has closed it already.
        return;
    }
    move_goods(field, deal);
    for (Troop& troop : field.siege.troops) {
        if (is_in_group(order, troop.id)) {
            instruct(troop, order);
        }
    }
    for (Region& building : field.state.regions) {
        if (order.key == "raze_holdings" && is_in_group(order, building.holding)) {
            building.garrison = 0;
        }
    }
    clear_away_the_dead(field);
    if (order.key == "disband_faction") {
        strike_off(field, index_of(field.state, order.from));
    }
}

void heed(const Field& field, const Event& event) {
    if (event.type != "crisis_began" && event.type != "crisis_ended") {
        return;
    }
    const int faction = index_of(field.state, event.from);
    field.siege.economies[faction].halted = event.type == "crisis_began";
    for (Troop& troop : field.siege.troops) {
        troop.errand = troop.owner == faction ? Errand::idle : troop.errand;
    }
}

} // namespace entente::sandbox::siege
