// One faction's move: its units attack, or walk one link.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

void move_units(State& state, Bridge& bridge, int faction);

} // namespace entente::sandbox
