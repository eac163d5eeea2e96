// Saves and the state hash. Both are keyed by name, so neither depends on the order of a ruleset's declarations.
#pragma once

#include "engine/game.hpp"

namespace entente::engine {

constexpr int save_version = 1;

std::string save_game(Game& game);
std::uint64_t hash_game(Game& game);
/// Fills a game that has no things yet. Throws a `Refusal` if the save is damaged; gives what had to be dropped.
std::vector<Diagnostic> load_game(Game& game, std::string_view save);

} // namespace entente::engine
