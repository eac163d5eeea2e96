// Carrying out what the factions have agreed.
#pragma once

#include "game/bridge.hpp"

#include <functional>

namespace entente::sandbox {

/// Confirms the order and carries it out if the game can honour it, and otherwise rejects it.
void carry_out(State& state, Bridge& bridge, const Order& order);

using OrderHandler = std::function<void(State&, Bridge&, const Order&)>;
/// Handles each pending order, and those that confirming it gives rise to.
void carry_out_orders(State& state, Bridge& bridge, const OrderHandler& handle = carry_out);

} // namespace entente::sandbox
