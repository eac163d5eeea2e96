#include "court/envoys.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

bool approaches(const State& state, int us, int them) {
    const auto has_them = [&](const Region& region) { return region.owner == them || strength_in(region, them) > 0; };
    return std::any_of(state.regions.begin(), state.regions.end(), [&](const Region& region) {
        return strength_in(region, us) > 0 &&
               (has_them(region) || std::any_of(region.links.begin(), region.links.end(),
                                                [&](int link) { return has_them(state.regions[link]); }));
    });
}

} // namespace

void report_meeting(const State& state, Bridge& bridge, int us, int them) {
    if (approaches(state, us, them)) {
        bridge.report("meeting", {state.factions[us].id, state.factions[them].id});
    } else if (approaches(state, them, us)) {
        bridge.report("meeting", {state.factions[them].id, state.factions[us].id});
    }
}

void open_embassies(State& state, Bridge& bridge, Courts& courts, int us) {
    if (!knows(state, us, "Writing")) {
        return;
    }
    const Faction& faction = state.factions[us];
    std::vector<int>& embassies = courts[us].embassies;
    for (const int them : turn_order(state)) {
        const FactionId host = state.factions[them].id;
        if (faction.ties[them].met && std::count(embassies.begin(), embassies.end(), them) == 0 &&
            !bridge.world().at_war(faction.id, host) &&
            state.random.below(static_cast<std::size_t>(state.tuning.embassy_turns)) == 0) {
            embassies.push_back(them);
            bridge.report("embassy_opened", {faction.id, host});
        }
    }
}

} // namespace entente::sandbox
