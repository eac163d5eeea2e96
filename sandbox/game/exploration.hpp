// Charting the map, and meeting whoever lives there.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// A faction sees what lies beside its holdings and units, and its travellers, whom no border stops, chart more.
void explore(State& state, Bridge& bridge, int faction, const Assets& assets);

} // namespace entente::sandbox
