// Changes of owner that no deal brings about, and the birth and fall of a faction. Each is an order for the host.
#pragma once

#include "command/directives.hpp"

namespace entente::command {

/// With no faction, the unit is cast out.
Bar order_enlistment(Transaction& world, Faction faction, Unit unit);
Bar order_reclaiming(Transaction& world, Faction faction, state::Holding holding);
Bar order_disbanding(Transaction& world, Faction faction);
Bar order_waking(Transaction& world, Faction faction);
/// The new faction takes those holdings and units from `parent`, if it has one.
Bar order_founding(Transaction& world, Faction parent, double personality, std::span<const double> holdings,
                   std::span<const double> units);

bool is_allegiance_order(std::string_view key);
/// Moves the world's own copy, if the confirmed order is one of these.
void complete_order(Transaction& world, const Order& order);

} // namespace entente::command
