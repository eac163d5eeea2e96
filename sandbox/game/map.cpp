#include "game/map.hpp"

#include "game/map_generator.hpp"

#include <algorithm>
#include <map>

namespace entente::sandbox {

std::vector<Region> make_map(const Scenario& scenario, Random& random) {
    if (scenario.regions.empty()) {
        return generate_map(scenario, random);
    }
    std::map<std::string, int> factions;
    for (int i = 0; i < count_of(scenario.factions); ++i) {
        factions[scenario.factions[i].name] = i;
    }
    std::map<std::string, int> index;
    std::vector<Region> regions;
    for (const Scenario::Region& listed : scenario.regions) {
        index[listed.name] = count_of(regions);
        regions.push_back({.name = listed.name,
                           .x = listed.x,
                           .y = listed.y,
                           .owner = listed.owner.empty() ? none : factions[listed.owner],
                           .worth = listed.worth > 0 ? listed.worth : scenario.tuning.region_worth});
    }
    for (const Scenario::Region& listed : scenario.regions) {
        for (const std::string& other : listed.links) {
            link_regions(regions, index[listed.name], index[other]);
        }
    }
    return regions;
}

void link_regions(std::vector<Region>& regions, int one, int other) {
    std::vector<int>& links = regions[one].links;
    if (std::find(links.begin(), links.end(), other) == links.end()) {
        links.push_back(other);
        regions[other].links.push_back(one);
    }
}

std::vector<int> jumps_from(const std::vector<Region>& regions, const std::vector<int>& sources) {
    const int unreached = count_of(regions);
    std::vector<int> jumps(regions.size(), unreached);
    std::vector<int> queue = sources;
    for (const int source : sources) {
        jumps[source] = 0;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int here = queue[next];
        for (const int there : regions[here].links) {
            if (jumps[there] == unreached) {
                jumps[there] = jumps[here] + 1;
                queue.push_back(there);
            }
        }
    }
    return jumps;
}

void survey_borders(State& state) {
    if (!std::exchange(state.borders_moved, false)) {
        return;
    }
    for (int us = 0; us < count_of(state.factions); ++us) {
        std::vector<Tie>& ties = state.factions[us].ties;
        for (Tie& tie : ties) {
            tie.border = 0;
            tie.distance = count_of(state.regions);
        }
        const std::vector<int> jumps = jumps_from(state.regions, regions_of(state, us));
        for (int i = 0; i < count_of(state.regions); ++i) {
            const Region& region = state.regions[i];
            if (region.owner == none || region.owner == us) {
                continue;
            }
            Tie& tie = ties[region.owner];
            tie.distance = std::min(tie.distance, jumps[i]);
            for (const int link : region.links) {
                tie.border += jumps[link] == 0 ? 1 : 0;
            }
        }
    }
}

} // namespace entente::sandbox
