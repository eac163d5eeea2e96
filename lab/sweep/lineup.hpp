// Who sits where in a tournament.
#pragma once

#include "opponents/policies.hpp"

namespace entente::lab {

/// For each seat, its policy, or none for the ruleset. The lineup moves on by one seat each game and the policies by
/// one each round, so in as many rounds as there are policies every player has had every seat equally often.
inline std::vector<std::optional<Policy>> lineup_for(std::uint64_t game, std::size_t seats, std::size_t ruleset_seats) {
    std::vector<std::optional<Policy>> lineup(seats);
    std::uint64_t next_policy = game / seats;
    for (std::size_t place = 0; place < seats; ++place) {
        // The ruleset's seats are spread evenly round the table.
        if (place * ruleset_seats % seats >= ruleset_seats) {
            lineup[(place + game) % seats] = static_cast<Policy>(next_policy++ % policy_names().size());
        }
    }
    return lineup;
}

} // namespace entente::lab
