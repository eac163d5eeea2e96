// Writes a recording: one JSON object a line. `docs/saves.md` lists the kinds of line.
#pragma once

#include "engine/game.hpp"

namespace entente::engine {

constexpr int recording_version = 1;

/// Each `note` is called only while it is on, for a change that has been accepted.
class Recorder {
public:
    bool is_on() const { return on_; }
    /// Drops whatever was not taken from an earlier recording.
    void start(Game& game, Tick hash_every);
    void stop(Game& game);
    std::string take();

    void note(Game& game, const Command& command);
    void note_load(Game& game);
    void note_reload(Game& game);

private:
    void note_hash(Game& game);

    bool on_ = false;
    Tick hash_every_ = 1;
    Tick hashed_at_ = 0;
    std::string lines_;
};

} // namespace entente::engine
