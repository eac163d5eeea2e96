// The subcommands. Each has its work in a file of its own; only main.cpp knows how arguments are spelt.
#pragma once

#include "terminal.hpp"

#include "exploit/search.hpp"
#include "sweep/options.hpp"
#include "test/runner.hpp"

namespace entente::cli {

/// Shows the warnings on standard error.
Result<sandbox::Setup> set_up_game(const GameOptions& options);

struct RunOptions {
    GameOptions game;
    bool json = false;
    bool verbose = false;
    bool brief = false;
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
    std::vector<std::string> rules;
    std::uint64_t first = 3;
    std::string language = "en";
    bool json = false;
};
Exit replay(const ReplayOptions& options);
Exit show_other_course(const File& recording, const ReplayOptions& options);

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

struct SettingsOptions {
    std::vector<std::string> rules;
    std::string links;
};
Exit list_settings(const SettingsOptions& options);

struct LanguageServerOptions {};
Exit serve_language(const LanguageServerOptions& options);

Exit test_rules(const TestOptions& options);

struct SweepOutputs {
    bool json = false;
    std::optional<std::string> csv;
    std::optional<std::string> games_csv;
    std::optional<std::string> html;
};

struct SweepCommand : SweepOptions {
    SweepOutputs outputs;
};
Exit sweep(const SweepCommand& options);
Exit tune_temper(const SweepCommand& options);

struct MergeOptions {
    std::vector<std::string> files;
    SweepOutputs outputs;
};
Exit merge(const MergeOptions& options);

struct ExploitCommand : ExploitOptions {
    bool json = false;
};
Exit search_for_exploits(const ExploitCommand& options);
Exit merge_exploits(const MergeOptions& options);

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
