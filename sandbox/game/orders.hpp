// Carrying out what the factions have agreed.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// Confirms and carries out each pending order that the game can honour, and rejects the others.
void carry_out_orders(State& state, Bridge& bridge);

} // namespace entente::sandbox
