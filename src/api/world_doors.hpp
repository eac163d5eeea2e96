// Every method of `World` goes through one of these.
#pragma once

#include "engine/game.hpp"

namespace entente::api {

using GamePointer = std::unique_ptr<engine::Game>;

/// A world has no game once it has been moved from, or if memory ran out while it was being made.
inline Error no_game() {
    return {"no_world", "no game is here"};
}

template <class Work> auto ask(const GamePointer& game, Work work) -> decltype(game->query(work)) {
    return game ? game->query(work) : no_game();
}

template <class Work> auto ask_or_empty(const GamePointer& game, Work work) {
    return state::or_empty(ask(game, work));
}

template <class Work> auto change(const GamePointer& game, Work work) -> decltype(game->change(work)) {
    return game ? game->change(work) : no_game();
}

/// Null stands for the host.
inline state::Faction viewer_in(const state::View& world, FactionId viewer) {
    return state::Faction(world.from_value(world.rules.program.actor, viewer));
}

inline lang::Eyes eyes_of(const state::View& world, FactionId viewer) {
    return {viewer_in(world, viewer), static_cast<bool>(viewer)};
}

} // namespace entente::api
