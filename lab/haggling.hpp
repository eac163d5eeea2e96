// Finding the best price that the other side will bear.
#pragma once

#include <functional>
#include <optional>

namespace entente::lab {

/// The least whole number of coins for which `is_taken`: below 0 if they pay, and none if our purse is too small.
std::optional<double> best_price(const std::function<bool(double coins)>& is_taken, double our_coins,
                                 double their_coins);

} // namespace entente::lab
