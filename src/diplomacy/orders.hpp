// Orders that wait for the host, what they reserve, and instalments and debts.
#pragma once

#include "diplomacy/deals.hpp"

namespace entente::diplomacy {

/// A faction's stock, less what pending orders have reserved.
double available(Lens& world, double faction, std::size_t good);
Terms pending_terms(Lens& world);
void move_goods(Lens& world, double from, double to, std::size_t good, double amount);

/// Settles a legal deal: at once if the host has nothing to carry out, and otherwise when it confirms the order.
void sign_deal(Lens& world, double proposer, double other, const Terms& terms);
void place_order(Lens& world, Order order);

Bar repay_bar(Lens& world, double debtor, double creditor, std::size_t good, double amount);
void repay(Lens& world, double debtor, double creditor, std::size_t good, double amount);

/// Refuses, and leaves the order pending, if it has ceased to be legal.
Bar confirm_order(Lens& world, std::uint64_t id);
Bar reject_order(Lens& world, std::uint64_t id);
/// Cancels the orders that can no longer be carried out, or that refer to `removed`.
void cancel_dead_orders(Lens& world, Thing removed = {});

void pay_instalments(Lens& world, Tick elapsed);
/// War ends the pair's instalments. What the attacker had yet to pay becomes a debt.
void stop_instalments(Lens& world, double attacker, double target);

} // namespace entente::diplomacy
