#include "game/production.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

// Bounds a turn's work, whatever fortune a mod hands out.
constexpr int most_builds_per_holding = 10;

double full_strength(const State& state, int faction) {
    return state.tuning.unit_strength * advancement(state, faction, Boon::arms);
}

double military_share(const State& state, const Bridge& bridge, const Faction& us) {
    if (const std::optional<Value> priority = bridge.ask("military_priority", {us.id})) {
        return std::clamp(priority->number(), 0.0, 1.0);
    }
    const bool at_war = std::any_of(state.factions.begin(), state.factions.end(), [&](const Faction& them) {
        return them.in_play && bridge.world().at_war(us.id, them.id);
    });
    return at_war || us.arming ? state.tuning.wartime_share : state.tuning.military_share;
}

void disband_one(State& state, Bridge& bridge, int faction) {
    for (Region& region : state.regions) {
        const auto unit = std::find_if(region.units.begin(), region.units.end(),
                                       [&](const Unit& candidate) { return candidate.owner == faction; });
        if (unit != region.units.end()) {
            bridge.expect(bridge.world().remove(unit->id));
            region.units.erase(unit);
            return;
        }
    }
}

void raise_troops(State& state, Bridge& bridge, int faction, const std::vector<int>& holdings) {
    double& fund = state.factions[faction].troop_fund;
    for (int left = most_builds_per_holding * count_of(holdings); left > 0 && fund >= state.tuning.unit_cost; --left) {
        fund -= state.tuning.unit_cost;
        raise_unit(state, bridge, faction, state.random.pick(holdings));
    }
}

void develop(State& state, int faction, const std::vector<int>& holdings) {
    double& fund = state.factions[faction].building_fund;
    const auto is_poorer = [&](int a, int b) { return state.regions[a].worth < state.regions[b].worth; };
    for (int left = most_builds_per_holding * count_of(holdings); left > 0; --left) {
        Region& poorest = state.regions[*std::min_element(holdings.begin(), holdings.end(), is_poorer)];
        const double cost = state.tuning.development_cost * poorest.worth;
        if (fund < cost) {
            return;
        }
        fund -= cost;
        poorest.worth += 1;
    }
}

} // namespace

void produce(State& state, Bridge& bridge, int faction, const Assets& assets) {
    const Tuning& tuning = state.tuning;
    Faction& us = state.factions[faction];
    const double spent = us.gold * tuning.spending_rate;
    us.gold -= spent;
    const double budget = std::max(0.0, spent + bridge.treaty_bonus(us.id, Yield::production));

    const double for_troops = budget * military_share(state, bridge, us);
    const double upkeep = assets.units * tuning.unit_upkeep;
    if (assets.units > tuning.smallest_army && upkeep > std::min(budget, for_troops * tuning.upkeep_tolerance)) {
        disband_one(state, bridge, faction);
    }
    us.troop_fund += std::max(0.0, for_troops - upkeep);
    us.building_fund += std::max(0.0, budget - std::max(for_troops, upkeep));

    const std::vector<int> holdings = regions_of(state, faction);
    raise_troops(state, bridge, faction, holdings);
    develop(state, faction, holdings);
}

void raise_unit(State& state, Bridge& bridge, int faction, int region) {
    Region& home = state.regions[region];
    const UnitId id = bridge.expect(bridge.world().add_unit({.owner = state.factions[faction].id, .region = home.id}));
    home.units.push_back({id, faction, full_strength(state, faction)});
}

double full_garrison(const Tuning& tuning, const Region& region) {
    return region.worth * (region.owner != none ? tuning.garrison_per_worth : tuning.free_garrison_per_worth);
}

void recover(State& state) {
    const Tuning& tuning = state.tuning;
    std::vector<double> full(state.factions.size());
    for (int faction = 0; faction < count_of(state.factions); ++faction) {
        full[faction] = full_strength(state, faction);
    }
    for (Region& region : state.regions) {
        const double most = full_garrison(tuning, region);
        region.garrison = std::min(most, region.garrison + most * tuning.garrison_recovery);
        for (Unit& unit : region.units) {
            if (unit.owner == region.owner && unit.strength < full[unit.owner]) {
                unit.strength = std::min(full[unit.owner], unit.strength + full[unit.owner] * tuning.unit_recovery);
            }
        }
    }
}

} // namespace entente::sandbox
