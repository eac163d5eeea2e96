// The space game's own state, as JSON.
#pragma once

#include "space/space.hpp"

namespace entente::sandbox::space {

std::string to_json_text(const Space& space);
/// Refuses what does not fit the board, so that a damaged save cannot crash the game.
Result<Space> read_space(std::string_view saved, const SpaceTuning& tuning, const State& state);

} // namespace entente::sandbox::space
