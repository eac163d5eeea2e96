// Telling Entente what is true.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// Writes every fact that changes from turn to turn, a column at a time.
void publish_facts(const State& state, Bridge& bridge);

} // namespace entente::sandbox
