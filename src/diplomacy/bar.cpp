#include "diplomacy/bar.hpp"

#include "state/wording.hpp"

#include <algorithm>
#include <cmath>

namespace entente::diplomacy {

Bar barred(std::string key, Args args) {
    return Reason{std::move(key), 0, true, std::move(args)};
}

Bar barred(const View& world, std::string key, Faction one, Faction other, const Args& more) {
    Args args{{"one", world.id(one)}, {"other", world.id(other)}};
    args.insert(args.end(), more.begin(), more.end());
    return barred(std::move(key), std::move(args));
}

void refuse_if(const View& world, Bar bar) {
    if (bar) {
        throw state::Refusal{state::error_for(world, std::move(*bar))};
    }
}

Bar dormancy_bar(const View& world, Faction faction) {
    return world.read(world.columns.dormant, faction) > 0 ? barred("dormant", {{"one", world.id(faction)}}) : Bar();
}

Bar pair_bar(const View& world, Faction one, Faction other) {
    if (one == other) {
        return barred("same_faction", {{"one", world.id(one)}});
    }
    const Bar bar = dormancy_bar(world, one);
    return bar ? bar : dormancy_bar(world, other);
}

Bar contact_bar(const View& world, Faction one, Faction other) {
    if (world.read(world.columns.has_met, one, other) > 0) {
        return std::nullopt;
    }
    const Bar bar = pair_bar(world, one, other);
    return bar ? bar : barred(world, "not_met", one, other);
}

void meet(Transaction& world, Faction one, Faction other) {
    if (world.truth(world.columns.has_met, one, other) == 0) {
        world.write_both_ways(world.columns.has_met, one, other, 1);
        world.write_both_ways(world.columns.met_at, one, other, static_cast<double>(world.now()));
        world.emit(world.event("contact", one, other));
    }
}

Tick ticks_of(double number) {
    return number > 0 ? static_cast<Tick>(std::ceil(std::min(number, 1e15))) : 0;
}

} // namespace entente::diplomacy
