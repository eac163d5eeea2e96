// What neighbours take amiss, and how the game holds a faction to its promise to stop.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// Tells the world of each neighbour of a region that the faction has just settled.
void report_settling(const State& state, Bridge& bridge, int faction, const Region& region);
void publish_troops_near(const State& state, Bridge& bridge);

/// For each region, whether it adjoins the land of one of whom `rule(faction, them)` says no.
std::vector<bool> regions_promised_away(const State& state, const Bridge& bridge, int faction, std::string_view rule);

} // namespace entente::sandbox
