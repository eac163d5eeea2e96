#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ages {
namespace {

constexpr int columns = 10;
constexpr int rows = 6;
constexpr int spacing = 4; // Tiles between sites.
constexpr int advances_per_era = 6;

int tiles_between(const City& one, const City& other) {
    return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

} // namespace

Game::Game(unsigned seed) : dice_(seed) {
    plant_tree();
    draw_map();
    for (const char* name : {"Rome", "Egypt", "Persia", "China", "Mali", "Inca", "Greece", "Siam"}) {
        const int civ = static_cast<int>(civs.size());
        civs.push_back({.name = name, .knows = std::vector<bool>(advances.size())});
        City& capital = cities[(civ < 4 ? 1 : 4) * columns + std::array{1, 3, 6, 8}[civ % 4]];
        capital.owner = civ;
        capital.is_capital = true;
        capital.size = 3;
    }
}

void Game::plant_tree() {
    const char* names[][advances_per_era] = {
        {"Sailing", "Pottery", "Mining", "Archery", "Writing", "The Wheel"},
        {"Shipbuilding", "Currency", "Masonry", "Riding", "Mathematics", "Law"},
        {"The Compass", "Guilds", "Steel", "Chivalry", "Theology", "Machinery"},
        {"Navigation", "Banking", "Gunpowder", "Printing", "Astronomy", "Chemistry"},
        {"Steamships", "Industry", "Rifling", "Railways", "Medicine", "Electricity"},
        {"Submarines", "Plastics", "Flight", "Combustion", "Radio", "Computers"}};
    double cost = 30;
    for (int age = 0; age < static_cast<int>(std::size(names)); ++age, cost *= 2.5) {
        for (int branch = 0; branch < advances_per_era; ++branch) {
            Advance advance{names[age][branch], age, std::round(cost * (80 + roll(41)) / 100), branch == 0};
            if (const int earlier = (age - 1) * advances_per_era; age > 0) {
                advance.prerequisites = {earlier + branch, earlier + 1 + roll(advances_per_era - 1)};
            }
            advances.push_back(advance);
        }
    }
}

void Game::draw_map() {
    const char* starts[columns] = {"Ash", "Bel", "Cor", "Dun", "El", "Fen", "Gil", "Har", "Is", "Kel"};
    const char* ends[rows] = {"haven", "ford", "mont", "wick", "stead", "mouth"};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            cities.push_back({std::string(starts[column]) + ends[row], column * spacing, row * spacing, row == 0});
        }
    }
    // Each resource lies in a few rich sites, so some have too much of it and most have none.
    for (std::size_t resource = 0; resource < resources.size(); ++resource) {
        for (int lode = 0; lode < 4; ++lode) {
            City& site = cities[roll(cities.size())];
            site.deposits[resource] += resources[resource].is_luxury ? 1 + roll(3) : 2 + roll(5);
        }
    }
}

// ---- What there is

std::vector<int> Game::cities_of(int civ) const {
    std::vector<int> owned;
    for (int city = 0; city < std::ssize(cities); ++city) {
        if (cities[city].owner == civ) {
            owned.push_back(city);
        }
    }
    return owned;
}

int Game::era(int civ) const {
    int latest = 0;
    for (std::size_t advance = 0; advance < advances.size(); ++advance) {
        latest = civs[civ].knows[advance] ? advances[advance].era : latest;
    }
    return latest;
}

double Game::yield(const City& city) const {
    const Civ& owner = civs[city.owner];
    double per_citizen = 1;
    for (std::size_t advance = 0; advance < advances.size(); ++advance) {
        per_citizen += owner.knows[advance] && (city.is_port || !advances[advance].is_naval) ? 0.08 : 0;
    }
    for (std::size_t resource = 0; resource < resources.size(); ++resource) {
        per_citizen *= resources[resource].is_luxury && owner.policy.supply[resource] >= 1 ? 1.05 : 1;
    }
    return std::floor(city.size) * per_citizen;
}

double Game::income(int civ) const {
    double total = 0;
    for (const int city : cities_of(civ)) {
        total += yield(cities[city]);
    }
    return total;
}

bool Game::can_use(int civ, const Advance& advance) const {
    return !advance.is_naval ||
           std::ranges::any_of(cities, [&](const City& city) { return city.owner == civ && city.is_port; });
}

int Game::deposits(int civ, std::size_t resource) const {
    int total = 0;
    for (const City& city : cities) {
        total += city.owner == civ ? city.deposits[resource] : 0;
    }
    return total;
}

int Game::need(int civ, std::size_t resource) const {
    if (resources[resource].is_luxury) {
        return 1;
    }
    return era(civ) < resources[resource].era ? 0 : 1 + static_cast<int>(cities_of(civ).size()) / 5;
}

int Game::border(int civ, int other) const {
    int length = 0;
    const std::vector<int> theirs = cities_of(other);
    for (const int here : cities_of(civ)) {
        for (const int there : theirs) {
            length += tiles_between(cities[here], cities[there]) == spacing ? 1 : 0;
        }
    }
    return length;
}

int Game::distance(int civ, int other) const {
    int nearest = (columns + rows) * spacing;
    const std::vector<int> theirs = cities_of(other);
    for (const int here : cities_of(civ)) {
        for (const int there : theirs) {
            nearest = std::min(nearest, tiles_between(cities[here], cities[there]));
        }
    }
    return nearest;
}

// ---- A turn

std::vector<Battle> Game::play_turn() {
    for (int civ = 0; civ < civ_count; ++civ) {
        if (is_alive(civ)) {
            build(civ);
            settle(civ);
            study(civ);
        }
    }
    std::vector<Battle> battles;
    for (int attacker = 0; attacker < civ_count; ++attacker) {
        for (int defender = 0; defender < civ_count; ++defender) {
            if (civs[attacker].policy.may_attack[defender] && border(attacker, defender) > 0 &&
                army_per_front(attacker) > army_per_front(defender)) {
                battles.push_back(fight(attacker, defender));
            }
        }
    }
    return battles;
}

void Game::build(int civ) {
    Civ& us = civs[civ];
    const double earned = income(civ);
    double equipment = 1;
    for (std::size_t resource = 0; resource < resources.size(); ++resource) {
        if (const int needed = need(civ, resource); needed > 0 && !resources[resource].is_luxury) {
            equipment -= 0.1 * std::max(1 - us.policy.supply[resource] / needed, 0.0);
        }
    }
    us.army += 3 * equipment * us.policy.army_share * earned - 0.05 * us.army;
    us.gold = std::max(us.gold + (1 - us.policy.army_share) * earned + us.policy.treaty_gold, 0.0);

    // It keeps a reserve, and spends what is over on its cities.
    const double works = std::max(us.gold - 8 * earned, 0.0) / 4;
    us.gold -= works;
    for (const int city : cities_of(civ)) {
        cities[city].size += (0.25 + 0.2 * std::min(works / earned, 2.0)) / (2 + cities[city].size);
        cities[city].siege *= 0.95;
    }
}

void Game::settle(int civ) {
    Civ& us = civs[civ];
    us.settlers += 1 + roll(3);
    if (us.settlers < 24) {
        return;
    }
    std::vector<int> sites;
    for (const int site : cities_of(nobody)) {
        for (const int city : cities_of(civ)) {
            if (tiles_between(cities[site], cities[city]) == spacing) {
                sites.push_back(site);
            }
        }
    }
    if (!sites.empty()) {
        cities[sites[roll(sites.size())]].owner = civ;
        us.settlers = 0;
    }
}

void Game::study(int civ) {
    Civ& us = civs[civ];
    us.science += research(civ) + us.policy.treaty_science;
    if (us.studying != nobody && !us.knows[us.studying] && us.science >= advances[us.studying].cost) {
        us.science -= advances[us.studying].cost;
        us.knows[us.studying] = true;
    }
    if (us.studying == nobody || us.knows[us.studying]) {
        std::vector<int> open;
        for (int advance = 0; advance < std::ssize(advances); ++advance) {
            if (!us.knows[advance] && can_use(civ, advances[advance]) &&
                std::ranges::all_of(advances[advance].prerequisites, [&](int earlier) { return us.knows[earlier]; })) {
                open.push_back(advance);
            }
        }
        us.studying = open.empty() ? nobody : open[roll(std::min<std::size_t>(open.size(), 4))];
    }
}

// ---- War

double Game::army_per_front(int civ) const {
    int fronts = 0;
    for (int other = 0; other < civ_count; ++other) {
        fronts += civs[other].policy.may_attack[civ] && border(civ, other) > 0 ? 1 : 0;
    }
    return civs[civ].army / std::max(fronts, 1);
}

int Game::city_to_besiege(int attacker, int defender) const {
    int target = nobody;
    for (const int city : cities_of(defender)) {
        const bool is_on_the_front = std::ranges::any_of(
            cities_of(attacker), [&](int base) { return tiles_between(cities[base], cities[city]) == spacing; });
        if (is_on_the_front && (target == nobody || cities[city].siege > cities[target].siege)) {
            target = city;
        }
    }
    return target;
}

Battle Game::fight(int attacker, int defender) {
    const double attack = army_per_front(attacker) * (70 + roll(61)) / 100;
    const double defence = army_per_front(defender) * 1.25;
    const double engaged = std::min(attack, defence);
    const double edge = attack / (attack + defence);
    Battle battle{attacker, defender, 0.12 * engaged * (1 - edge), 0.12 * engaged * edge};
    civs[attacker].army -= battle.attacker_losses;
    civs[defender].army -= battle.defender_losses;

    const int target = city_to_besiege(attacker, defender);
    cities[target].siege += std::max(4 * (edge - 0.45), 0.0);
    if (cities[target].siege >= (cities[target].is_capital ? 5 : 2.5)) {
        cities[target].size = std::max(0.75 * cities[target].size, 1.0);
        give_city(target, attacker);
        battle.city_taken = target;
    }
    return battle;
}

void Game::give_city(int city, int to) {
    City& given = cities[city];
    const int loser = std::exchange(given.owner, to);
    given.siege = 0;
    if (std::exchange(given.is_capital, false) && is_alive(loser)) {
        cities[std::ranges::max(cities_of(loser), {}, [&](int each) { return cities[each].size; })].is_capital = true;
    }
}

} // namespace ages
