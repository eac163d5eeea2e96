// `entente sweep`, `tournament` and `merge`.
#pragma once

#include "commands.hpp"

namespace entente::cli {

struct SweepOutputs {
    bool json = false;
    std::optional<std::string> csv;
    std::optional<std::string> games_csv;
    std::optional<std::string> html;
};

struct SweepOptions {
    GameOptions game;
    std::uint64_t games = 100;
    unsigned threads = 0;
    std::optional<std::string> vary; ///< `SETTING=A,B,C`
    std::vector<std::string> against;
    std::optional<std::string> shard; ///< `I/N`
    std::optional<std::string> journal;
    std::vector<std::string> humans;
    std::string policy = "refuse-everything";
    std::optional<std::uint64_t> ruleset_seats; ///< Makes it a tournament.
    bool steps = true;
    Tick long_ticks = 60;
    Tick soon_ticks = 5;
    SweepOutputs outputs;
};
Exit sweep(const SweepOptions& options);

struct MergeOptions {
    std::vector<std::string> files;
    SweepOutputs outputs;
};
Exit merge(const MergeOptions& options);

} // namespace entente::cli
