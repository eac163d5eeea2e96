// From JSON to a Scenario, without looking at its ruleset.
#pragma once

#include "scenario/mistakes.hpp"
#include "scenario/scenario.hpp"

namespace entente::sandbox {

constexpr int most_factions = 1000;
constexpr std::size_t longest_name = 1000; ///< As a world has it.
constexpr Tick most_ticks = 1'000'000'000;

/// Reads as much as it can; the scenario is fit to play only if no error was added to `mistakes`.
Scenario read_scenario(const JsonNode& root, Diagnostics& mistakes);

} // namespace entente::sandbox
