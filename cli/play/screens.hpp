// What a player can look up. None of it changes the game.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

/// Our holdings, army, goods and wars, in one line.
std::string our_standing(const Seat& seat);
void show_rivals(const Seat& seat);
void show_dossier(const Seat& seat, FactionId them);
/// `typed` is a rival, to compare with us, or `RIVAL and RIVAL`.
void show_comparison(const Seat& seat, std::string_view typed);
/// The treaties and the word that a war on them would break, and what the ruleset adds.
void show_cost_of_war(const Seat& seat, FactionId them);
void show_war_preview(const Seat& seat, FactionId them);

} // namespace entente::cli::play
