// A small game of civilisations: cities, research, resources and armies. It knows nothing of Entente.
#pragma once

#include <array>
#include <random>
#include <string>
#include <vector>

namespace ages {

constexpr int nobody = -1;
constexpr int civ_count = 8;

struct Resource {
    const char* name;
    bool is_luxury; ///< The first of each kind makes cities richer. The others are needed to raise troops.
    int era;        ///< From which armies need it.
};

constexpr std::array<Resource, 8> resources{{{"horses", false, 1},
                                             {"iron", false, 2},
                                             {"coal", false, 4},
                                             {"oil", false, 5},
                                             {"silk", true, 0},
                                             {"wine", true, 0},
                                             {"spices", true, 0},
                                             {"gems", true, 0}}};

struct Advance {
    std::string name;
    int era = 0;
    double cost = 0;
    bool is_naval = false; ///< It is of no use without a port.
    std::vector<int> prerequisites{};
};

/// A site for a city. It has no owner until it is settled.
struct City {
    std::string name;
    int x = 0; ///< In tiles.
    int y = 0;
    bool is_port = false;
    std::array<int, resources.size()> deposits{};
    int owner = nobody;
    bool is_capital = false;
    double size = 1;
    double siege = 0;
};

/// What diplomacy has settled for a civilisation this turn.
struct Policy {
    double army_share = 0.25; ///< Of its income.
    double treaty_gold = 0;
    double treaty_science = 0;
    std::array<double, resources.size()> supply{}; ///< Its own deposits, with imports and less exports.
    std::array<bool, civ_count> may_attack{};
};

struct Civ {
    std::string name;
    double gold = 20;
    double army = 10;
    double science = 0;
    double settlers = 0;
    int studying = nobody;
    std::vector<bool> knows{};
    Policy policy{};
};

struct Battle {
    int attacker = nobody;
    int defender = nobody;
    double attacker_losses = 0;
    double defender_losses = 0;
    int city_taken = nobody;
};

class Game {
public:
    explicit Game(unsigned seed);

    std::vector<Battle> play_turn();
    void give_city(int city, int to);

    std::vector<int> cities_of(int civ) const;
    bool is_alive(int civ) const { return !cities_of(civ).empty(); }
    double yield(const City& city) const;
    double income(int civ) const;
    double research(int civ) const { return 0.8 * income(civ); }
    bool can_use(int civ, const Advance& advance) const;
    int deposits(int civ, std::size_t resource) const;
    int need(int civ, std::size_t resource) const;
    /// How many pairs of their cities are side by side.
    int border(int civ, int other) const;
    /// Tiles between their nearest cities.
    int distance(int civ, int other) const;
    /// Tiles. Scouts go further in each era.
    int sight(int civ) const { return 8 + 8 * era(civ); }

    std::vector<Advance> advances;
    std::vector<City> cities;
    std::vector<Civ> civs;

private:
    int roll(std::size_t sides) { return static_cast<int>(dice_() % sides); }
    void plant_tree();
    void draw_map();
    int era(int civ) const;
    void build(int civ);
    void settle(int civ);
    void study(int civ);
    double army_per_front(int civ) const;
    int city_to_besiege(int attacker, int defender) const;
    Battle fight(int attacker, int defender);

    std::mt19937 dice_;
};

} // namespace ages
