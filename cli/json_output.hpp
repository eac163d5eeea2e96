// Everything that `--json` prints. Each function gives one line, in ASCII.
#pragma once

#include "game/game.hpp"

#include <map>
#include <set>

namespace entente::cli {

/// Its arguments are flattened into the object, and things are given by name.
std::string event_json(const sandbox::Game& game, const Event& event, std::string_view language);
std::string event_json(const World& world, const Event& event, const std::string& text);
std::string violation_json(Tick tick, const std::string& message);
std::string summary_json(const sandbox::Game& game, std::uint64_t seed, std::size_t violations);

struct CheckReport {
    std::vector<Diagnostic> diagnostics;
    std::map<std::string, std::size_t> counts;
    std::vector<std::string> host_facts;
    std::set<std::string> facts_never_set{}; ///< In a recording.
};
std::string check_json(const CheckReport& report);

std::string treaty_json(const World& world, const Args& values);
std::string import_json(std::size_t factions, std::size_t regions, std::size_t links);

} // namespace entente::cli
