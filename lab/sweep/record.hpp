// What is kept of each game of a sweep. Every figure is worked out from these, so shards merge exactly.
#pragma once

#include <entente/result.hpp>

#include <cstdint>
#include <map>
#include <set>

namespace entente::lab {

/// How the games' samples make one figure.
enum class Measure { mean, share, least, most };

struct Sample {
    Measure measure = Measure::mean;
    double sum = 0;   ///< Or the extreme, for `least` and `most`.
    double count = 0; ///< Of what was measured in this game: 1 for the game itself, or its wars, or its seats.

    bool operator==(const Sample&) const = default;
};

struct GameRecord {
    std::uint64_t game = 0; ///< Counts from 0. Its seed is the plan's first seed plus this.
    std::size_t variant = 0;
    std::string hash{};
    std::string winner{};
    std::uint64_t violations = 0;
    std::map<std::string, Sample> samples{}; ///< A name's parts, from the widest, are joined with `/`.
    std::vector<std::size_t> idle_steps{};   ///< Places in its variant's `steps`.

    void add(const std::string& name, double value, double count = 1);
    void add_share(const std::string& name, bool holds);
    void add_extreme(const std::string& name, Measure measure, double value);
    bool operator==(const GameRecord&) const = default;
};

/// All that decides the games' outcomes. Records can be pooled only if their plans are equal.
struct Plan {
    struct Variant {
        std::string name{};
        std::string fingerprint{};        ///< Of its rules and scenario.
        std::vector<std::string> steps{}; ///< Each is `rule.step (file:line)`.

        bool operator==(const Variant&) const = default;
    };

    std::string version{};
    std::string scenario{};
    std::string seating{}; ///< Who plays the seats that the engine does not; empty if it runs them all.
    bool is_tournament = false;
    std::uint64_t first_seed = 1;
    std::int64_t ticks = 0; ///< 0 where a host says how long a game is.
    std::int64_t long_ticks = 0;
    std::int64_t soon_ticks = 0;
    std::vector<Variant> variants{}; ///< The others are compared with the first.

    /// Names the first thing that differs; empty if none does.
    std::string difference_from(const Plan& other) const;
};

struct Results {
    Plan plan{};
    std::uint64_t games = 0;                                               ///< For each variant, in the whole sweep.
    std::map<std::pair<std::size_t, std::uint64_t>, GameRecord> records{}; ///< By variant and game.
};

} // namespace entente::lab
