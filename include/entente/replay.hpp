/// Playing back what `World::start_recording` wrote.
#pragma once

#include <entente/world.hpp>

namespace entente {

/// Rebuilds a recorded game one change at a time, under the rules that the recording holds.
class Replay { // Exported member by member, or its Reader would be too.
public:
    /// The world then stands as it did when the recording began.
    ENTENTE_API static Result<Replay> open(std::string recording);

    ENTENTE_API Replay(Replay&& other) noexcept;
    ENTENTE_API Replay& operator=(Replay&& other) noexcept;
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;
    ENTENTE_API ~Replay();

    /// Makes the next change. False when none is left. The error `drifted` says that the world no longer does what
    /// was recorded; it can still go on from there. After any other error, none is left.
    ENTENTE_API Result<bool> next();
    /// The change that `next` last made. Loading a save and changing rules are named `load` and `reload`.
    ENTENTE_API const Command& command() const;
    /// Read its events and ask it anything; changing it makes the replay drift.
    ENTENTE_API World& world();
    /// What no longer fitted when a save was loaded, and whether the recording stops short, as after a crash.
    ENTENTE_API const std::vector<Diagnostic>& warnings() const;
    /// The rules that the world has now, with `mods` laid over them, for asking what those would have changed.
    ENTENTE_API Result<Ruleset> rules_with(const std::vector<Source>& mods) const;

private:
    class Reader;
    explicit Replay(std::unique_ptr<Reader> reader);

    std::unique_ptr<Reader> reader_;
};

} // namespace entente
