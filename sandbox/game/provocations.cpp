#include "game/provocations.hpp"

#include "game/fact_table.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

bool adjoins(const State& state, const Region& region, int faction) {
    return std::any_of(region.links.begin(), region.links.end(),
                       [&](int link) { return state.regions[link].owner == faction; });
}

} // namespace

void report_settling(const State& state, Bridge& bridge, int faction, const Region& region) {
    for (int them = 0; them < count_of(state.factions); ++them) {
        if (state.factions[faction].ties[them].met && adjoins(state, region, them)) {
            bridge.report("settled_near", {state.factions[faction].id, state.factions[them].id});
        }
    }
}

void publish_troops_near(const State& state, Bridge& bridge) {
    if (!bridge.reads(Scope::pair, "troops_near")) {
        return;
    }
    FactTable<std::pair<int, int>> pairs(bridge, Scope::pair);
    for (int us = 0; us < count_of(state.factions); ++us) {
        for (int them = 0; state.factions[us].in_play && them < count_of(state.factions); ++them) {
            if (state.factions[us].ties[them].met) {
                pairs.add({state.factions[us].id, state.factions[them].id}, {us, them});
            }
        }
    }
    pairs.publish("troops_near", [&](std::pair<int, int> pair) {
        double strength = 0;
        for (const Region& region : state.regions) {
            strength += adjoins(state, region, pair.second) ? strength_in(region, pair.first) : 0;
        }
        return strength;
    });
}

std::vector<bool> regions_promised_away(const State& state, const Bridge& bridge, int faction, std::string_view rule) {
    std::vector<bool> promised(state.regions.size());
    const Faction& us = state.factions[faction];
    for (int them = 0; them < count_of(state.factions); ++them) {
        if (!us.ties[them].met || bridge.ask(rule, {us.id, state.factions[them].id}).value_or(true).boolean()) {
            continue;
        }
        for (std::size_t i = 0; i < promised.size(); ++i) {
            promised[i] = promised[i] || adjoins(state, state.regions[i], them);
        }
    }
    return promised;
}

} // namespace entente::sandbox
