// A sweep that is played in parts, and put together again.
#pragma once

#include "sweep/record.hpp"

#include <entente/result.hpp>

namespace entente::lab {

constexpr const char* shard_usage = "--shard takes I/N, with I from 1 to N, such as 3/8";

struct Shard {
    std::uint64_t number = 1;
    std::uint64_t count = 1;

    bool has(std::uint64_t game) const { return game % count == number - 1; }
};

/// From `I/N`.
std::optional<Shard> parse_shard(std::string_view text);

/// Each variant and game of the shard that has no record yet, game by game.
std::vector<std::pair<std::size_t, std::uint64_t>> missing_games(const Results& results, Shard shard = {});

/// Adds the games of the file at `path` to those that began with the file at `first_path`.
Result<> pool(Results& all, const Results& more, const std::string& path, const std::string& first_path);

} // namespace entente::lab
