// Governments, wonders and nuclear weapons, and the orders that a ruler gives at home.
#pragma once

#include "court/court.hpp"

namespace entente::sandbox {

/// One turn of each realm: what its government adds to its income, what it builds, and whether it arms.
void run_realms(State& state, Bridge& bridge, Courts& courts);

/// Carries out `change_government` and `withdraw_units`, and any other order as the land game does.
void carry_out_at_court(State& state, Bridge& bridge, Courts& courts, const Order& order);

} // namespace entente::sandbox
