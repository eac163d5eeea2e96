// Saves and the state hash. Both are keyed by name, so neither depends on the order of a ruleset's declarations.
#pragma once

#include "engine/natives.hpp"

namespace entente::engine {

constexpr int save_version = 2;

std::string save_game(const View& world);
std::uint64_t hash_game(const View& world);
/// Fills a world that has no things yet. Throws a `Refusal` if the save is damaged; gives what had to be dropped.
std::vector<Diagnostic> load_game(Transaction& world, std::string_view save);

} // namespace entente::engine
