// The facts that the court game adds to those of the land game.
#pragma once

#include "court/court.hpp"

namespace entente::sandbox {

void publish_census(const State& state, Bridge& bridge, const Courts& courts);

} // namespace entente::sandbox
