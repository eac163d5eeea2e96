// A part of a realm breaks away.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// Carries out `split_faction`. The new faction is named after its first holding, and knows what the old one knew.
void secede(State& state, Bridge& bridge, const Order& order);

} // namespace entente::sandbox
