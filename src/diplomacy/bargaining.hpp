// The search for a deal that a faction would accept. The ruleset values deals and names what may be added.
#pragma once

#include "diplomacy/legality.hpp"

namespace entente::diplomacy {

/// `asked`, with the least added or, failing that, the least taken out of what `judge` must give. Empty if nothing
/// legal would be accepted.
Terms sweetened(const View& world, Faction judge, Faction proposer, const Terms& asked);
/// The ruleset's `counter_offer`, if `asked` is legal and that is too.
Terms what_would_work(const View& world, Faction judge, Faction proposer, const Terms& asked);

} // namespace entente::diplomacy
