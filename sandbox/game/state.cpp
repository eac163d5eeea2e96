#include "game/state.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

template <class T, class IdType> int index_by(const std::vector<T>& things, IdType T::*member, IdType id) {
    const auto found = std::find_if(things.begin(), things.end(), [&](const T& thing) { return thing.*member == id; });
    return found != things.end() ? static_cast<int>(found - things.begin()) : none;
}

} // namespace

std::vector<int> turn_order(const State& state) {
    std::vector<int> order;
    for (int faction = 0; faction < count_of(state.factions); ++faction) {
        if (state.factions[faction].in_play) {
            order.push_back(faction);
        }
    }
    if (!order.empty()) {
        std::rotate(order.begin(), order.begin() + static_cast<int>(state.turn % count_of(order)), order.end());
    }
    return order;
}

std::vector<Assets> count_assets(const State& state) {
    std::vector<Assets> assets(state.factions.size());
    for (const Region& region : state.regions) {
        if (region.owner != none) {
            ++assets[region.owner].holdings;
            assets[region.owner].worth += region.worth;
        }
        for (const Unit& unit : region.units) {
            if (unit.owner != none) {
                ++assets[unit.owner].units;
                assets[unit.owner].strength += unit.strength;
            }
        }
    }
    return assets;
}

std::vector<int> regions_of(const State& state, int faction) {
    std::vector<int> owned;
    for (int region = 0; region < count_of(state.regions); ++region) {
        if (state.regions[region].owner == faction) {
            owned.push_back(region);
        }
    }
    return owned;
}

double strength_in(const Region& region, int faction) {
    double strength = 0;
    for (const Unit& unit : region.units) {
        strength += unit.owner == faction ? unit.strength : 0;
    }
    return strength;
}

double advancement(const State& state, int faction, Boon boon) {
    int known = 0;
    for (int i = 0; i < count_of(state.knowledge); ++i) {
        known += state.knowledge[i].boon == boon && state.factions[faction].knows[i] ? 1 : 0;
    }
    return 1 + known * state.tuning.knowledge_effect;
}

int index_of(const State& state, FactionId id) {
    return index_by(state.factions, &Faction::id, id);
}

int index_of(const State& state, HoldingId id) {
    return index_by(state.regions, &Region::holding, id);
}

int index_of(const State& state, KnowledgeId id) {
    return index_by(state.knowledge, &Knowledge::id, id);
}

} // namespace entente::sandbox
