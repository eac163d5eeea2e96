// The region graph: building it, and measuring it.
#pragma once

#include "game/state.hpp"

namespace entente::sandbox {

/// The scenario's listed regions, or generated ones with a home for each faction that is not dormant.
std::vector<Region> make_map(const Scenario& scenario, Random& random);

/// Does nothing if they are linked already.
void link_regions(std::vector<Region>& regions, int one, int other);

/// For each region, the jumps to the nearest of `sources`, whatever the borders; `regions.size()` if there is no way.
std::vector<int> jumps_from(const std::vector<Region>& regions, const std::vector<int>& sources);

/// Brings each tie's border and distance up to date.
void survey_borders(State& state);

} // namespace entente::sandbox
