#pragma once

#include "game/game.hpp"

#include <gmock/gmock.h>

namespace entente::sandbox {

inline Setup setup_of(const std::string& json, const std::vector<Source>& more_rules = {}) {
    return *read_setup({"test.json", json}, more_rules);
}

/// Each as `LINE: MESSAGE`.
inline std::vector<std::string> lines_of(const std::vector<Diagnostic>& diagnostics) {
    std::vector<std::string> lines;
    lines.reserve(diagnostics.size());
    for (const Diagnostic& diagnostic : diagnostics) {
        lines.push_back(std::to_string(diagnostic.line) + ": " + diagnostic.message);
    }
    return lines;
}

inline std::vector<Event> play(Game& game, int turns) {
    std::vector<Event> events;
    for (int turn = 0; turn < turns; ++turn) {
        game.play_turn();
        const std::vector<Event> more = game.events();
        events.insert(events.end(), more.begin(), more.end());
    }
    return events;
}

} // namespace entente::sandbox
