// Why something may not be done.
#pragma once

#include "state/transaction.hpp"

namespace entente::diplomacy {

using lang::index_of;
using lang::is_none;
using lang::none;
using state::Faction;
using state::Holding;
using state::Transaction;
using state::Trial;
using state::Unit;
using state::View;

/// Empty if nothing stands in the way. `rulesets/core/text` words the engine's own.
using Bar = std::optional<Reason>;

Bar barred(std::string key, Args args = {});
/// With the arguments `one` and `other` first.
Bar barred(const View& world, std::string key, Faction one, Faction other, const Args& more = {});
/// Throws a `Refusal` that names the bar, if there is one.
void refuse_if(const View& world, Bar bar);

Bar dormancy_bar(const View& world, Faction faction);
/// Two different factions, neither of them dormant.
Bar pair_bar(const View& world, Faction one, Faction other);
/// The same, and they have met.
Bar contact_bar(const View& world, Faction one, Faction other);
/// Does nothing if they have met.
void meet(Transaction& world, Faction one, Faction other);

/// A rule's number as a count of ticks: whole, not negative and not absurd.
Tick ticks_of(double number);

} // namespace entente::diplomacy
