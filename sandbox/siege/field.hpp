// The real-time game's own state. Each of the board's regions is one building, and its garrison is that building's
// health.
#pragma once

#include "game/bridge.hpp"

#include <array>

namespace entente::sandbox::siege {

constexpr std::array<std::string_view, 4> goods{"food", "wood", "stone", "metal"};
constexpr std::size_t food = 0;
constexpr std::size_t wood = 1;

struct Point {
    double x = 0;
    double y = 0;
};

enum class Role : std::uint8_t { worker, soldier, ship };

enum class Errand : std::uint8_t {
    idle,    ///< It works, or goes for any enemy in sight.
    walk,    ///< To its goal, past everything.
    stay,    ///< It strikes what comes in range, but does not move.
    attack,  ///< Its target.
    conquer, ///< Whichever enemy building is nearest.
};

struct Troop {
    UnitId id{};
    int owner = none;
    Role role = Role::worker;
    double strength = 0;
    Point at{};
    double marches_at = -1;
    Errand errand = Errand::idle;
    Point goal{};
    UnitId target_unit{};
    HoldingId target_holding{};
};

/// What is kept beside each region. A ruin can be built again by its founder.
struct Plot {
    int founder = none;
    bool is_centre = false;
};

struct Economy {
    std::array<double, goods.size()> stock{};
    bool halted = false; ///< In an emergency nobody gathers, builds or recruits.
    double recruiting = 0;
    double building = 0;
};

struct Siege {
    std::vector<Troop> troops{};
    std::vector<Plot> plots{};
    std::vector<Economy> economies{};
};

/// All that a phase of the game works on.
struct Field {
    State& state;
    Siege& siege;
    const SiegePlan& plan;
    Bridge& bridge;
};

inline Point place_of(const Region& building) {
    return {building.x, building.y};
}

double distance(Point one, Point other);
bool is_water(const SiegePlan& plan, Point point);

void add_troop(const Field& field, int owner, Role role, Point at, double marches_at = -1);
void raise_building(const Field& field, int plot);
/// Removes the units and buildings that have no health left.
void clear_away_the_dead(const Field& field);
/// Takes a faction off the board, with all that it still has.
void strike_off(const Field& field, int faction);
/// Tells the world where everything is, and what each faction has.
void publish(const Field& field);
/// Lists each unit under its nearest building, for whatever draws or counts the board.
void post_units(const Field& field);

} // namespace entente::sandbox::siege
