#include "game/emergencies.hpp"

#include "game/combat.hpp"
#include "game/orders.hpp"
#include "game/secession.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

int region_with(const State& state, const Value& id) {
    const auto found = std::find_if(state.regions.begin(), state.regions.end(),
                                    [&](const Region& region) { return Thing(region.id) == id.thing(); });
    return found != state.regions.end() ? static_cast<int>(found - state.regions.begin()) : none;
}

int region_of_target(const State& state, Bridge& bridge, const Order& order) {
    const Value& target = order.args["unit"].is_none() ? order.args["holding"] : order.args["unit"];
    return region_with(state, bridge.expect(bridge.world().get(target.thing(), "region")));
}

void march_on_target(State& state, Bridge& bridge, const Order& order) {
    if (bridge.world().confirm(order.id)) {
        Faction& faction = state.factions[index_of(state, order.from)];
        faction.pledge = region_of_target(state, bridge, order);
        faction.pledge_ends = state.turn + static_cast<Tick>(state.tuning.pledge_turns);
    }
}

void abandon_regions(State& state, Bridge& bridge, const Order& order) {
    if (bridge.world().confirm(order.id)) {
        for (const int holding : regions_of(state, index_of(state, order.from))) {
            state.regions[holding].owner = none;
        }
        state.borders_moved = true;
        remove_fallen(state, bridge);
    }
}

} // namespace

void carry_out_on_land(State& state, Bridge& bridge, const Order& order) {
    if (order.key == "raze_holdings") {
        raze(state, bridge, order);
    } else if (order.key == "attack_with") {
        march_on_target(state, bridge, order);
    } else if (order.key == "disband_faction") {
        abandon_regions(state, bridge, order);
    } else if (order.key == "split_faction") {
        secede(state, bridge, order);
    } else {
        carry_out(state, bridge, order);
    }
}

void raze(State& state, Bridge& bridge, const Order& order) {
    if (!bridge.world().confirm(order.id)) {
        return;
    }
    for (const Value& holding : order.args["group"].list()) {
        if (const int region = index_of(state, holding.thing().as<Kind::holding>()); region != none) {
            state.regions[region].worth = 1;
        }
    }
}

int muster_region(const State& state, const Bridge& bridge, int faction) {
    const std::optional<Value> place = bridge.ask("muster_place", {state.factions[faction].id});
    return place && !place->is_none() ? region_with(state, *place) : none;
}

} // namespace entente::sandbox
