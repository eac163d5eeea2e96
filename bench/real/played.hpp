// The facts of each turn of a played game, as war.rules wants them.
#pragma once

#include <array>
#include <optional>
#include <vector>

namespace entente::bench {

constexpr std::array modifier_names{"attacked_us", "attacked_a_friend", "dealt_with_us"};

struct PlayedTurn {
    struct Fact {
        const char* name;
        double value;
        std::size_t us;
        std::optional<std::size_t> them{};
    };
    struct Memory {
        std::size_t modifier;
        std::size_t us;
        std::size_t them;
    };

    std::vector<Fact> facts;
    std::vector<Memory> memories;
};

struct PlayedGame {
    std::size_t factions = 0;
    std::vector<PlayedTurn> turns;
};

PlayedGame play_continents();

} // namespace entente::bench
