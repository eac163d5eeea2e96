// One kind of game. All kinds share the board in `State`, and `Game` is the one front for them all.
#pragma once

#include "game/bridge.hpp"

#include <memory>

namespace entente::sandbox {

class Mode {
public:
    Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;
    virtual ~Mode() = default;

    /// Makes the board, and tells the world of it.
    virtual State set_up(const Setup& setup, std::uint64_t seed, Bridge& bridge) = 0;
    /// The game's own part of a turn, which ends with publishing its facts. The world is stepped next.
    virtual void play(State& state, Bridge& bridge) = 0;
    /// Carries out what the world has decided.
    virtual void settle(State& state, Bridge& bridge) = 0;

    /// Words one of the game's own happenings, in English. The ruleset words them in its other languages.
    virtual std::string describe(const World& world, const Event& happening) const = 0;
    /// Whether it has come to an end of its own.
    virtual bool is_over() const { return false; }

    /// What it keeps beside the board, as JSON.
    virtual std::string save() const { return "null"; }
    /// A game like this one, with what `save` gave for that board.
    virtual Result<std::unique_ptr<Mode>> resumed(std::string_view saved, const State& state) const = 0;
};

/// Towns, armies and research: the 4X game.
std::unique_ptr<Mode> land_game();
/// Star systems, bases, and ships that follow directives.
std::unique_ptr<Mode> space_game();

} // namespace entente::sandbox
