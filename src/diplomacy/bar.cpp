#include "diplomacy/bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::diplomacy {

Bar pair_bar(Lens& world, double one, double other) {
    if (one == other) {
        return Error{"same_faction", fmt::format("{} is on both sides", world.faction_name(one))};
    }
    for (const double faction : {one, other}) {
        if (world.read(world.columns.dormant, faction) > 0) {
            return Error{"dormant", fmt::format("{} is dormant", world.faction_name(faction))};
        }
    }
    return std::nullopt;
}

Bar contact_bar(Lens& world, double one, double other) {
    if (world.read(world.columns.has_met, one, other) > 0) {
        return std::nullopt;
    }
    return pair_bar(world, one, other)
        .value_or(Error{"not_met",
                        fmt::format("{} and {} have not met", world.faction_name(one), world.faction_name(other))});
}

void meet(Lens& world, double one, double other) {
    if (world.read(world.columns.has_met, one, other) == 0) {
        world.write_both_ways(world.columns.has_met, one, other, 1);
        world.emit(world.event("contact", one, other));
    }
}

Tick ticks_of(double number) {
    return number > 0 ? static_cast<Tick>(std::ceil(std::min(number, 1e15))) : 0;
}

} // namespace entente::diplomacy
