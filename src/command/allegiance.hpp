// Changes of owner that no deal brings about, and the fall of a faction. Each is an order that the host confirms.
#pragma once

#include "command/directives.hpp"

namespace entente::command {

/// With no faction, the unit is cast out.
Bar order_enlistment(Lens& world, double faction, double unit);
Bar order_reclaiming(Lens& world, double faction, double holding);
Bar order_disbanding(Lens& world, double faction);

bool is_allegiance_order(std::string_view key);
/// Moves the world's own copy, if the confirmed order is one of these.
void complete_order(Lens& world, const Order& order);

} // namespace entente::command
