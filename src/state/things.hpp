// Adding things, and what all kinds of thing share.
#pragma once

#include "state/transaction.hpp"

namespace entente::state {

/// Each throws a `Refusal` for a bad name, a key that is taken, or one thing too many.
Thing add_thing(Transaction& world, Kind kind, const std::string& name, std::uint64_t key);
void rename_thing(Transaction& world, Thing thing, const std::string& name);
/// Adds whatever knowledge the ruleset names and the world lacks.
void add_named_knowledge(Transaction& world);

/// Every trait follows it. None gives the defaults.
void set_personality(Transaction& world, Faction faction, double personality);
/// What a faction's trait is if nobody has set it.
double inborn(const View& world, std::size_t column, Faction faction);

/// It no longer exists for rules, and is removed once no scene runs.
bool drop_entity(Transaction& world, const rules::EntityKind& kind, double entity);

} // namespace entente::state
