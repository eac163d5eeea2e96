// The game's own state, as plain data. Things refer to each other by index, and carry the id that Entente gave them.
#pragma once

#include "game/random.hpp"
#include "scenario/scenario.hpp"

namespace entente::sandbox {

/// In place of an index.
constexpr int none = -1;

struct Unit {
    UnitId id{};
    int owner = none; ///< In the land game, every unit has one.
    double strength = 0;
    int step = none; ///< During its owner's move: the region that it will stay in, walk into or attack.
};

/// A place on the map and the one holding in it. Whoever owns the holding owns the region.
struct Region {
    std::string name{};
    double x = 0;
    double y = 0;
    std::vector<int> links{};
    int owner = none;
    double worth = 0;
    double garrison = 0; ///< Strength that cannot march.
    std::vector<Unit> units{};
    RegionId id{};
    HoldingId holding{};
    int land_mass = 0; ///< Listed regions are all on one.
};

struct Knowledge {
    std::string name{};
    Boon boon = Boon::none;
    double cost = 0;
    KnowledgeId id{};
};

/// How one faction stands to another.
struct Tie {
    bool met = false;
    int border = 0;   ///< Links between our regions and theirs.
    int distance = 0; ///< Jumps between our nearest holdings.
    double trade = 0; ///< Income from our route to them.
};

struct Faction {
    std::string name{};
    std::string personality{};
    FactionId id{};
    bool in_play = false; ///< Neither dormant nor fallen.
    std::vector<Tie> ties{};

    double gold = 0;
    double troop_fund = 0;
    double building_fund = 0;
    bool arming = false; ///< It spends as if at war. Set anew each turn, so not saved.

    std::vector<bool> knows{};
    int studying = none;
    double study_progress = 0;

    std::vector<bool> charted{};
    double charting_progress = 0;

    std::vector<int> targets{}; ///< The regions that it marched on last turn.
    int pledge = none;          ///< The region that it has promised to attack.
    Tick pledge_ends = 0;
};

struct State {
    Tuning tuning{};
    Tick turn = 0;
    Random random{};
    std::vector<Region> regions{};
    std::vector<Faction> factions{};
    std::vector<Knowledge> knowledge{};
    bool borders_moved = true; ///< Since each tie's border and distance were measured.
};

/// What one faction has.
struct Assets {
    int holdings = 0;
    double worth = 0;
    int units = 0;
    double strength = 0;
};

template <class T> int count_of(const std::vector<T>& things) {
    return static_cast<int>(things.size());
}

/// Those in play, starting one seat later each turn.
std::vector<int> turn_order(const State& state);
/// For each faction.
std::vector<Assets> count_assets(const State& state);
std::vector<int> regions_of(const State& state, int faction);
double strength_in(const Region& region, int faction);
/// 1, plus what the faction's knowledge adds to that field.
double advancement(const State& state, int faction, Boon boon);

/// Each gives `none` for an id that the game does not have.
int index_of(const State& state, FactionId id);
int index_of(const State& state, HoldingId id);
int index_of(const State& state, KnowledgeId id);

} // namespace entente::sandbox
