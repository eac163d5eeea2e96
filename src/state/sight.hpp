// Who knows what.
#pragma once

#include "state/view.hpp"

namespace entente::state {

/// The cell as those eyes see it. What they may not know is at its default.
double seen(const View& world, lang::Eyes eyes, const Cell& cell);
/// Whether the cell is a secret, and the observer is neither in on it nor has been told anything.
bool is_kept_from(const View& world, Faction observer, const Cell& cell);
/// Whether the viewer has met the faction, or the thing's owner; and has learnt of it, if it is a secret entity.
bool knows_of(const View& world, Faction viewer, lang::Type type, double thing);

/// Leaves out of lists what the viewer does not know of, and elsewhere puts the name `stranger` in its place.
void redact(const View& world, Faction viewer, Value& value);
void redact(const View& world, Faction viewer, Args& args);
void redact(const View& world, Faction viewer, std::vector<Reason>& reasons);

} // namespace entente::state
