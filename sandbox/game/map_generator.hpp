// Land masses of hexagonal regions, joined in a ring by sea links.
#pragma once

#include "game/state.hpp"

namespace entente::sandbox {

/// Each land mass has the same room for each faction on it, and the dice say who starts where.
std::vector<Region> generate_map(const Scenario& scenario, Random& random);

} // namespace entente::sandbox
