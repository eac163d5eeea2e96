// Battles, conquest, and the fall of a faction.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// The strength of its garrison and its owner's units, with the defender's edge.
double defence_of(const State& state, const Region& region);

/// One turn of battle by the units whose step is `target`, if they have the odds. The region changes hands when its
/// last defender falls.
void assault(State& state, Bridge& bridge, int faction, int target);

/// Takes each faction that has no holding left out of the game.
void remove_fallen(State& state, Bridge& bridge);

} // namespace entente::sandbox
