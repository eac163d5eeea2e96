#include "court/census.hpp"

#include "game/fact_table.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace entente::sandbox {
namespace {

void count_nations(const State& state, Bridge& bridge, const Courts& courts) {
    const Tuning& tuning = state.tuning;
    const std::vector<Assets> assets = count_assets(state);
    FactTable<int> nations(bridge, Scope::faction);
    for (const int us : turn_order(state)) {
        const FactionId id = state.factions[us].id;
        nations.add(id, us);
        tell(bridge, Scope::faction, id, "monarchy_unlocked", knows(state, us, "Monarchy"));
        tell(bridge, Scope::faction, id, "republic_unlocked", knows(state, us, "The Republic"));
        tell(bridge, Scope::faction, id, "communism_unlocked", knows(state, us, "Communism"));
    }
    const auto spare_support = [&](int us, double per_worth) {
        return std::floor(assets[us].worth * per_worth) - assets[us].units;
    };
    nations.publish("towns", [&](int us) { return assets[us].holdings; });
    nations.publish("nukes", [&](int us) { return std::floor(courts[us].nukes); });
    nations.publish("citizens", [&](int us) { return std::floor(assets[us].worth); });
    nations.publish("unit_cost", [&](int us) { return assets[us].units * tuning.unit_cost; });
    nations.publish("troops_over_support", [&](int us) { return -spare_support(us, tuning.support_per_worth); });
    nations.publish("republic_margin", [&](int us) { return spare_support(us, tuning.republic_support_per_worth); });
    nations.publish("advance_count", [&](int us) {
        const std::vector<bool>& known = state.factions[us].knows;
        return static_cast<double>(std::count(known.begin(), known.end(), true));
    });
}

/// The rules weigh armies by land mass, so the first region of each carries the totals of it all.
void count_land_masses(const State& state, Bridge& bridge) {
    struct Presence {
        double strength = 0;
        int towns = 0;
    };
    std::map<int, std::vector<const Region*>> land_masses;
    for (const Region& region : state.regions) {
        land_masses[region.land_mass].push_back(&region);
    }
    FactTable<Presence> presences(bridge, Scope::faction_in_region);
    for (const int us : turn_order(state)) {
        for (const auto& [number, regions] : land_masses) {
            Presence presence;
            for (const Region* region : regions) {
                presence.strength += strength_in(*region, us);
                presence.towns += region->owner == us ? 1 : 0;
            }
            presences.add({state.factions[us].id, regions.front()->id}, presence);
        }
    }
    // A unit here attacks as well as it defends.
    presences.publish("attack", [](const Presence& presence) { return std::round(presence.strength); });
    presences.publish("defence", [](const Presence& presence) { return std::round(presence.strength); });
    presences.publish("towns", [](const Presence& presence) { return presence.towns; });
}

void value_advances(const State& state, Bridge& bridge) {
    FactTable<double> values(bridge, Scope::faction_with_knowledge);
    for (const int us : turn_order(state)) {
        for (const Knowledge& knowledge : state.knowledge) {
            values.add({state.factions[us].id, knowledge.id}, knowledge.cost);
        }
    }
    values.publish("advance_value", [](double cost) { return cost; });
}

} // namespace

void publish_census(const State& state, Bridge& bridge, const Courts& courts) {
    const auto first = std::find_if(state.factions.begin(), state.factions.end(),
                                    [](const Faction& faction) { return faction.in_play; });
    tell(bridge, Scope::world, {}, "stand_in", first == state.factions.end() ? FactionId{} : first->id);
    count_nations(state, bridge, courts);
    count_land_masses(state, bridge);
    if (state.turn == 0) {
        value_advances(state, bridge);
    }
}

} // namespace entente::sandbox
