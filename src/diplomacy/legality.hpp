// Whether an item, a deal or an action is legal.
#pragma once

#include "diplomacy/deals.hpp"

namespace entente::diplomacy {

Bar amount_bar(double amount);
Bar cannot_afford(const View& world, Faction payer, std::size_t good, double has, double amount);
Bar purse_bar(const View& world, Faction payer, std::size_t good, double amount);
/// An action's or an item's own guards, and whether each argument is among its choices.
Bar deed_bar(const View& world, const rules::Deed& deed, std::span<const lang::Variable> parameters,
             std::span<const double> arguments);
/// All that can be said against one item, whatever else is in the deal.
Bar item_bar(const View& world, const Term& term);

Bar deal_bar(const View& world, const Terms& terms);
/// The same, and the deal is between these two.
Bar deal_bar(const View& world, Faction one, Faction other, const Terms& terms);
/// For a deal that is pending already, and so has its own reservations.
Bar pending_deal_bar(const View& world, const Terms& terms);

} // namespace entente::diplomacy
