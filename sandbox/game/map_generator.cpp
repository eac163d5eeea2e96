#include "game/map_generator.hpp"

#include "game/map.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace entente::sandbox {
namespace {

/// Axial coordinates.
using Hex = std::pair<int, int>;

constexpr Hex hex_directions[] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
constexpr double hex_row_height = 0.866;
constexpr int home_placements_tried = 60;

class MapGenerator {
public:
    MapGenerator(const Scenario& scenario, Random& random) : scenario_(scenario), random_(random) {}

    std::vector<Region> generate() {
        std::vector<int> seats;
        for (int i = 0; i < count_of(scenario_.factions); ++i) {
            if (!scenario_.factions[i].dormant) {
                seats.push_back(i);
            }
        }
        random_.shuffle(seats);

        const int land_count = std::min(scenario_.map.land_masses, count_of(seats));
        std::vector<std::vector<int>> lands;
        for (int land = 0; land < land_count; ++land) {
            const std::vector<int> residents(seats.begin() + land * count_of(seats) / land_count,
                                             seats.begin() + (land + 1) * count_of(seats) / land_count);
            lands.push_back(raise_land(count_of(residents) * scenario_.map.regions_per_faction));
            settle(lands.back(), residents);
            for (const int region : lands.back()) {
                regions_[region].land_mass = land;
            }
        }
        spread_out(lands);
        // Two lands have one strait between them, and more make a ring.
        for (int land = 0; land < (land_count > 2 ? land_count : land_count - 1); ++land) {
            link_by_sea(lands[land], lands[(land + 1) % land_count]);
        }
        return std::move(regions_);
    }

private:
    std::string invent_name() {
        static const std::vector<std::string> starts = {"Al",   "Bel", "Bran", "Cor", "Dra", "El",  "Fal", "Gar",
                                                        "Hal",  "Is",  "Kel",  "Lor", "Mor", "Nor", "Os",  "Pen",
                                                        "Quar", "Ros", "Sul",  "Tor", "Ul",  "Var", "Wen", "Yar"};
        static const std::vector<std::string> ends = {"by",   "dale", "fell", "ford",  "gate", "ham",  "haven", "holm",
                                                      "mark", "moor", "ness", "stead", "ton",  "vale", "wick",  "wold"};
        static const std::vector<std::string> middles = {"ing", "er", "en", "el", "ar"};
        std::string name = random_.pick(starts);
        const std::string& end = random_.pick(ends);
        // A name that is taken gains syllables, which spell out how often.
        for (int taken = names_[name + end]++; taken > 0; taken = (taken - 1) / count_of(middles)) {
            name += middles[(taken - 1) % count_of(middles)];
        }
        return name + end;
    }

    /// Grows from one cell. A cell is on the shore once for each neighbour, so the land stays compact.
    std::vector<int> raise_land(int size) {
        std::vector<int> land;
        std::map<Hex, int> raised;
        std::vector<Hex> shore{{0, 0}};
        while (count_of(land) < size) {
            const Hex hex = random_.pick(shore);
            std::erase(shore, hex);
            const int region = count_of(regions_);
            raised[hex] = region;
            land.push_back(region);
            regions_.push_back({.name = invent_name(), .x = hex.first + hex.second / 2.0});
            regions_.back().y = hex.second * hex_row_height;
            regions_.back().worth = std::max(1.0, std::round(scenario_.tuning.region_worth * random_.around_one(0.5)));
            for (const auto& [dq, dr] : hex_directions) {
                const Hex beside{hex.first + dq, hex.second + dr};
                if (const auto neighbour = raised.find(beside); neighbour != raised.end()) {
                    link_regions(regions_, region, neighbour->second);
                } else {
                    shore.push_back(beside);
                }
            }
        }
        return land;
    }

    /// The worth of the poorest share, if every region went to the home that is strictly nearest to it.
    double poorest_share(const std::vector<int>& homes) const {
        std::vector<int> nearest(regions_.size(), none);
        std::vector<int> ring = homes;
        std::set<int> contested;
        std::vector<double> shares(homes.size());
        for (int home = 0; home < count_of(homes); ++home) {
            nearest[homes[home]] = home;
        }
        while (!ring.empty()) {
            std::map<int, int> claims;
            for (const int here : ring) {
                for (const int there : regions_[here].links) {
                    if (nearest[there] == none &&
                        (claims.emplace(there, nearest[here]).first->second != nearest[here] ||
                         contested.contains(here))) {
                        contested.insert(there);
                    }
                }
            }
            ring.clear();
            for (const auto& [region, home] : claims) {
                nearest[region] = home;
                shares[home] += contested.contains(region) ? 0 : regions_[region].worth;
                ring.push_back(region);
            }
        }
        return *std::min_element(shares.begin(), shares.end());
    }

    void settle(std::vector<int> land, const std::vector<int>& residents) {
        std::vector<int> fairest;
        double best = -1;
        for (int attempt = 0; attempt < home_placements_tried; ++attempt) {
            random_.shuffle(land);
            const std::vector<int> homes(land.begin(), land.begin() + count_of(residents));
            if (const double share = poorest_share(homes); share > best) {
                best = share;
                fairest = homes;
            }
        }
        for (int i = 0; i < count_of(residents); ++i) {
            regions_[fairest[i]].owner = residents[i];
            regions_[fairest[i]].worth = scenario_.tuning.home_worth;
        }
    }

    /// Out along one row and back along a second, so that neighbours in the ring lie side by side.
    void spread_out(const std::vector<std::vector<int>>& lands) {
        double reach = 0;
        for (const Region& region : regions_) {
            reach = std::max({reach, std::abs(region.x), std::abs(region.y)});
        }
        const double spacing = 2 * reach + 2;
        const int first_row = (count_of(lands) + 1) / 2;
        for (int land = 0; land < count_of(lands); ++land) {
            const bool returning = land >= first_row;
            for (const int region : lands[land]) {
                regions_[region].x += spacing * (returning ? count_of(lands) - land - 0.5 : land);
                regions_[region].y += returning ? spacing : 0;
            }
        }
    }

    /// The shortest crossings, each between two ports of its own.
    void link_by_sea(std::vector<int> ours, std::vector<int> theirs) {
        const auto gap = [&](std::pair<int, int> ports) {
            const double dx = regions_[ports.first].x - regions_[ports.second].x;
            const double dy = regions_[ports.first].y - regions_[ports.second].y;
            return dx * dx + dy * dy;
        };
        for (int made = 0; made < scenario_.map.sea_links && !ours.empty() && !theirs.empty(); ++made) {
            std::pair shortest{ours.front(), theirs.front()};
            for (const int one : ours) {
                for (const int other : theirs) {
                    shortest = gap({one, other}) < gap(shortest) ? std::pair(one, other) : shortest;
                }
            }
            link_regions(regions_, shortest.first, shortest.second);
            std::erase(ours, shortest.first);
            std::erase(theirs, shortest.second);
        }
    }

    const Scenario& scenario_;
    Random& random_;
    std::vector<Region> regions_;
    std::map<std::string, int> names_;
};

} // namespace

std::vector<Region> generate_map(const Scenario& scenario, Random& random) {
    return MapGenerator(scenario, random).generate();
}

} // namespace entente::sandbox
