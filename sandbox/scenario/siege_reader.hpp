#pragma once

#include "scenario/mistakes.hpp"
#include "scenario/scenario.hpp"

namespace entente::sandbox {

/// Reads a scenario's "siege", once its factions and regions are known.
SiegePlan read_siege_plan(const JsonNode& node, const Scenario& scenario, Diagnostics& mistakes);

} // namespace entente::sandbox
