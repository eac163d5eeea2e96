// The land game's side of an emergency.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// As `carry_out`, and also razes, disbands and marches as an emergency's orders say, and splits a faction.
void carry_out_on_land(State& state, Bridge& bridge, const Order& order);
/// Carries out `raze_holdings`. A region cannot be destroyed, only left worthless to whoever takes it.
void raze(State& state, Bridge& bridge, const Order& order);
/// The region at which the ruleset keeps the faction's units, or `none`.
int muster_region(const State& state, const Bridge& bridge, int faction);

} // namespace entente::sandbox
