// Writes a recording: one JSON object a line. `docs/saves.md` lists the kinds of line.
#pragma once

#include "engine/natives.hpp"

namespace entente::engine {

constexpr int recording_version = 2;

/// Each `note` is called only while it is on, for a change that has been accepted.
class Recorder {
public:
    bool is_on() const { return on_; }
    /// Drops whatever was not taken from an earlier recording.
    void start(const View& world, Tick hash_every);
    void stop(const View& world);
    std::string take();

    void note(const View& world, const Command& command);
    void note_load(const View& world);
    void note_reload(const View& world);

private:
    /// Adds the lines, and the hash after them: both or, if memory runs out, neither.
    void note_hash(const View& world, const std::string& lines = "");

    bool on_ = false;
    Tick hash_every_ = 1;
    Tick hashed_at_ = 0;
    std::string lines_;
};

} // namespace entente::engine
