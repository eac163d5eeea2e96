// Knowledge: what there is to learn, and learning it.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// The scenario's knowledge and all that the ruleset names, cheapest first.
std::vector<Knowledge> list_knowledge(const Setup& setup);

/// For one turn, without any treaty's bonus.
double own_research(const State& state, int faction, const Assets& assets);
double diplomacy_skill(const State& state, int faction);

void do_research(State& state, Bridge& bridge, int faction, const Assets& assets);

} // namespace entente::sandbox
