#include "command/allegiance.hpp"

#include "diplomacy/orders.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::command {
namespace {

/// A scene that runs again before the host has answered must not give the same order twice.
Bar place_once(Lens& world, Order order) {
    const auto& pending = world.state.orders;
    if (std::none_of(pending.begin(), pending.end(), [&](const state::PendingOrder& each) {
            return each.order.key == order.key && each.order.args == order.args &&
                   (!order.args.empty() || each.order.from == order.from);
        })) {
        const lang::Scoped committing(world.committing, true);
        diplomacy::place_order(world, std::move(order));
    }
    return std::nullopt;
}

Bar taker_bar(Lens& world, double faction, double owner, Thing thing) {
    if (world.read(world.columns.dormant, faction) > 0) {
        return Error{"dormant", fmt::format("{} is dormant", world.faction_name(faction))};
    }
    if (state::same(faction, owner)) {
        return Error{"same_owner", fmt::format("that {} already belongs to {}",
                                               rules::kind_names.at(static_cast<std::size_t>(thing.kind)),
                                               is_none(faction) ? "nobody" : world.faction_name(faction))};
    }
    return std::nullopt;
}

} // namespace

Bar order_enlistment(Lens& world, double faction, double unit) {
    const double owner = world.read(world.columns.unit.owner, unit);
    const Thing thing = world.thing(Kind::unit, unit);
    if (Bar bar = taker_bar(world, faction, owner, thing)) {
        return bar;
    }
    return place_once(world, {0,
                              is_none(faction) ? "cast_out_unit" : "enlist_unit",
                              world.faction(owner),
                              world.faction(faction),
                              {{"unit", thing}}});
}

Bar order_reclaiming(Lens& world, double faction, double holding) {
    const double owner = world.read(world.columns.holding.owner, holding);
    const Thing thing = world.thing(Kind::holding, holding);
    if (Bar bar = taker_bar(world, faction, owner, thing)) {
        return bar;
    }
    return place_once(world,
                      {0, "reclaim_holding", world.faction(faction), world.faction(owner), {{"holding", thing}}});
}

Bar order_disbanding(Lens& world, double faction) {
    return place_once(world, {0, "disband_faction", world.faction(faction)});
}

bool is_allegiance_order(std::string_view key) {
    return key == "enlist_unit" || key == "cast_out_unit" || key == "reclaim_holding" || key == "disband_faction";
}

void complete_order(Lens& world, const Order& order) {
    const UnitId unit = order.args["unit"].thing().as<Kind::unit>();
    const HoldingId holding = order.args["holding"].thing().as<Kind::holding>();
    if ((order.key == "enlist_unit" || order.key == "cast_out_unit") && world.exists(unit)) {
        const double owner = world.read(world.columns.unit.owner, unit.index);
        release(world, unit.index);
        for (Directive& directive : world.state.directives) {
            std::erase(directive.abstainers, unit.index);
        }
        world.write(world.columns.unit.owner, unit.index, 0, index_or_none(order.to));
        world.emit_decision(world.event("unit_changed_sides", owner, index_or_none(order.to), {{"unit", unit}}));
    } else if (order.key == "reclaim_holding" && world.exists(holding)) {
        const double owner = world.read(world.columns.holding.owner, holding.index);
        world.write(world.columns.holding.owner, holding.index, 0, index_or_none(order.from));
        world.emit_decision(world.event("holding_reclaimed", index_or_none(order.from), owner, {{"holding", holding}}));
    } else if (order.key == "disband_faction") {
        world.state.falling.push_back(order.from);
    }
}

} // namespace entente::command
