// What the scenario dictates: the start, and the disasters.
#include "siege/phases.hpp"

#include <algorithm>

namespace entente::sandbox::siege {
namespace {

constexpr double house_spacing = 12;
constexpr double rank_spacing = 3;
constexpr int row_length = 5;

int seat_named(const State& state, const std::string& name) {
    const auto found = std::find_if(state.factions.begin(), state.factions.end(),
                                    [&](const Faction& faction) { return faction.name == name; });
    return found != state.factions.end() ? static_cast<int>(found - state.factions.begin()) : none;
}

Point in_rows(Point first, int number, double spacing) {
    const int row = number / row_length;
    return {first.x + spacing * (number % row_length), first.y + spacing * row};
}

void build_town(const Field& field, const Scenario::Region& town) {
    const int founder = seat_named(field.state, town.owner);
    // The first building is the civic centre, and a town's worth is its number of houses.
    for (int number = 0; number <= static_cast<int>(town.worth); ++number) {
        const Point at = in_rows({town.x, town.y}, number, house_spacing);
        const std::string name = number == 0 ? town.name : town.name + ", house " + std::to_string(number);
        field.state.regions.push_back({.name = name, .x = at.x, .y = at.y, .worth = 1});
        field.siege.plots.push_back({founder, number == 0});
        if (founder != none) {
            raise_building(field, count_of(field.siege.plots) - 1);
        }
    }
}

void land_force(const Field& field, const SiegePlan::Force& force) {
    int number = 0;
    for (const auto& [role, count] : {std::pair{Role::soldier, force.soldiers}, std::pair{Role::worker, force.workers},
                                      std::pair{Role::ship, force.ships}}) {
        for (int left = count; left > 0; --left) {
            add_troop(field, seat_named(field.state, force.owner), role,
                      in_rows({force.x, force.y}, number++, rank_spacing), force.marches_at);
        }
    }
}

void choose_sides(const Field& field) {
    World& world = field.bridge.world();
    const std::vector<int> players = turn_order(field.state);
    for (const int one : players) {
        for (const int other : players) {
            if (one < other) {
                field.bridge.expect(
                    world.report("contact", {field.state.factions[one].id, field.state.factions[other].id}));
            }
        }
    }
    const auto id_of = [&](const std::string& name) { return field.state.factions[seat_named(field.state, name)].id; };
    for (const std::vector<std::string>& team : field.plan.teams) {
        for (std::size_t other = 1; other < team.size(); ++other) {
            field.bridge.expect(world.impose_team(id_of(team[0]), id_of(team[other])));
        }
    }
    for (const std::vector<std::string>& war : field.plan.wars) {
        for (std::size_t other = 1; other < war.size(); ++other) {
            // A team-mate's war may have brought these two together already.
            if (!world.at_war(id_of(war[0]), id_of(war[other]))) {
                field.bridge.expect(world.impose_war(id_of(war[0]), id_of(war[other])));
            }
        }
    }
}

/// Takes the health of up to `count` of them, picked at random, and gives how many that was.
int destroy_some(Random& random, std::vector<double*> healths, int count) {
    random.shuffle(healths);
    healths.resize(std::min(count, count_of(healths)));
    for (double* health : healths) {
        *health = 0;
    }
    return count_of(healths);
}

void strike_with(const Field& field, const SiegePlan::Disaster& disaster, int faction) {
    std::vector<double*> units;
    std::vector<double*> houses;
    std::vector<double*> centres;
    for (Troop& troop : field.siege.troops) {
        if (troop.owner == faction && troop.role != Role::ship) {
            units.push_back(&troop.strength);
        }
    }
    for (const int plot : regions_of(field.state, faction)) {
        (field.siege.plots[plot].is_centre ? centres : houses).push_back(&field.state.regions[plot].garrison);
    }
    Random& random = field.state.random;
    Event news{.type = "disaster", .from = field.state.factions[faction].id};
    news.args.push_back({"units", destroy_some(random, units, disaster.units)});
    news.args.push_back({"houses", destroy_some(random, houses, disaster.houses)});
    news.args.push_back({"centres", destroy_some(random, centres, disaster.centres)});
    field.bridge.announce(std::move(news));
    clear_away_the_dead(field);
}

} // namespace

void lay_out(const Field& field, const Scenario& scenario) {
    Economy economy;
    economy.stock.fill(field.plan.tuning.starting_goods);
    field.siege.economies.assign(field.state.factions.size(), economy);
    for (const Scenario::Region& town : scenario.regions) {
        build_town(field, town);
    }
    for (const SiegePlan::Force& force : field.plan.forces) {
        land_force(field, force);
    }
    publish(field);
    choose_sides(field);
}

void stage_disasters(const Field& field) {
    for (const SiegePlan::Disaster& disaster : field.plan.disasters) {
        if (disaster.at != static_cast<double>(field.state.turn)) {
            continue;
        }
        if (const int faction = seat_named(field.state, disaster.faction); field.state.factions[faction].in_play) {
            strike_with(field, disaster, faction);
        }
    }
}

} // namespace entente::sandbox::siege
