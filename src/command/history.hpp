// Sliding windows and peaks: what a number has been for one faction, so that rules can tell a blow from a bad day.
#pragma once

#include "state/transaction.hpp"

namespace entente::command {

using state::Transaction;
using state::View;

/// Notes the value at this tick, and forgets what no window of `keep` ticks can see.
void observe(Transaction& world, FactionId faction, const std::string& series, double value, Tick keep);

/// The highest value that held at `since` or later.
double peak_since(const state::History& history, Tick since);
/// The sum of all falls after `since`. A rise does not make up for one.
double loss_since(const state::History& history, Tick since);

std::vector<std::string> audit_histories(const View& world);

} // namespace entente::command
