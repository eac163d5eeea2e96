// The subcommands. Each has its work in a file of its own; only main.cpp knows how arguments are spelt.
#pragma once

#include "terminal.hpp"

#include <entente/value.hpp>

namespace entente::sandbox {
struct Setup;
} // namespace entente::sandbox

namespace entente::cli {

/// Which game to play. The same options always give the same game.
struct GameOptions {
    std::string scenario;
    std::vector<std::string> rules;
    std::uint64_t seed = 1;
    std::optional<Tick> ticks;
    std::optional<std::uint64_t> units;
    std::string language = "en";
};

/// Shows the warnings, and fails on a language that the ruleset lacks.
Result<sandbox::Setup> set_up_game(const GameOptions& options);

struct RunOptions {
    GameOptions game;
    bool json = false;
    bool verbose = false;
    std::optional<std::string> record;
    std::optional<std::string> report;
};
Exit run(const RunOptions& options);

struct PlayOptions {
    GameOptions game;
    std::vector<std::string> seats;
    std::optional<std::string> resume;
    std::optional<std::string> record;
};
Exit play_game(const PlayOptions& options);

struct ReplayOptions {
    std::string file;
    std::optional<std::string> other;
    std::optional<std::string> report;
    std::string language = "en";
    bool json = false;
};
Exit replay(const ReplayOptions& options);

struct ServeOptions {
    std::vector<std::string> rules{"standard"};
    std::uint64_t seed = 0;
    bool auto_confirm = false;
    std::optional<std::string> record;
};
Exit serve(const ServeOptions& options);

struct WhyOptions {
    GameOptions game;
    std::optional<std::uint64_t> event;
    Tick tick = 0;
    std::string from;
    std::string to;
    std::string about;
};
Exit why(const WhyOptions& options);

struct CheckOptions {
    std::vector<std::string> paths;
    bool json = false;
};
Exit check(const CheckOptions& options);

struct TestOptions {
    std::vector<std::string> paths;
    std::vector<std::string> rules;
    std::string only;
    bool verbose = false;
};
Exit run_tests(const TestOptions& options);

struct TreatyOptions {
    std::string file;
    std::string name;
    std::vector<std::string> first_facts; ///< Each is `FACT=VALUE`.
    std::vector<std::string> second_facts;
    bool json = false;
};
Exit treaty(const TreatyOptions& options);

struct ImportOptions {
    std::string factions;
    std::optional<std::string> galaxy;
    std::string output;
    bool json = false;
};
Exit import_vegastrike(const ImportOptions& options);

} // namespace entente::cli
