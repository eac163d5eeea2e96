// Sixty realms, played day by day: taxes, levies, sieges and successions. It knows nothing of Entente.
#pragma once

#include <map>
#include <random>
#include <string>
#include <vector>

namespace realms {

constexpr int nobody = -1;

struct Province {
    std::string name;
    double x = 0; ///< In kilometres.
    double y = 0;
    double tax = 0; ///< Pennies a day.
    std::vector<int> neighbours{};
    int owner = nobody;
    double siege = 0;
};

struct Realm {
    std::string name;
    int capital = nobody;
    int character = 0;   ///< Its ruler's, from 0 to 7.
    double treasury = 0; ///< Pennies.
    double men = 0;
    std::vector<int> provinces{};

    // Diplomacy settles these.
    double army_share = 0.3;  ///< Of its taxes.
    double treaty_income = 0; ///< Pennies a day.
    std::vector<int> may_attack{};
};

struct Battle {
    int attacker = nobody;
    int defender = nobody;
    double attacker_losses = 0;
    double defender_losses = 0;
    int province_taken = nobody;
};

struct Succession {
    int realm = nobody;
    int cadet = nobody; ///< The new realm of a younger child, if the land was divided.
};

/// What has happened since it was last cleared.
struct News {
    std::vector<Battle> battles;
    std::vector<Succession> successions;
};

class Game {
public:
    explicit Game(unsigned seed);

    void play_day();
    void give_province(int province, int to);

    double taxes(const Realm& realm) const;
    /// The length of its border with each neighbour, in provinces.
    std::map<int, int> borders(int realm) const;
    /// Kilometres between their nearest provinces.
    double distance(const Realm& one, const Realm& other) const;

    std::vector<Province> provinces;
    std::vector<Realm> realms; ///< One with no provinces has fallen.
    News news;

private:
    int roll(std::size_t sides) { return static_cast<int>(dice_() % sides); }
    void draw_map();
    int found_realm(int capital);
    void keep_house(Realm& realm) const;
    void fight(int attacker, int defender);
    void succeed(int realm);

    std::mt19937 dice_;
};

} // namespace realms
