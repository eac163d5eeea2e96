#include "space/space.hpp"

#include "game/map.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::sandbox::space {
namespace {

constexpr std::size_t most_known_distances = 20'000'000;

std::string capital_ship_name(Random& random, int number) {
    static const std::vector<std::string> firsts = {"Ashen", "Bright", "Cold",   "Distant", "Iron",   "Last",
                                                    "Long",  "Pale",   "Silent", "Sombre",  "Steady", "Wild"};
    static const std::vector<std::string> seconds = {"Anvil",   "Comet",   "Crown", "Ember", "Harvest", "Heron",
                                                     "Lantern", "Promise", "Spear", "Tide",  "Vigil",   "Winter"};
    const std::string& first = random.pick(firsts);
    return fmt::format("{} {} (C-{})", first, random.pick(seconds), number);
}

} // namespace

const std::vector<int>& Lanes::toward(const State& state, int system) {
    if (known_.empty() || (known_[system].empty() && entries_ > most_known_distances)) {
        known_.assign(state.regions.size(), {});
        entries_ = 0;
    }
    if (known_[system].empty()) {
        known_[system] = jumps_from(state.regions, {system});
        entries_ += state.regions.size();
    }
    return known_[system];
}

int Lanes::next_jump(const State& state, int from, int to) {
    const std::vector<int>& distance = toward(state, to);
    for (const int link : state.regions[from].links) {
        if (distance[link] < distance[from]) {
            return link;
        }
    }
    return none;
}

Ship* Galaxy::find(UnitId id) const {
    return id && id.index < space.ships.size() && space.ships[id.index].id == id ? &space.ships[id.index] : nullptr;
}

Unit& Galaxy::unit_of(const Ship& ship) const {
    std::vector<Unit>& units = state.regions[ship.system].units;
    return *std::find_if(units.begin(), units.end(), [&](const Unit& unit) { return unit.id == ship.id; });
}

int Galaxy::system_of(const Value& region) const {
    // Systems are added in order and never removed, so an id's index is the board's.
    const RegionId id = region.thing().as<Kind::region>();
    return id && id.index < state.regions.size() ? static_cast<int>(id.index) : none;
}

Site* Galaxy::site_in(int system) const {
    const auto found =
        std::find_if(space.sites.begin(), space.sites.end(), [&](const Site& site) { return site.system == system; });
    return found != space.sites.end() ? &*found : nullptr;
}

bool Galaxy::at_war(int one, int other) const {
    return one != none && other != none && one != other && world().at_war(id_of(one), id_of(other));
}

double Galaxy::full_strength(const Ship& ship) const {
    if (ship.capital) {
        return tuning().capital_strength;
    }
    return ship.role == Role::combative ? tuning().fighter_strength : tuning().civilian_strength;
}

int Galaxy::nearest_base(int faction, int system) const {
    int nearest = system;
    int least = count_of(state.regions);
    for (int other = 0; other < count_of(state.regions); ++other) {
        if (state.regions[other].owner == faction && lanes.jumps(state, other, system) < least) {
            least = lanes.jumps(state, other, system);
            nearest = other;
        }
    }
    return nearest;
}

void launch_ship(const Galaxy& galaxy, int owner, int system, Role role, bool capital) {
    static constexpr const char* roles[] = {"merchant", "noncombative", "combative"};
    static constexpr const char* nouns[] = {"Freighter", "Scout", "Fighter"};
    State& state = galaxy.state;
    Bridge& bridge = galaxy.bridge;
    Region& region = state.regions[system];
    const int number = ++galaxy.space.launched;
    const auto kind = static_cast<std::size_t>(role);
    const std::string name =
        capital ? capital_ship_name(state.random, number) : fmt::format("{} {}", nouns[kind], number);
    const UnitId id = bridge.expect(galaxy.world().add_unit({name, galaxy.id_of(owner), region.id}));
    if (!id) {
        return;
    }
    std::vector<Ship>& ships = galaxy.space.ships;
    ships.resize(std::max<std::size_t>(ships.size(), id.index + 1));
    ships[id.index] = {id, role, capital, system, state.turn + state.random.below(4), system, system};
    region.units.push_back({id, owner, galaxy.full_strength(ships[id.index])});

    bridge.set(Scope::unit, "role", id, roles[kind]);
    bridge.set(Scope::unit, "capital", id, capital);
    bridge.set(Scope::unit, "strength", id, region.units.back().strength);
    bridge.set(Scope::unit, "wilfulness", id, state.random.around_one(1) - 1);
    bridge.set(Scope::unit, "mood", id, state.random.around_one(1) - 1);
    if (role == Role::combative && !capital) {
        bridge.set(Scope::unit, "flight", id, number / static_cast<int>(galaxy.tuning().flight_size));
    }
}

void open_base(const Galaxy& galaxy, int owner, int system) {
    Region& region = galaxy.state.regions[system];
    region.owner = owner;
    region.garrison = galaxy.full_garrison();
    region.holding = galaxy.bridge.expect(
        galaxy.world().add_holding({region.name, galaxy.id_of(owner), region.id, region.x, region.y}));
    galaxy.bridge.set(Scope::holding, "berths", region.holding, usual_ships_per_base * galaxy.space.crowding);
    galaxy.bridge.set(Scope::holding, "worth", region.holding, region.worth);
    galaxy.state.borders_moved = true;
}

} // namespace entente::sandbox::space
