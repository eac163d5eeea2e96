// Making a galaxy, and filling it.
#include "game/map.hpp"
#include "space/phases.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace entente::sandbox::space {
namespace {

constexpr double spare_lanes_kept = 0.3;
constexpr double barren_worth = 1;

/// Cuts most of the links that the galaxy can spare and stay whole, which leaves it choke points.
void thin_lanes(std::vector<Region>& systems, Random& random) {
    std::vector<std::pair<int, int>> links;
    for (int one = 0; one < count_of(systems); ++one) {
        for (const int other : std::exchange(systems[one].links, {})) {
            if (one < other) {
                links.emplace_back(one, other);
            }
        }
    }
    random.shuffle(links);
    std::vector<int> leader(systems.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto group_of = [&](int system) {
        while (leader[system] != system) {
            system = leader[system] = leader[leader[system]];
        }
        return system;
    };
    for (const auto& [one, other] : links) {
        if (group_of(one) != group_of(other) || random.around_one(1) < 2 * spare_lanes_kept) {
            leader[group_of(one)] = group_of(other);
            link_regions(systems, one, other);
        }
    }
}

/// Each home spreads into the free systems beside it, some faster than others.
void grow_territories(std::vector<Region>& systems, const SpaceTuning& tuning, Random& random) {
    struct Realm {
        std::vector<int> held;
        double pace = 1;
        double progress = 0;
        std::size_t spreads_from = 0;
    };
    std::vector<Realm> realms;
    for (int system = 0; system < count_of(systems); ++system) {
        if (systems[system].owner != none) {
            realms.push_back({{system}});
        }
    }
    random.shuffle(realms);
    for (int i = 0; i < count_of(realms); ++i) {
        realms[i].pace = (1 + (tuning.size_spread - 1) * (i + 1) / count_of(realms)) / tuning.size_spread;
    }
    int left = static_cast<int>(tuning.settled_share * count_of(systems)) - count_of(realms);
    const auto has_room = [](const Realm& realm) { return realm.spreads_from < realm.held.size(); };
    while (left > 0 && std::any_of(realms.begin(), realms.end(), has_room)) {
        for (Realm& realm : realms) {
            realm.progress += realm.pace;
            while (realm.progress >= 1 && left > 0 && has_room(realm)) {
                const Region& from = systems[realm.held[realm.spreads_from]];
                const auto free = std::find_if(from.links.begin(), from.links.end(),
                                               [&](int link) { return systems[link].owner == none; });
                if (free == from.links.end()) {
                    ++realm.spreads_from;
                    continue;
                }
                systems[*free].owner = from.owner;
                realm.held.push_back(*free);
                --realm.progress;
                --left;
            }
        }
    }
}

void add_systems(const Galaxy& galaxy) {
    std::vector<Region>& systems = galaxy.state.regions;
    for (Region& system : systems) {
        system.id = galaxy.bridge.expect(galaxy.world().add_region({system.name}));
        galaxy.space.full_worth.push_back(system.worth);
        galaxy.bridge.set(Scope::region, "riches", system.id, system.worth);
    }
    for (int i = 0; i < count_of(systems); ++i) {
        for (const int link : systems[i].links) {
            if (i < link) {
                galaxy.bridge.expect(galaxy.world().link(systems[i].id, systems[link].id));
            }
        }
    }
}

/// `count` ships in all, the capital ships among them, spread evenly over the faction's bases.
void launch_fleet(const Galaxy& galaxy, int faction, const std::vector<int>& bases, int count) {
    const SpaceTuning& tuning = galaxy.tuning();
    const int capitals = std::min(count, 1 + static_cast<int>(count_of(bases) / tuning.systems_per_capital_ship));
    for (int i = 0; i < capitals; ++i) {
        launch_ship(galaxy, faction, bases[static_cast<std::size_t>(i) * bases.size() / capitals], Role::combative,
                    true);
    }
    const int rest = count - capitals;
    for (std::size_t base = 0; base < bases.size(); ++base) {
        const auto share = static_cast<int>(rest * (base + 1) / bases.size() - rest * base / bases.size());
        const double offset = galaxy.state.random.around_one(1) / 2;
        for (int i = 0; i < share; ++i) {
            const double rank = (i + offset) / share;
            const Role role = rank < tuning.merchant_share                               ? Role::merchant
                              : rank < tuning.merchant_share + tuning.noncombative_share ? Role::noncombative
                                                                                         : Role::combative;
            launch_ship(galaxy, faction, bases[base], role, false);
        }
    }
}

} // namespace

std::string star_name(Random& random) {
    static const std::vector<std::string> starts = {"Ach", "Ald", "Bel", "Cas", "Den", "Eri", "Fom", "Gie",
                                                    "Had", "Iz",  "Kor", "Lyr", "Men", "Nih", "Oph", "Pol",
                                                    "Ras", "Sar", "Tal", "Ur",  "Veg", "Wez", "Xan", "Zau"};
    static const std::vector<std::string> ends = {"ab",  "adir", "aris", "ath", "ea",  "emar", "enib", "era",
                                                  "ial", "ion",  "ith",  "ox",  "ora", "ula",  "une",  "ys"};
    std::string name = random.pick(starts);
    return name += random.pick(ends);
}

std::vector<Region> chart_galaxy(const Scenario& scenario, Random& random) {
    std::vector<Region> systems = make_map(scenario, random);
    if (!scenario.regions.empty()) {
        return systems;
    }
    thin_lanes(systems, random);
    grow_territories(systems, scenario.space, random);
    std::map<std::string, int> times_used;
    for (Region& system : systems) {
        system.name = star_name(random);
        const int times = ++times_used[system.name];
        system.name += times == 1 ? "" : " " + std::to_string(times);
        system.x += random.around_one(0.25) - 1;
        system.y += random.around_one(0.25) - 1;
        if (system.owner == none && random.around_one(1) < 2 * scenario.space.barren_share) {
            system.worth = barren_worth;
        }
    }
    return systems;
}

void populate(const Galaxy& galaxy) {
    State& state = galaxy.state;
    add_systems(galaxy);
    const auto is_settled = [](const Region& region) { return region.owner != none; };
    const auto all_bases = static_cast<double>(std::count_if(state.regions.begin(), state.regions.end(), is_settled));
    const double ships = galaxy.tuning().ships > 0 ? galaxy.tuning().ships : usual_ships_per_base * all_bases;
    galaxy.space.crowding = all_bases > 0 ? ships / (usual_ships_per_base * all_bases) : 1;

    double bases_so_far = 0;
    for (int faction = 0; faction < count_of(state.factions); ++faction) {
        const std::vector<int> bases = regions_of(state, faction);
        if (bases.empty()) {
            continue;
        }
        for (const int system : bases) {
            open_base(galaxy, faction, system);
            state.factions[faction].charted[system] = true;
        }
        state.factions[faction].gold = galaxy.tuning().gold_per_base * count_of(bases);
        bases_so_far += count_of(bases);
        const auto due = static_cast<int>(std::round(ships * bases_so_far / all_bases));
        launch_fleet(galaxy, faction, bases, due - galaxy.space.launched);
    }
}

} // namespace entente::sandbox::space
