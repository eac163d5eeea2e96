// Plays random commands on random worlds, under a ruleset that uses everything and under each shipped one.
#pragma once

#include "support/random_world.hpp"

#include <functional>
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

/// `cases` must each come up under `busy`: a property that is never put to the test proves nothing.
template <class Check> void play(const Lines& cases) {
    constexpr int moves = 200;
    Lines names = shipped_rulesets();
    names.insert(names.begin(), "busy");
    for (const std::string& name : names) {
        static std::map<std::string, Ruleset> loaded;
        if (!loaded.contains(name)) {
            loaded.emplace(name, must(load_ruleset(layers_of(name))));
        }
        std::map<std::string, int> seen;
        for (std::uint64_t seed = 1; seed <= seeds(name == "busy" ? 12 : name == "standard" ? 4 : 1); ++seed) {
            RandomWorld game(loaded.at(name), seed, {.auto_confirm = seed % 3 == 0});
            game.world.events();
            Check check(game, seen);
            for (int number = 1; number <= moves; ++number) {
                Move move{game.command(), {}, {}};
                SCOPED_TRACE(name + ", seed " + std::to_string(seed) + ", move " + std::to_string(number) + ": " +
                             to_json(move.command));
                check.before(move.command);
                move.result = game.world.apply(move.command);
                move.events = game.world.events();
                check.after(move);
                ASSERT_EQ(game.world.audit(), Lines{});
                if (testing::Test::HasFailure()) {
                    return;
                }
            }
        }
        for (const std::string& each : name == "busy" ? cases : Lines{}) {
            EXPECT_GT(seen[each], 0) << "no game came to this case: " << each;
        }
    }
}

using Pair = std::pair<FactionId, FactionId>;

inline Pair either_way(FactionId one, FactionId other) {
    return one < other ? Pair{one, other} : Pair{other, one};
}

} // namespace entente::test
