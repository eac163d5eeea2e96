// What the court game keeps beside the board.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// One for each faction.
struct Court {
    std::string government = "despotism";
    std::vector<std::string> wonders{}; ///< Each by the name of its fact.
    std::vector<int> embassies{};       ///< The factions with which it has one.
    double nukes = 0;                   ///< The fraction is the next one, still being built.
};

using Courts = std::vector<Court>;

/// Whether the faction knows the scenario's knowledge of that name.
bool knows(const State& state, int faction, std::string_view name);
/// Whether the ruleset counts it as a player, and not as a rival.
bool is_player(const State& state, const Bridge& bridge, int faction);
/// Sets a fact or a piece of state, if the ruleset declares it.
void tell(Bridge& bridge, Scope scope, const Subject& subject, std::string_view name, const Value& value);

} // namespace entente::sandbox
