// The game's own military AI. Entente says whom a faction fights and what it fears; this says where its units go.
#pragma once

#include "game/borders.hpp"

namespace entente::sandbox {

/// Sets the `step` of the faction's units, and its `targets`. In order: defend what is threatened, take what is free,
/// attack the enemy, and guard the borders.
void plan_moves(State& state, const Bridge& bridge, Borders& borders, int faction);

} // namespace entente::sandbox
