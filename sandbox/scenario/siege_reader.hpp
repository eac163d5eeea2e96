#pragma once

#include "scenario/json.hpp"
#include "scenario/scenario.hpp"

namespace entente::sandbox {

/// Reads a scenario's "siege", once its factions and regions are known.
SiegePlan read_siege_plan(const JsonNode& node, const Scenario& scenario, Mistakes& mistakes);

} // namespace entente::sandbox
