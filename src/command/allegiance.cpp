#include "command/allegiance.hpp"

#include "command/delivery.hpp"
#include "diplomacy/orders.hpp"
#include "state/things.hpp"

#include <algorithm>

namespace entente::command {
namespace {

using diplomacy::barred;
using state::Holding;

// Every faction raises the allowance of work, so a mod must not found them without end.
constexpr std::size_t most_factions_to_found = 1000;

/// A scene that runs again before the host has answered must not give the same order twice, or tell of it twice.
Bar place_once(Transaction& world, Order order) {
    world.evaluator.work += world.state.orders.size() / 4;
    const auto same = world.state.orders.where([&](const state::PendingOrder& each) {
        return each.order.key == order.key && each.order.args == order.args &&
               (!order.args.empty() || each.order.from == order.from);
    });
    if (same.empty()) {
        diplomacy::place_order(world, std::move(order));
    } else if (world.cause.awaiting != nullptr) {
        ++world.cause.awaiting->failed_orders;
    }
    return std::nullopt;
}

Bar taker_bar(const View& world, Faction faction, Faction owner, Thing thing) {
    if (state::same(faction, owner)) {
        return barred("same_owner", {{"thing", thing}, {"one", world.id(faction)}});
    }
    return diplomacy::dormancy_bar(world, faction);
}

void change_sides(Transaction& world, Unit unit, Faction to) {
    release(world, unit);
    stop_abstaining(world, unit);
    world.write({world.columns.unit.owner, unit}, to);
}

void found_faction(Transaction& world, const Order& order) {
    const Faction parent(order.from);
    const Faction founded(state::add_thing(world, Kind::faction, "", 0).index);
    state::set_personality(world, founded, world.from_value(world.rules.types.personality, order.args["personality"]));
    for (const Value& each : order.args["holdings"].list()) {
        if (const Holding holding(each.thing().index); world.owner(holding) == parent) {
            world.write({world.columns.holding.owner, holding}, founded);
        }
    }
    for (const Value& each : order.args["units"].list()) {
        if (const Unit unit(each.thing().index); world.owner(unit) == parent) {
            change_sides(world, unit, founded);
        }
    }
    world.emit(world.event("faction_woke", founded, {}));
    if (parent) {
        for (const Faction known : world.others(world.columns.has_met, parent)) {
            diplomacy::meet(world, founded, known);
        }
        diplomacy::meet(world, parent, founded);
        world.emit(world.decided(world.event("faction_split", parent, founded)));
    }
}

} // namespace

Bar order_enlistment(Transaction& world, Faction faction, Unit unit) {
    const Faction owner = world.owner(unit);
    const Bar bar = taker_bar(world, faction, owner, world.id(unit));
    return bar ? bar
               : place_once(world, {0,
                                    faction ? "enlist_unit" : "cast_out_unit",
                                    world.id(owner),
                                    world.id(faction),
                                    {{"unit", world.id(unit)}}});
}

Bar order_reclaiming(Transaction& world, Faction faction, Holding holding) {
    const Faction owner = world.owner(holding);
    const Bar bar = taker_bar(world, faction, owner, world.id(holding));
    return bar ? bar
               : place_once(
                     world,
                     {0, "reclaim_holding", world.id(faction), world.id(owner), {{"holding", world.id(holding)}}});
}

Bar order_disbanding(Transaction& world, Faction faction) {
    return place_once(world, {0, "disband_faction", world.id(faction)});
}

Bar order_waking(Transaction& world, Faction faction) {
    return diplomacy::dormancy_bar(world, faction) ? place_once(world, {0, "wake_faction", world.id(faction)})
                                                   : barred("not_dormant", {{"one", world.id(faction)}});
}

Bar order_founding(Transaction& world, Faction parent, double personality, std::span<const double> holdings,
                   std::span<const double> units) {
    if (world.state.registry(Kind::faction).size() >= most_factions_to_found) {
        return barred("too_many_factions", {{"most", most_factions_to_found}});
    }
    if (!std::all_of(holdings.begin(), holdings.end(),
                     [&](double each) { return world.owner(Holding(each)) == parent; }) ||
        !std::all_of(units.begin(), units.end(), [&](double each) { return world.owner(Unit(each)) == parent; })) {
        return barred("not_theirs", {{"one", world.id(parent)}});
    }
    Order order{0, parent ? "split_faction" : "create_faction", world.id(parent)};
    order.args.push_back({"personality", world.to_value(world.rules.types.personality, personality)});
    if (parent) {
        Value::List ceded;
        for (const double each : holdings) {
            ceded.emplace_back(world.id(Holding(each)));
        }
        order.args.insert(order.args.end(),
                          {{"holdings", Value(std::move(ceded))}, {"units", unit_list(world, units)}});
    }
    Bar bar = diplomacy::dormancy_bar(world, parent);
    if (!bar) {
        diplomacy::place_order(world, std::move(order));
    }
    return bar;
}

bool is_allegiance_order(std::string_view key) {
    return key == "enlist_unit" || key == "cast_out_unit" || key == "reclaim_holding" || key == "disband_faction" ||
           key == "wake_faction" || key == "create_faction" || key == "split_faction";
}

void complete_order(Transaction& world, const Order& order) {
    const Unit unit(order.args["unit"].thing().as<Kind::unit>());
    const Holding holding(order.args["holding"].thing().as<Kind::holding>());
    const Faction from(order.from);
    const Faction to(order.to);
    if ((order.key == "enlist_unit" || order.key == "cast_out_unit") && unit) {
        const Faction owner = world.owner(unit);
        change_sides(world, unit, to);
        world.emit(world.decided(world.event("unit_changed_sides", owner, to, {{"unit", world.id(unit)}})));
    } else if (order.key == "reclaim_holding" && holding) {
        const Faction owner = world.owner(holding);
        world.write({world.columns.holding.owner, holding}, from);
        world.emit(world.decided(world.event("holding_reclaimed", from, owner, {{"holding", world.id(holding)}})));
    } else if (order.key == "disband_faction") {
        world.tables.falling.push(order.from);
    } else if (order.key == "wake_faction" && world.write({world.columns.dormant, from}, 0)) {
        world.emit(world.event("faction_woke", from, {}));
    } else if (order.key == "create_faction" || order.key == "split_faction") {
        found_faction(world, order);
    }
}

} // namespace entente::command
