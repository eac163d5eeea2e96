// Gold: from holdings, from trade routes and from treaties.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// Each of these is for one turn, without any treaty's bonus.
double trade_income(const State& state, int faction);
double road_income(const State& state, int faction);
double own_income(const State& state, int faction, const Assets& assets);

/// Runs each of the faction's routes to the best partner that diplomacy allows.
void choose_trade_routes(State& state, Bridge& bridge, int faction, const std::vector<Assets>& assets);
void collect_income(State& state, Bridge& bridge, int faction, const Assets& assets);

} // namespace entente::sandbox
