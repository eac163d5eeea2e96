// Meetings and embassies.
#pragma once

#include "court/court.hpp"

namespace entente::sandbox {

/// Reports a meeting if a unit of either stands in or beside a region that the other holds or has a unit in.
void report_meeting(const State& state, Bridge& bridge, int us, int them);

/// A faction that knows Writing may open an embassy with each that it has met and is not at war with.
void open_embassies(State& state, Bridge& bridge, Courts& courts, int us);

} // namespace entente::sandbox
