// The step: what the passing of time does, whose turn it is, and the queues of scenes.
#pragma once

#include "engine/natives.hpp"

namespace entente::engine {

struct Budget {
    std::uint64_t work = 0;              ///< 0 for no limit.
    std::optional<std::uint64_t> scenes; ///< In its place. A recording holds this, since work differs by release.
};

/// False if the budget ran out first. With a faction, only its turn is run.
bool step(Transaction& world, Tick tick, Faction only, Budget budget);
/// Whether scenes are ready to run or to go on. Between calls, that is because a budget ran out.
inline bool is_reacting(const View& world) {
    return !world.state.woken.empty() || !world.state.ready.empty();
}
/// Runs the scenes that are ready, and those that they make ready, and then removes what is falling.
void react(Transaction& world);
/// Whether `test` holds or fails to run. The waiter is stale again once something that it read has changed.
bool watch(const View& world, state::Watchlist::Waiter kind, std::uint64_t id, const std::function<bool()>& test);

} // namespace entente::engine
