// What the space game keeps beside the board. A region is a star system, and its holding is its base, if it has one.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox::space {

enum class Role : std::uint8_t { merchant, noncombative, combative };

/// What a directive has a ship do. A task that the game does not know is a `station`.
enum class Duty : std::uint8_t {
    mission, ///< No directive overrides its own mission.
    station, ///< Fly there and stay.
    errand,  ///< Fly there, and be done.
    supply,  ///< Ferry loads there from the nearest base.
    chase,   ///< Stay with a moving ship.
};

/// What the board's `Unit` lacks.
struct Ship {
    UnitId id{}; ///< Null for an empty place in the list.
    Role role = Role::combative;
    bool capital = false;
    int system = none;
    Tick moves_at = 0;

    // Its mission: to and fro between its post and somewhere near. A directive leaves these as they are.
    int post = none;
    int bound_for = none;

    // The directive that it follows
    Duty duty = Duty::mission;
    int goal = none;
    UnitId quarry{};
    bool laden = false;

    // Without a faction
    bool pirate = false;
    bool refugee = false; ///< Its post is its haven.
    int hates = none;
};

/// A base that is being built.
struct Site {
    int system = none;
    int builder = none;
    double supplies = 0;
    double work_done = 0;
};

/// Two factions at peace whose ships fire on each other in one system.
struct Feud {
    int system = none;
    int one = none;
    int other = none;
    Tick ends = 0;
};

struct Space {
    SpaceTuning tuning{};
    std::vector<Ship> ships{}; ///< By the index of their ids.
    std::vector<Site> sites{};
    std::vector<Feud> feuds{};
    std::vector<double> full_worth{}; ///< Of each system.
    double crowding = 1;              ///< Ships for each base at the start, over the usual 25.
    int launched = 0;                 ///< Ships so far; this numbers them.
    bool ended = false;
};

constexpr double usual_ships_per_base = 25;
/// What a base is left with when it changes hands.
constexpr double captured_garrison_share = 0.25;
/// A tie's `trade` is a running average, in which the latest turn has this weight.
constexpr double trade_memory = 0.05;

/// The shortest ways between systems, each worked out when it is first needed.
class Lanes {
public:
    int jumps(const State& state, int from, int to) { return toward(state, to)[from]; }
    /// `none` if there is no way, or it is there already.
    int next_jump(const State& state, int from, int to);

private:
    const std::vector<int>& toward(const State& state, int system);

    std::vector<std::vector<int>> known_;
    std::size_t entries_ = 0;
};

/// All that a part of a turn works on.
struct Galaxy {
    State& state;
    Space& space;
    Bridge& bridge;
    Lanes& lanes;

    World& world() const { return bridge.world(); }
    const SpaceTuning& tuning() const { return space.tuning; }
    /// Null for `none`.
    FactionId id_of(int faction) const { return faction == none ? FactionId{} : state.factions[faction].id; }
    Ship& ship_of(const Unit& unit) const { return space.ships[unit.id.index]; }
    /// Null if it has been destroyed.
    Ship* find(UnitId id) const;
    Unit& unit_of(const Ship& ship) const;
    /// `none` for a null id.
    int system_of(const Value& region) const;
    Site* site_in(int system) const;
    bool at_war(int one, int other) const;
    bool chance(double share) const { return state.random.around_one(1) < 2 * share; }
    double full_strength(const Ship& ship) const;
    double full_garrison() const { return tuning().base_strength * space.crowding; }
    /// The system itself if the faction has no base that can be reached.
    int nearest_base(int faction, int system) const;
};

void launch_ship(const Galaxy& galaxy, int owner, int system, Role role, bool capital);
void open_base(const Galaxy& galaxy, int owner, int system);

} // namespace entente::sandbox::space
