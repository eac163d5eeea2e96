#include "haggling.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace entente::lab {

/// It is sought outward from 0, since the extremes may be illegal.
std::optional<double> best_price(const std::function<bool(double coins)>& is_taken, double our_coins,
                                 double their_coins) {
    const bool is_free = is_taken(0);
    const double sign = is_free ? -1 : 1;
    const double most = is_free ? their_coins : our_coins;
    double near = 0;
    double far = std::min(most, is_free ? 1.0 : 64.0);
    while (near < most && is_taken(sign * far) == is_free) {
        near = std::exchange(far, std::min(16 * far, most));
    }
    if (near == most && !is_free) {
        return std::nullopt;
    }
    // With a vast purse, halving would never close the gap to 1.
    while (far - near > std::max(1.0, far * 0x1p-40)) {
        const double middle = std::floor((near + far) / 2);
        (is_taken(sign * middle) == is_free ? near : far) = middle;
    }
    return is_free ? -near : far;
}

} // namespace entente::lab
