// Orders that wait for the host, what they reserve, and instalments and debts.
#pragma once

#include "diplomacy/legality.hpp"

namespace entente::diplomacy {

/// A faction's stock, less what pending orders have reserved.
double available(const View& world, Faction faction, std::size_t good);
void move_goods(Transaction& world, Faction from, Faction to, std::size_t good, double amount);

/// Settles a legal deal: at once if the host has nothing to carry out, and otherwise when it confirms the order.
void sign_deal(Transaction& world, Faction proposer, Faction other, const Terms& terms);
void place_order(Transaction& world, Order order);

Bar repay_bar(const View& world, Faction debtor, Faction creditor, std::size_t good, double amount);
void repay(Transaction& world, Faction debtor, Faction creditor, std::size_t good, double amount);

/// Refuses, and leaves the order pending, if it has ceased to be legal.
Bar confirm_order(Transaction& world, std::uint64_t id);
void reject_order(Transaction& world, std::uint64_t id);
/// Cancels the orders that can no longer be carried out.
void cancel_dead_orders(Transaction& world);
void cancel_orders_about(Transaction& world, Thing removed);

void pay_instalments(Transaction& world, Tick elapsed);
/// Does to the pair's instalments what the ruleset says that a war does.
void stop_instalments(Transaction& world, Faction declarer, Faction target);

} // namespace entente::diplomacy
