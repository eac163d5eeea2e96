// Why something may not be done.
#pragma once

#include "state/lens.hpp"

namespace entente::diplomacy {

using lang::index_of;
using lang::is_none;
using lang::none;
using state::Lens;

/// Empty if nothing stands in the way.
using Bar = std::optional<Error>;

/// Two different factions, neither of them dormant.
Bar pair_bar(Lens& world, double one, double other);
/// The same, and they have met.
Bar contact_bar(Lens& world, double one, double other);
/// Does nothing if they have met.
void meet(Lens& world, double one, double other);

/// A rule's number as a count of ticks: whole, not negative and not absurd.
Tick ticks_of(double number);

} // namespace entente::diplomacy
