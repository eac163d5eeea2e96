// Plays random commands on random worlds, under a ruleset that uses everything and under each shipped one.
#pragma once

#include "support/random_world.hpp"

#include <map>

namespace entente::test {

struct Move {
    Command command;
    Result<Value> result;
    std::vector<Event> events;
};

/// Checks one promise over one game.
class Watcher {
public:
    Watcher(RandomWorld& game, std::map<std::string, int>& seen) : game_(game), world_(game.world), seen_(seen) {}
    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;
    virtual ~Watcher() = default;

    virtual void before(const Command& /*command*/) {}
    virtual void after(const Move& move) = 0;

protected:
    /// Notes that a case came up, so that a test can insist on having met it.
    void saw(const std::string& what) { ++seen_[what]; }

    RandomWorld& game_;
    World& world_;

private:
    std::map<std::string, int>& seen_;
};

inline std::vector<Source> layers_of(const std::string& name) {
    const Source french{"french", {{"text/fr.json", R"({"OFFER": "{from} propose : {deal}."})"}}};
    return {name == "busy" ? ENTENTE_SOURCE_DIR "/tests/promises/busy" : name, french};
}

inline const Ruleset& ruleset_named(const std::string& name) {
    static std::map<std::string, Ruleset> loaded;
    if (!loaded.contains(name)) {
        loaded.emplace(name, must(load_ruleset(layers_of(name))));
    }
    return loaded.at(name);
}

template <class Check> void play_game(const std::string& name, std::uint64_t seed, std::map<std::string, int>& seen) {
    constexpr int moves = 200;
    RandomWorld game(ruleset_named(name), seed, {.auto_confirm = seed % 3 == 0});
    game.world.events();
    Check check(game, seen);
    for (int number = 1; number <= moves; ++number) {
        Move move{game.command(), {}, {}};
        check.before(move.command);
        move.result = game.world.apply(move.command);
        move.events = game.world.events();
        check.after(move);
        EXPECT_EQ(game.world.audit(), Lines{});
        ASSERT_FALSE(testing::Test::HasFailure())
            << name << ", seed " << seed << ", move " << number << ": " << to_json(move.command);
    }
}

/// Plays on under `busy` until each of `cases` has come up: a property that is never put to the test proves nothing.
template <class Check> void play(Lines cases) {
    constexpr std::uint64_t most_seeds_for_a_case = 200;
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 1; seed <= seeds(8) || (!cases.empty() && seed <= most_seeds_for_a_case); ++seed) {
        ASSERT_NO_FATAL_FAILURE(play_game<Check>("busy", seed, seen));
        std::erase_if(cases, [&](const std::string& each) { return seen.contains(each); });
    }
    for (const std::string& name : shipped_rulesets()) {
        for (std::uint64_t seed = 1; seed <= seeds(name == "standard" ? 3 : 1); ++seed) {
            ASSERT_NO_FATAL_FAILURE(play_game<Check>(name, seed, seen));
        }
    }
    EXPECT_EQ(cases, Lines{}) << "no game came to these cases";
}

using Pair = std::pair<FactionId, FactionId>;

inline Pair either_way(FactionId one, FactionId other) {
    return one < other ? Pair{one, other} : Pair{other, one};
}

} // namespace entente::test
