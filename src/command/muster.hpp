// Muster points: where a body of units stands, and what is near a point.
#pragma once

#include "state/transaction.hpp"

namespace entente::command {

using state::View;

struct Point {
    double x = 0;
    double y = 0;
};

/// `kind` is that of a unit or a holding.
Point position_of(const View& world, Kind kind, double thing);
/// Both parts are none if there are no units.
Point mean_position(const View& world, std::span<const double> units);
double distance_between(Point one, Point other);
/// The first of equals, or none if there are no things.
double nearest_to(const View& world, Kind kind, std::span<const double> things, Point point);

} // namespace entente::command
