#include "command/muster.hpp"

#include <cmath>

namespace entente::command {

Point position_of(const View& world, Kind kind, double thing) {
    const auto& columns = kind == Kind::unit ? world.columns.unit : world.columns.holding;
    return {world.read(columns.x, thing), world.read(columns.y, thing)};
}

Point mean_position(const View& world, std::span<const double> units) {
    if (units.empty()) {
        return {lang::none, lang::none};
    }
    Point total;
    for (const double unit : units) {
        const Point at = position_of(world, Kind::unit, unit);
        total = {lang::saturate(total.x + at.x), lang::saturate(total.y + at.y)};
    }
    const auto count = static_cast<double>(units.size());
    return {total.x / count, total.y / count};
}

double distance_between(Point one, Point other) {
    // Not `hypot`, whose last bit differs between platforms.
    const double across = one.x - other.x;
    const double down = one.y - other.y;
    return lang::saturate(lang::square_root(across * across + down * down));
}

double nearest_to(const View& world, Kind kind, std::span<const double> things, Point point) {
    double nearest = lang::none;
    double least = INFINITY;
    for (const double thing : things) {
        if (const double distance = distance_between(position_of(world, kind, thing), point); distance < least) {
            nearest = thing;
            least = distance;
        }
    }
    return nearest;
}

} // namespace entente::command
