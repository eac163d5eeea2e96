// Treaties: what each is, what each side would get, and what bars it.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

/// The treaties that we hold with `them`, under the names of our side.
std::vector<std::string> treaties_with(const Seat& seat, FactionId them);
/// A deal's treaty from our side, with its description and gains.
std::string pact_in_full(const Seat& seat, const Item& pact);

void show_treaties(const Seat& seat, FactionId them);
void show_treaties_in_force(const Seat& seat);
/// `typed` is `TREATY with RIVAL`, or the rival alone if there is only one treaty.
void cancel_treaty(const Seat& seat, std::string_view typed);

} // namespace entente::cli::play
