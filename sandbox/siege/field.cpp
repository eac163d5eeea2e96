#include "siege/field.hpp"

#include <algorithm>
#include <cmath>

namespace entente::sandbox::siege {

double distance(Point one, Point other) {
    const double across = one.x - other.x;
    const double down = one.y - other.y;
    return std::sqrt(across * across + down * down);
}

bool is_water(const SiegePlan& plan, Point point) {
    return std::any_of(plan.water.begin(), plan.water.end(), [&](const SiegePlan::Water& water) {
        return point.x > water.left && point.x < water.right && point.y > water.top && point.y < water.bottom;
    });
}

void add_troop(const Field& field, int owner, Role role, Point at, double marches_at) {
    const SiegePlan::Tuning& tuning = field.plan.tuning;
    const double strength = role == Role::worker    ? tuning.worker_strength
                            : role == Role::soldier ? tuning.soldier_strength
                                                    : tuning.ship_strength;
    const AssetDef def{.owner = field.state.factions[owner].id, .x = at.x, .y = at.y};
    field.siege.troops.push_back(
        {field.bridge.expect(field.bridge.world().add_unit(def)), owner, role, strength, at, marches_at});
}

void raise_building(const Field& field, int plot) {
    const auto [founder, is_centre] = field.siege.plots[plot];
    Region& building = field.state.regions[plot];
    building.owner = founder;
    building.garrison = is_centre ? field.plan.tuning.centre_health : field.plan.tuning.house_health;
    building.holding = field.bridge.expect(field.bridge.world().add_holding(
        {.name = building.name, .owner = field.state.factions[founder].id, .x = building.x, .y = building.y}));
    field.bridge.set(Scope::holding, "is_centre", building.holding, is_centre);
    field.bridge.set(Scope::holding, "is_root", building.holding, is_centre);
}

void clear_away_the_dead(const Field& field) {
    World& world = field.bridge.world();
    for (const Troop& troop : field.siege.troops) {
        if (troop.strength <= 0) {
            field.bridge.expect(world.remove(troop.id));
        }
    }
    std::erase_if(field.siege.troops, [](const Troop& troop) { return troop.strength <= 0; });
    for (Region& building : field.state.regions) {
        if (building.owner != none && building.garrison <= 0) {
            field.bridge.expect(world.remove(std::exchange(building.holding, {})));
            building.owner = none;
            building.garrison = 0;
        }
    }
}

void strike_off(const Field& field, int faction) {
    for (Troop& troop : field.siege.troops) {
        troop.strength = troop.owner == faction ? 0 : troop.strength;
    }
    for (Region& building : field.state.regions) {
        building.garrison = building.owner == faction ? 0 : building.garrison;
    }
    clear_away_the_dead(field);
    field.state.factions[faction].in_play = false;
    if (const FactionId id = field.state.factions[faction].id; field.bridge.world().exists(id)) {
        field.bridge.expect(field.bridge.world().remove(id));
    }
}

void publish(const Field& field) {
    std::vector<Subject> units;
    std::vector<double> xs;
    std::vector<double> ys;
    std::vector<double> strengths;
    std::vector<double> military(field.state.factions.size());
    for (const Troop& troop : field.siege.troops) {
        units.emplace_back(troop.id);
        xs.push_back(troop.at.x);
        ys.push_back(troop.at.y);
        strengths.push_back(troop.strength);
        military[troop.owner] += troop.strength;
    }
    field.bridge.set_fact(Scope::unit, "x", units, xs);
    field.bridge.set_fact(Scope::unit, "y", units, ys);
    field.bridge.set_fact(Scope::unit, "strength", units, strengths);

    for (const int faction : turn_order(field.state)) {
        const FactionId id = field.state.factions[faction].id;
        field.bridge.set(Scope::faction, "military", id, military[faction]);
        field.bridge.set(Scope::faction, "population_cap", id, field.plan.tuning.population_cap);
        for (std::size_t good = 0; good < goods.size(); ++good) {
            field.bridge.set(Scope::faction, goods[good], id, std::floor(field.siege.economies[faction].stock[good]));
        }
    }
}

void post_units(const Field& field) {
    std::vector<Region>& buildings = field.state.regions;
    for (Region& building : buildings) {
        building.units.clear();
    }
    for (const Troop& troop : field.siege.troops) {
        Region* nearest = nullptr;
        double least = INFINITY;
        for (Region& building : buildings) {
            if (const double way = distance(place_of(building), troop.at); way < least) {
                nearest = &building;
                least = way;
            }
        }
        if (nearest != nullptr) {
            nearest->units.push_back({troop.id, troop.owner, troop.strength});
        }
    }
}

} // namespace entente::sandbox::siege
