// The game that a tool of the lab is asked to play.
#pragma once

#include "printer.hpp"

#include <entente/ruleset.hpp>

namespace entente::sandbox {
struct Setup;
} // namespace entente::sandbox

namespace entente::lab {

/// Which game to play. The same options always give the same game.
struct GameOptions {
    std::string scenario;
    std::vector<std::string> rules;
    std::uint64_t seed = 1;
    std::optional<Tick> ticks;
    std::optional<std::uint64_t> units;
    std::string language = "en";
};

/// Of the rules and the scenario's file together.
std::string fingerprint_of(const Ruleset& ruleset, const GameOptions& game);
Result<> check_language(const Ruleset& ruleset, const std::string& language);
/// Fails on a language that the ruleset lacks.
Result<sandbox::Setup> set_up_game(const GameOptions& options, Printer& warnings);

} // namespace entente::lab
