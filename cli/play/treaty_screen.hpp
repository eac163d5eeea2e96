// Treaties: what each is, what each side would get, and what bars it.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

/// A deal's treaty from our side, with its description and gains.
std::string pact_in_full(const Seat& seat, const Item& pact);

void show_treaties(const Seat& seat, FactionId them);
void show_treaties_in_force(const Seat& seat);

} // namespace entente::cli::play
