// From JSON to a Scenario, without looking at its ruleset.
#pragma once

#include "scenario/json.hpp"
#include "scenario/scenario.hpp"

namespace entente::sandbox {

constexpr int most_factions = 1000;
constexpr Tick most_ticks = 1'000'000'000;

/// Reads as much as it can; the scenario is fit to play only if no error was added to `mistakes`.
Scenario read_scenario(const JsonNode& root, Mistakes& mistakes);

} // namespace entente::sandbox
