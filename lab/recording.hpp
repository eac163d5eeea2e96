// Playing a recording of any host's game: as it was, or as it would have gone under a mod.
#pragma once

#include <entente/replay.hpp>

namespace entente::lab {

/// None unless the file can be read, and begins as a recording does.
std::optional<File> recording_at(const std::string& path);

/// A replay that plays on after a drift, and remembers the first.
class Playback {
public:
    static Result<Playback> open(const File& file);

    Result<bool> next();
    std::vector<Diagnostic> warnings() const;

    std::string path;
    Replay replay;
    std::size_t changes = 0;
    std::string drift;

private:
    Playback(std::string file, Replay opened) : path(std::move(file)), replay(std::move(opened)) {}
};

/// Gives each recorded command to a second world too, which has the mods. Once the two have decided otherwise, the
/// host's later commands no longer fit the second, so it takes the recorded world over and goes on from there.
class Shadow {
public:
    static Result<Shadow> open(const File& file, const std::vector<std::string>& mods);

    Result<bool> next();
    /// Whether the last command had other effects in the two worlds. Reasons are no effects.
    bool has_parted() const { return !missing.empty() || !instead.empty() || refusal; }

    Playback playback;
    World world;
    // Of the last command
    std::vector<Event> events;    ///< All, under the mods.
    std::vector<Event> missing;   ///< Those of the recording alone.
    std::vector<Event> instead;   ///< Those under the mods alone.
    std::optional<Error> refusal; ///< Under the mods.

private:
    Shadow(Playback opened, const Ruleset& rules, std::vector<Source> mods)
        : playback(std::move(opened)), world(rules), mods_(std::move(mods)) {}

    Result<> catch_up();

    std::vector<Source> mods_;
};

} // namespace entente::lab
