#include "game/combat.hpp"

#include "game/provocations.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

/// Deals `damage` to one unit after another, and gives how much of it they took.
double wound(const std::vector<Unit*>& units, double damage) {
    double taken = 0;
    for (Unit* unit : units) {
        const double share = std::clamp(damage - taken, 0.0, unit->strength);
        unit->strength -= share;
        taken += share;
    }
    return taken;
}

void bury_dead(Region& region, Bridge& bridge) {
    for (const Unit& unit : region.units) {
        if (unit.strength <= 0) {
            bridge.expect(bridge.world().remove(unit.id));
        }
    }
    std::erase_if(region.units, [](const Unit& unit) { return unit.strength <= 0; });
}

void conquer(State& state, Bridge& bridge, int faction, Region& region) {
    const FactionId taker = state.factions[faction].id;
    const int loser = std::exchange(region.owner, faction);
    state.borders_moved = true;
    bridge.expect(bridge.world().set(region.holding, "owner", taker));

    Event news{.type = "region_settled", .from = taker, .args = {{"holding", region.holding}}};
    if (loser != none) {
        region.worth = std::max(1.0, region.worth * (1 - state.tuning.plunder));
        news.type = "region_taken";
        news.to = state.factions[loser].id;
        bridge.report("conquest", {taker, news.to, region.holding});
    } else {
        report_settling(state, bridge, faction, region);
    }
    bridge.announce(std::move(news));
}

void remove_faction(State& state, Bridge& bridge, int faction) {
    for (Region& region : state.regions) {
        for (Unit& unit : region.units) {
            unit.strength = unit.owner == faction ? 0 : unit.strength;
        }
        bury_dead(region, bridge);
    }
    for (Faction& other : state.factions) {
        other.ties[faction] = {};
    }
    state.factions[faction].in_play = false;
    // One that has resigned is gone from the world already.
    if (bridge.world().exists(state.factions[faction].id)) {
        bridge.expect(bridge.world().remove(state.factions[faction].id));
    }
}

} // namespace

double defence_of(const State& state, const Region& region) {
    return (region.garrison + strength_in(region, region.owner)) * state.tuning.defender_edge;
}

void assault(State& state, Bridge& bridge, int faction, int target) {
    const Tuning& tuning = state.tuning;
    Region& region = state.regions[target];

    std::vector<Unit*> attackers;
    double attack = 0;
    for (const int link : region.links) {
        for (Unit& unit : state.regions[link].units) {
            if (unit.owner == faction && unit.step == target) {
                attackers.push_back(&unit);
                attack += unit.strength;
            }
        }
    }
    const double defence = defence_of(state, region);
    if (attackers.empty() || attack < defence * tuning.attack_odds) {
        return;
    }

    std::vector<Unit*> defenders;
    for (Unit& unit : region.units) {
        if (unit.owner == region.owner) {
            defenders.push_back(&unit);
        }
    }
    const double dealt = attack * tuning.lethality * state.random.around_one(tuning.luck);
    const double attacker_losses = wound(attackers, defence * tuning.lethality * state.random.around_one(tuning.luck));
    const double unit_losses = wound(defenders, dealt);
    const double garrison_losses = std::clamp(dealt - unit_losses, 0.0, region.garrison);
    region.garrison -= garrison_losses;

    bury_dead(region, bridge);
    for (const int link : region.links) {
        bury_dead(state.regions[link], bridge);
    }
    if (region.owner != none) {
        bridge.report("battle", {state.factions[faction].id, state.factions[region.owner].id, attacker_losses,
                                 unit_losses + garrison_losses});
    }
    if (defence_of(state, region) <= 0 && attacker_losses < attack) {
        conquer(state, bridge, faction, region);
    }
}

void remove_fallen(State& state, Bridge& bridge) {
    const std::vector<Assets> assets = count_assets(state);
    for (int faction = 0; faction < count_of(state.factions); ++faction) {
        if (state.factions[faction].in_play && assets[faction].holdings == 0) {
            remove_faction(state, bridge, faction);
        }
    }
}

} // namespace entente::sandbox
