#pragma once

#include "game/mode.hpp"

namespace entente::sandbox {

/// Towns, shores and units with positions, a second at a time.
std::unique_ptr<Mode> siege_game(const SiegePlan& plan);

} // namespace entente::sandbox
