#include "game/movement.hpp"

#include "game/combat.hpp"
#include "game/map.hpp"
#include "game/strategy.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

int nearest_holding(const State& state, int faction, int region) {
    const std::vector<int> jumps = jumps_from(state.regions, {region});
    const std::vector<int> holdings = regions_of(state, faction);
    return *std::min_element(holdings.begin(), holdings.end(), [&](int a, int b) { return jumps[a] < jumps[b]; });
}

/// Moves each of the faction's units that has a step, and clears it.
void take_steps(State& state, Bridge& bridge, int faction) {
    for (int here = 0; here < count_of(state.regions); ++here) {
        std::vector<Unit>& units = state.regions[here].units;
        for (Unit& unit : units) {
            if (unit.owner != faction || unit.step == none) {
                continue;
            }
            if (unit.step == here) {
                unit.step = none;
                continue;
            }
            Region& there = state.regions[unit.step];
            there.units.push_back({unit.id, unit.owner, unit.strength});
            bridge.expect(bridge.world().set(unit.id, "region", there.id));
        }
        std::erase_if(units, [](const Unit& unit) { return unit.step != none; });
    }
}

/// A unit that has lost its right of passage is escorted to the nearest holding at once.
void send_home(State& state, Bridge& bridge, Borders& borders, int faction) {
    for (int here = 0; here < count_of(state.regions); ++here) {
        for (Unit& unit : state.regions[here].units) {
            if (unit.owner == faction && !borders.can_pass(here)) {
                unit.step = nearest_holding(state, faction, here);
            }
        }
    }
    take_steps(state, bridge, faction);
}

/// Halts the units whose step leads into a region that held out, or across a border that the world will not open.
void halt_at_borders(State& state, Bridge& bridge, Borders& borders, int faction) {
    for (Region& region : state.regions) {
        for (Unit& unit : region.units) {
            if (unit.step == none) {
                continue;
            }
            const int owner = state.regions[unit.step].owner;
            const bool crosses = owner != faction && owner != region.owner;
            if (!borders.can_pass(unit.step) ||
                (crosses && !bridge.world().enter(state.factions[faction].id, state.factions[owner].id))) {
                unit.step = none;
            }
        }
    }
}

} // namespace

void move_units(State& state, Bridge& bridge, int faction) {
    Borders borders(state, bridge.world(), faction);
    send_home(state, bridge, borders, faction);
    plan_moves(state, bridge, borders, faction);
    for (const int target : state.factions[faction].targets) {
        assault(state, bridge, faction, target);
    }
    halt_at_borders(state, bridge, borders, faction);
    take_steps(state, bridge, faction);
}

} // namespace entente::sandbox
