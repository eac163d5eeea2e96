// What a faction could do, and what it could put in a deal: all that a screen builds its menus from.
#pragma once

#include "diplomacy/legality.hpp"
#include "engine/natives.hpp"

namespace entente::engine {

/// With no `other`, toward anyone or nobody.
std::vector<Action> actions_of(const View& world, Faction issuer, Faction other);
/// Nothing, if the ruleset has no such action.
Bar action_bar(const View& world, std::string_view name, std::span<const double> arguments);
/// Throws a `Refusal` unless it is allowed, and otherwise queues its scene.
void take_action(Transaction& world, Faction issuer, const std::string& name, Faction other, const Args& args);

std::vector<Ware> wares_of(const View& world, Faction giver, Faction taker, Faction viewer);
/// The items that rulesets declare, with every choice of arguments. A number is the most that it can be, or none.
diplomacy::Terms own_wares(const View& world, Faction giver, Faction taker);

bool needs_no_consent(const View& world, Faction proposer, const diplomacy::Terms& terms);
Bar proposal_bar(const View& world, Faction proposer, Faction other, const diplomacy::Terms& terms);

} // namespace entente::engine
