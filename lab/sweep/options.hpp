// Which games a sweep or a tournament plays, and what it measures.
#pragma once

#include "game_options.hpp"

namespace entente::lab {

struct SweepOptions {
    GameOptions game;
    std::optional<std::string> host; ///< A command that prints a recording, in place of a scenario.
    std::uint64_t games = 100;
    unsigned threads = 0;
    std::optional<std::string> vary; ///< `SETTING=A,B,C`
    std::vector<std::string> against;
    std::optional<std::string> shard; ///< `I/N`
    std::optional<std::string> journal;
    std::vector<std::string> humans;
    std::string policy = "refuse-everything";
    std::string temper;                         ///< Changes to that of the policy `tuned`.
    std::optional<std::uint64_t> ruleset_seats; ///< Makes it a tournament.
    bool steps = true;
    Tick long_ticks = 60;
    Tick soon_ticks = 5;
};

} // namespace entente::lab
