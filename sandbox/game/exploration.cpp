#include "game/exploration.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

void look_around(State& state, int faction) {
    std::vector<bool>& charted = state.factions[faction].charted;
    for (int i = 0; i < count_of(state.regions); ++i) {
        const Region& region = state.regions[i];
        if (region.owner == faction || strength_in(region, faction) > 0) {
            charted[i] = true;
            for (const int link : region.links) {
                charted[link] = true;
            }
        }
    }
}

void send_travellers(State& state, Faction& us, const Assets& assets) {
    us.charting_progress += state.tuning.exploration + state.tuning.exploration_per_holding * assets.holdings;
    while (us.charting_progress >= 1) {
        std::vector<int> frontier;
        for (int i = 0; i < count_of(state.regions); ++i) {
            const std::vector<int>& links = state.regions[i].links;
            if (!us.charted[i] && std::any_of(links.begin(), links.end(), [&](int link) { return us.charted[link]; })) {
                frontier.push_back(i);
            }
        }
        if (frontier.empty()) {
            us.charting_progress = 0;
            return;
        }
        us.charted[state.random.pick(frontier)] = true;
        us.charting_progress -= 1;
    }
}

void meet_neighbours(State& state, Bridge& bridge, int faction) {
    Faction& us = state.factions[faction];
    std::vector<bool> found(state.factions.size());
    for (int i = 0; i < count_of(state.regions); ++i) {
        if (us.charted[i] && state.regions[i].owner != none) {
            found[state.regions[i].owner] = true;
        }
    }
    for (int other = 0; other < count_of(state.factions); ++other) {
        Faction& them = state.factions[other];
        if (other == faction || !them.in_play || us.ties[other].met) {
            continue;
        }
        // A ruleset can introduce two factions before the map does.
        if (found[other] && !bridge.world().has_met(us.id, them.id)) {
            bridge.expect(bridge.world().report("contact", {us.id, them.id}));
        }
        us.ties[other].met = them.ties[faction].met = bridge.world().has_met(us.id, them.id);
    }
}

} // namespace

void explore(State& state, Bridge& bridge, int faction, const Assets& assets) {
    Faction& us = state.factions[faction];
    if (std::find(us.charted.begin(), us.charted.end(), false) != us.charted.end()) {
        look_around(state, faction);
        send_travellers(state, us, assets);
    }
    meet_neighbours(state, bridge, faction);
}

} // namespace entente::sandbox
