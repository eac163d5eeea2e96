#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace realms {
namespace {

constexpr int columns = 20;
constexpr int rows = 15;
constexpr int realms_at_start = 60;
constexpr double province_width = 80;
constexpr double daily_wage = 10;
constexpr int days_in_a_reign = 15 * 360;

double squared_way(const Province& one, const Province& other) {
    return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

} // namespace

Game::Game(unsigned seed) : dice_(seed) {
    draw_map();
    while (std::ssize(realms) < realms_at_start) {
        if (const int site = roll(provinces.size()); provinces[site].owner == nobody) {
            found_realm(site);
        }
    }
    for (int province = 0; province < std::ssize(provinces); ++province) {
        const auto nearest = std::ranges::min_element(
            realms, {}, [&](const Realm& realm) { return squared_way(provinces[realm.capital], provinces[province]); });
        if (provinces[province].owner == nobody) {
            give_province(province, static_cast<int>(nearest - realms.begin()));
        }
    }
    for (Realm& realm : realms) {
        realm.treasury = 180 * taxes(realm);
        realm.men = realm.army_share * taxes(realm) / daily_wage;
    }
}

void Game::draw_map() {
    const char* starts[columns] = {"Al",  "Bran", "Cal", "Dor", "Es",  "Fal", "Gar", "Hol", "Il",  "Jor",
                                   "Kar", "Lor",  "Mar", "Nor", "Ost", "Pom", "Rav", "Sax", "Tor", "Val"};
    const char* ends[rows] = {"ania", "berg", "cia",  "dale", "enne", "feld", "gau", "heim",
                              "ia",   "land", "mark", "ney",  "ona",  "ria",  "wald"};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int here = row * columns + column;
            provinces.push_back({std::string(starts[column]) + ends[row], column * province_width, row * province_width,
                                 20'000.0 + roll(60'000)});
            for (const int there : {column > 0 ? here - 1 : nobody, row > 0 ? here - columns : nobody}) {
                if (there != nobody) {
                    provinces[here].neighbours.push_back(there);
                    provinces[there].neighbours.push_back(here);
                }
            }
        }
    }
}

int Game::found_realm(int capital) {
    const int realm = static_cast<int>(realms.size());
    realms.push_back({.name = provinces[capital].name, .capital = capital, .character = roll(8)});
    give_province(capital, realm);
    return realm;
}

void Game::give_province(int province, int to) {
    provinces[province].siege = 0;
    realms[to].provinces.push_back(province);
    if (const int from = std::exchange(provinces[province].owner, to); from != nobody) {
        Realm& loser = realms[from];
        std::erase(loser.provinces, province);
        if (loser.capital == province) {
            loser.capital = loser.provinces.empty() ? nobody : loser.provinces.front();
        }
    }
}

double Game::taxes(const Realm& realm) const {
    double total = 0;
    for (const int province : realm.provinces) {
        total += provinces[province].tax;
    }
    return total;
}

std::map<int, int> Game::borders(int realm) const {
    std::map<int, int> lengths;
    for (const int province : realms[realm].provinces) {
        for (const int neighbour : provinces[province].neighbours) {
            ++lengths[provinces[neighbour].owner];
        }
    }
    lengths.erase(realm);
    return lengths;
}

double Game::distance(const Realm& one, const Realm& other) const {
    double nearest = std::numeric_limits<double>::max();
    for (const int here : one.provinces) {
        for (const int there : other.provinces) {
            nearest = std::min(nearest, squared_way(provinces[here], provinces[there]));
        }
    }
    return std::sqrt(nearest);
}

void Game::play_day() {
    for (int realm = 0; realm < std::ssize(realms); ++realm) {
        if (realms[realm].provinces.empty()) {
            continue;
        }
        keep_house(realms[realm]);
        for (const int foe : realms[realm].may_attack) {
            if (roll(30) == 0) {
                fight(realm, foe);
            }
        }
        if (roll(days_in_a_reign) == 0) {
            succeed(realm);
        }
    }
}

void Game::keep_house(Realm& realm) const {
    const double income = taxes(realm);
    realm.men += (realm.army_share * income / daily_wage - realm.men) / 360;
    const double court = realm.treasury / 360;
    realm.treasury = std::max(realm.treasury + income + realm.treaty_income - realm.men * daily_wage - court, 0.0);
}

void Game::fight(int attacker, int defender) {
    int target = nobody;
    for (const int province : realms[defender].provinces) {
        const bool is_on_the_front = std::ranges::any_of(
            provinces[province].neighbours, [&](int neighbour) { return provinces[neighbour].owner == attacker; });
        if (is_on_the_front && (target == nobody || provinces[province].siege > provinces[target].siege)) {
            target = province;
        }
    }
    if (target == nobody) {
        return;
    }
    const double attack = realms[attacker].men * (70 + roll(61)) / 100;
    const double defence = realms[defender].men * 1.25 + 100;
    const double edge = attack / (attack + defence);
    const double engaged = std::min(realms[attacker].men, realms[defender].men);
    Battle battle{attacker, defender, 0.08 * engaged * (1 - edge), 0.08 * engaged * edge};
    realms[attacker].men -= battle.attacker_losses;
    realms[defender].men -= battle.defender_losses;

    provinces[target].siege += std::max(edge - 0.45, 0.0);
    if (provinces[target].siege >= (target == realms[defender].capital ? 2 : 1)) {
        give_province(target, attacker);
        battle.province_taken = target;
    }
    news.battles.push_back(battle);
}

/// A large realm is divided: a younger child takes the provinces that lie nearer to the farthest than to the capital.
void Game::succeed(int realm) {
    realms[realm].character = roll(8);
    Succession succession{realm};
    if (const std::vector<int> lands = realms[realm].provinces; lands.size() >= 8) {
        const Province& capital = provinces[realms[realm].capital];
        const int seat = std::ranges::max(lands, {}, [&](int each) { return squared_way(capital, provinces[each]); });
        succession.cadet = found_realm(seat);
        for (const int each : lands) {
            if (each != seat && squared_way(provinces[seat], provinces[each]) < squared_way(capital, provinces[each])) {
                give_province(each, succession.cadet);
            }
        }
        Realm& elder = realms[realm];
        Realm& cadet = realms[succession.cadet];
        const double share = taxes(cadet) / (taxes(cadet) + taxes(elder));
        cadet.men = share * elder.men;
        cadet.treasury = share * elder.treasury;
        elder.men -= cadet.men;
        elder.treasury -= cadet.treasury;
    }
    news.successions.push_back(succession);
}

} // namespace realms
