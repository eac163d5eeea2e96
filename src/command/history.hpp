// Sliding windows and peaks: what a number has been for one faction, so that rules can tell a blow from a bad day.
#pragma once

#include "state/lens.hpp"

namespace entente::command {

/// Notes the value at this tick, and forgets what no window of `keep` ticks can see.
void observe(state::Lens& world, FactionId faction, const std::string& series, double value, Tick keep);
void clear_history(state::State& state, FactionId faction, std::string_view series);
void remove_histories(state::State& state, FactionId faction);

/// Null until something has been observed.
const state::History* find_history(const state::State& state, FactionId faction, std::string_view series);
/// The highest value that held at `since` or later.
double peak_since(const state::History& history, Tick since);
/// The sum of all falls after `since`. A rise does not make up for one.
double loss_since(const state::History& history, Tick since);

std::vector<std::string> audit_histories(const state::Lens& world);

} // namespace entente::command
