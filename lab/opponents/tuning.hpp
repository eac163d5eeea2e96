// Searches for the temper that does best against a ruleset, by the cross-entropy method.
#pragma once

#include "opponents/temper.hpp"
#include "scenario/scenario.hpp"
#include "workers.hpp"

namespace entente::lab {

/// In each game the ruleset has every other seat, and each of the rest has a temper drawn at random. The draws of each
/// generation centre on the tempers that ended with most holdings in the last.
Temper tune(const sandbox::Setup& setup, std::uint64_t first_seed, std::uint64_t games, unsigned threads,
            const Progress& progress);

} // namespace entente::lab
