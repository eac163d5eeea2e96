// The search for a deal that a faction would accept. The ruleset values deals and names what may be added.
#pragma once

#include "diplomacy/deals.hpp"

namespace entente::diplomacy {

/// `asked`, with the least added or, failing that, the least taken out of what `judge` must give. Empty if nothing
/// legal would be accepted.
Terms what_would_work(Lens& world, double judge, double proposer, const Terms& asked);

} // namespace entente::diplomacy
