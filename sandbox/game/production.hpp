// Spending: a share of the treasury goes each turn on troops, and on making holdings worth more.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

void produce(State& state, Bridge& bridge, int faction, const Assets& assets);

/// A new unit at full strength, unpaid for.
void raise_unit(State& state, Bridge& bridge, int faction, int region);

double full_garrison(const Tuning& tuning, const Region& region);

/// Garrisons regain strength, and so do units in their own territory.
void recover(State& state);

} // namespace entente::sandbox
