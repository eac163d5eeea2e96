// Whole matches, fed to `skirmish`: one sketched here, and two recorded between 0 A.D.'s own bots.
#include "support/outside.hpp"
#include "support/rules.hpp"

#include <cmath>
#include <iostream>
#include <map>
#include <optional>

namespace entente::test {
namespace {

struct Census {
    int population = 0;
    int population_cap = 0;
    int units = 0;
    int structures = 0;
    int centres = 0;
    bool is_playing = true;
};

/// By second, then by player.
using Match = std::map<Tick, std::map<int, Census>>;

Match read_match(const std::string& name) {
    std::ifstream file(outside_path("data/zero-ad/" + name));
    std::string line;
    std::getline(file, line);
    EXPECT_THAT(line,
                testing::StartsWith(
                    "time_s,player,population,population_limit,structures,civic_centres,state,units,population_max"));
    Match match;
    while (std::getline(file, line)) {
        std::replace(line.begin(), line.end(), ',', ' ');
        std::istringstream row(line);
        double second = 0;
        int player = 0;
        int housing = 0;
        std::string state;
        Census census;
        row >> second >> player >> census.population >> housing >> census.structures >> census.centres >> state >>
            census.units >> census.population_cap;
        EXPECT_FALSE(row.fail()) << line;
        census.is_playing = state != "defeated";
        match[std::lround(second)][player] = census;
    }
    return match;
}

/// Every player has what `player` has, all through the match.
Match with_enemies_as_weak_as(int player, Match match) {
    for (auto& [second, players] : match) {
        const Census ours = players.at(player);
        for (auto& entry : players) {
            entry.second = ours;
        }
    }
    return match;
}

struct Fate {
    int alarms = 0;
    int sudden_losses = 0;
    std::optional<Tick> gave_up{}; ///< When it resigned or razed.
};

/// Feeds a match to a world in which Entente runs one player. The others, and the counts, go on as they were recorded.
class Feed {
public:
    Feed(int player, std::string personality, bool guard) : player_(player), personality_(std::move(personality)) {
        must(world_.set({}, "despair_guard", guard));
    }

    Fate play(const Match& match) {
        seat(match.begin()->second);
        for (Tick second = 0; second <= match.rbegin()->first && !fate_.gave_up; ++second) {
            if (const auto row = match.find(second); row != match.end()) {
                if (!row->second.at(player_).is_playing) {
                    break;
                }
                for (const auto& [number, census] : row->second) {
                    update(seats_.at(number), census);
                }
            }
            must(world_.step(second));
            for (const Event& event : world_.events()) {
                note(event);
            }
        }
        EXPECT_THAT(world_.audit(), testing::IsEmpty());
        return fate_;
    }

private:
    struct Seat {
        FactionId id{};
        std::vector<Thing> units{};
        std::vector<Thing> houses{};
        std::vector<Thing> centres{};
    };

    static const Ruleset& skirmish() {
        static const Ruleset rules = must(load_ruleset({"skirmish"}));
        return rules;
    }

    void seat(const std::map<int, Census>& players) {
        for (const auto& entry : players) {
            const FactionId id =
                must(world_.add_faction({"Player " + std::to_string(entry.first), personality_,
                                         entry.first == player_ ? Controller::engine : Controller::host}));
            for (const auto& other : seats_) {
                must(world_.report("contact", {id, other.second.id}));
                must(world_.impose_war(id, other.second.id));
            }
            seats_[entry.first].id = id;
        }
    }

    template <class Add> void resize(std::vector<Thing>& things, int count, Add add) {
        for (; static_cast<int>(things.size()) > count; things.pop_back()) {
            must(world_.remove(things.back()));
        }
        while (static_cast<int>(things.size()) < count) {
            things.push_back(add());
        }
    }

    void update(Seat& seat, const Census& census) {
        const auto building = [&](bool is_centre) {
            const HoldingId id = must(world_.add_holding({.owner = seat.id}));
            must(world_.set(id, "is_centre", is_centre));
            must(world_.set(id, "is_root", is_centre));
            return id;
        };
        resize(seat.units, census.units, [&] { return must(world_.add_unit({.owner = seat.id})); });
        resize(seat.houses, census.structures - census.centres, [&] { return building(false); });
        resize(seat.centres, census.centres, [&] { return building(true); });
        must(world_.set(seat.id, "population", census.population));
        must(world_.set(seat.id, "population_cap", census.population_cap));
    }

    void note(const Event& event) {
        EXPECT_NE(event.type, "warning") << world_.describe(event);
        if (event.type == "crisis_began") {
            ++fate_.alarms;
            fate_.sudden_losses += static_cast<int>(std::count_if(
                event.why.begin(), event.why.end(), [](const Reason& each) { return each.key == "sudden_losses"; }));
        } else if (event.type == "resigned" || event.type == "last_stand_began") {
            fate_.gave_up = event.tick;
        }
    }

    int player_;
    std::string personality_;
    World world_{skirmish(), {.auto_confirm = true}};
    std::map<int, Seat> seats_;
    Fate fate_;
};

/// Both players grow. At 600 s the first loses most of an army, and rebuilds it. At 1200 s the second is overrun.
Match sketched_duel() {
    const auto census = [](double units, double structures) {
        return Census{static_cast<int>(units), 200, static_cast<int>(units), static_cast<int>(structures), 1};
    };
    Match match;
    for (Tick second = 0; second <= 2000; second += 10) {
        const auto passed = [&](double from, double to) { return std::clamp((second - from) / (to - from), 0.0, 1.0); };
        match[second][1] = census(10 + 70 * passed(0, 600) - 55 * passed(600, 660) + 110 * passed(800, 1200),
                                  1 + 15 * passed(0, 600) + 20 * passed(800, 1200));
        match[second][2] = census(10 + 60 * passed(0, 600) - 68 * passed(1200, 1300),
                                  1 + 15 * passed(0, 600) - 12 * passed(1250, 1350));
    }
    return match;
}

/// One personality for each branch of the ladder.
const auto characters = testing::Values("merchant", "hermit", "conqueror");

using SketchedDuel = testing::TestWithParam<const char*>;

TEST_P(SketchedDuel, TheWinnerIsAlarmedButNeverGivesUp) {
    const Fate fate = Feed(1, GetParam(), true).play(sketched_duel());
    EXPECT_GT(fate.sudden_losses, 0);
    EXPECT_FALSE(fate.gave_up);
}

TEST_P(SketchedDuel, TheLoserGivesUpWithinFiveMinutesOfItsRuin) {
    EXPECT_THAT(Feed(2, GetParam(), true).play(sketched_duel()).gave_up,
                testing::Optional(testing::AllOf(testing::Gt(1200), testing::Le(1600))));
}

TEST_P(SketchedDuel, NoneGivesUpToAnEnemyAsWeakAsItself) {
    const Fate fate = Feed(2, GetParam(), true).play(with_enemies_as_weak_as(2, sketched_duel()));
    EXPECT_GT(fate.alarms, 0);
    EXPECT_FALSE(fate.gave_up);
}

INSTANTIATE_TEST_SUITE_P(EachCharacter, SketchedDuel, characters,
                         [](const auto& each) { return std::string(each.param); });

TEST(SketchedDuelWithoutTheGuard, ItsAggressiveWinnerRazesItself) {
    EXPECT_TRUE(Feed(1, "conqueror", false).play(sketched_duel()).gave_up);
}

class OutsideMatches : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        duel = read_match("petra_1v1_seed1.csv");
        free_for_all = read_match("petra_ffa4_seed2.csv");
    }

    static Fate fate_of(const Match& match, int player, bool guard = true) {
        return Feed(player, GetParam(), guard).play(match);
    }

    static void expect_to_give_up(const char* name, const Match& match, int player, Tick deadline) {
        const Fate fate = fate_of(match, player);
        ASSERT_TRUE(fate.gave_up) << name;
        EXPECT_LE(*fate.gave_up, deadline) << name;
        std::cout << name << ", as " << GetParam() << ", gives up at " << *fate.gave_up << " s\n";
    }

    Match duel;
    Match free_for_all;
};

TEST_P(OutsideMatches, AWinnerIsAlarmedButNeverGivesUp) {
    for (const Fate& fate : {fate_of(duel, 2), fate_of(free_for_all, 1)}) {
        EXPECT_GT(fate.sudden_losses, 0);
        EXPECT_FALSE(fate.gave_up);
    }
}

TEST_P(OutsideMatches, TheLingeringBotsGiveUpInTime) {
    expect_to_give_up("Player 1 of the duel", duel, 1, 1400);
    expect_to_give_up("Player 3 of the four", free_for_all, 3, 1285);
    expect_to_give_up("Player 4 of the four", free_for_all, 4, 1480);
}

TEST_P(OutsideMatches, NoneGivesUpToEnemiesAsWeakAsItself) {
    for (const auto& [match, player] : {std::pair{&duel, 1}, {&free_for_all, 3}, {&free_for_all, 4}}) {
        const Fate fate = fate_of(with_enemies_as_weak_as(player, *match), player);
        EXPECT_GT(fate.alarms, 0) << player;
        EXPECT_FALSE(fate.gave_up) << player;
    }
}

INSTANTIATE_TEST_SUITE_P(EachCharacter, OutsideMatches, characters,
                         [](const auto& each) { return std::string(each.param); });

TEST(OutsideDuel, WithoutTheGuardItsAggressiveWinnerRazesItself) {
    EXPECT_TRUE(Feed(2, "conqueror", false).play(read_match("petra_1v1_seed1.csv")).gave_up);
}

} // namespace
} // namespace entente::test
