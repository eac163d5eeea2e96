// Setting up the board, and adding everything on it to the world.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

State set_up(const Setup& setup, std::uint64_t seed, Bridge& bridge);
/// Gives the world the scenario's settings, the board's knowledge, and the factions with their opinions.
void seat_factions(State& state, Bridge& bridge, const Scenario& scenario);

} // namespace entente::sandbox
