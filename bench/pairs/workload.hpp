// One rule of 13 steps, scored for a million ordered pairs, and all who compete at it.
#pragma once

#include "measure.hpp"

#include <functional>
#include <map>

namespace entente::bench {

constexpr std::size_t faction_count = 1000;
constexpr std::size_t pair_count = faction_count * faction_count;
constexpr double vetoed = -1000;

using Column = std::vector<double>;

struct Facts {
    Column military, ally_strength, aggression, wealth, ideology, weariness, wars;
    Column allied, ceasefire, regard, border, claims, distance; ///< By `us * faction_count + them`.

    std::map<std::string, const Column*> by_name() const;
};

/// With `predictable`, each guard goes one way for all pairs; otherwise the facts are independent and uniform.
Facts make_facts(bool predictable);

struct Contender {
    std::string name;
    std::function<void(Column& scores)> run;
    std::function<void(Column& scores)> collect{}; ///< Untimed, for one that keeps the scores in a form of its own.
    int rounds = 9;
};

/// Takes the contenders in turn, round by round, so that all meet the same noise. Reports each one's best time in
/// nanoseconds a pair, and gives up if one's scores differ from those of plain C++ in any bit.
void race(const std::string& prefix, const Facts& facts, const std::vector<Contender>& contenders);

void score_plainly(const Facts& facts, Column& scores);
void score_with_sse2(const Facts& facts, Column& scores);
void score_with_avx2(const Facts& facts, Column& scores);
Contender entente_scoring(const std::string& name, const Facts& facts);
Contender lua_per_pair(const std::string& name, const Facts& facts);
Contender lua_loop(const std::string& name, const Facts& facts, const std::string& file = "war_desire.lua");

} // namespace entente::bench
