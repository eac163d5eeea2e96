// Setting up the board, and adding everything on it to the world.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

State set_up(const Setup& setup, std::uint64_t seed, Bridge& bridge);

} // namespace entente::sandbox
