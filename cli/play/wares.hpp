// What one side can put into a deal, and the words for it.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

/// Such as `50 gold`, `5 gold for 10 turns`, `Writing`, `peace` or `war on Gaul`. It may yet be illegal.
Item item_meant(const Seat& seat, FactionId giver, FactionId taker, std::string_view typed);
void show_wares(const Seat& seat, FactionId giver, FactionId taker);

} // namespace entente::cli::play
