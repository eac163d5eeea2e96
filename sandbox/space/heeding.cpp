// What the world decides, and what the game does about it: its orders, and the events of its directives.
#include "game/emergencies.hpp"
#include "game/orders.hpp"
#include "space/phases.hpp"

#include <algorithm>

namespace entente::sandbox::space {
namespace {

// No ruleset's order may stall the game.
constexpr double most_ships_an_order = 10'000;

UnitId unit_in(const Value& value) {
    return value.thing().as<Kind::unit>();
}

int base_in(const Galaxy& galaxy, const Value& value) {
    const HoldingId id = value.thing().as<Kind::holding>();
    return id ? index_of(galaxy.state, id) : none;
}

/// Confirms the order and takes the price if all is well, and otherwise rejects it.
bool buy(const Galaxy& galaxy, const Order& order, bool is_possible, double price) {
    const int buyer = order.from ? index_of(galaxy.state, order.from) : none;
    if (buyer == none || !is_possible || price < 0 || price > galaxy.state.factions[buyer].gold ||
        !galaxy.world().confirm(order.id)) {
        std::ignore = galaxy.world().reject(order.id); // A confirmation that fails has closed it already.
        return false;
    }
    Faction& faction = galaxy.state.factions[buyer];
    faction.gold -= price;
    galaxy.bridge.set(Scope::faction, "gold", faction.id, faction.gold);
    return true;
}

void build_ships(const Galaxy& galaxy, const Order& order, bool capital) {
    const int yard = base_in(galaxy, order.args["yard"]);
    const int owner = yard == none ? none : galaxy.state.regions[yard].owner;
    const double count = capital ? 1 : order.args["count"].number();
    const double price = capital ? galaxy.tuning().capital_price : galaxy.tuning().ship_price;
    const std::string& role = order.args["role"].name();
    if (buy(galaxy, order, owner != none && galaxy.id_of(owner) == order.from && count <= most_ships_an_order,
            count * (price / galaxy.space.crowding))) {
        for (int left = static_cast<int>(count); left > 0; --left) {
            launch_ship(galaxy, owner, yard,
                        role == "merchant"       ? Role::merchant
                        : role == "noncombative" ? Role::noncombative
                                                 : Role::combative,
                        capital);
        }
    }
}

bool is_free(const Galaxy& galaxy, int system) {
    return system != none && galaxy.state.regions[system].owner == none && galaxy.site_in(system) == nullptr;
}

void start_base(const Galaxy& galaxy, const Order& order) {
    const int system = galaxy.system_of(order.args["place"]);
    if (buy(galaxy, order, is_free(galaxy, system), galaxy.tuning().base_price)) {
        galaxy.space.sites.push_back({system, index_of(galaxy.state, order.from)});
        galaxy.bridge.set(Scope::region, "builder", galaxy.state.regions[system].id, order.from);
    }
}

void found_faction(const Galaxy& galaxy, const Order& order) {
    State& state = galaxy.state;
    const int system = galaxy.system_of(order.args["place"]);
    if (!is_free(galaxy, system) || !galaxy.world().confirm(order.id)) {
        std::ignore = galaxy.world().reject(order.id); // A confirmation that fails has closed it already.
        return;
    }
    std::string name = "New " + state.regions[system].name;
    while (std::any_of(state.factions.begin(), state.factions.end(), [&](auto& each) { return each.name == name; })) {
        name = "New " + star_name(state.random);
    }
    const std::string& personality = order.args["character"].name();
    const FactionId id = galaxy.bridge.expect(galaxy.world().add_faction({name, personality}));
    if (!id) {
        return;
    }
    state.factions.push_back({.name = name,
                              .personality = personality,
                              .id = id,
                              .in_play = true,
                              .gold = galaxy.tuning().gold_per_base,
                              .knows = std::vector<bool>(state.knowledge.size()),
                              .charted = std::vector<bool>(state.regions.size())});
    for (Faction& faction : state.factions) {
        faction.ties.resize(state.factions.size());
    }
    teach_everything(galaxy, count_of(state.factions) - 1);
    open_base(galaxy, count_of(state.factions) - 1, system);
    galaxy.bridge.report("founded", {id, state.regions[system].id});
}

Duty duty_for(const Event& event) {
    const std::string& task = event.args["task"].name();
    if (!event.args["centre"].is_none()) {
        return Duty::chase;
    }
    if (event.args["place"].is_none()) {
        return Duty::mission;
    }
    return task == "supply" ? Duty::supply : task == "survey" || task == "convoy" ? Duty::errand : Duty::station;
}

void set_duty(const Galaxy& galaxy, const Value& unit, Duty duty, const Event& directive) {
    if (Ship* ship = galaxy.find(unit_in(unit))) {
        ship->duty = duty;
        ship->goal = galaxy.system_of(directive.args["place"]);
        ship->quarry = unit_in(directive.args["centre"]);
        // It cuts short a stay, but not a jump.
        const SpaceTuning& tuning = galaxy.tuning();
        const auto jump = static_cast<Tick>(ship->capital ? tuning.capital_jump_turns : tuning.jump_turns);
        ship->moves_at = std::min(ship->moves_at, galaxy.state.turn + jump);
    }
}

/// The ruleset says what a ship becomes when it changes sides.
void change_sides(const Galaxy& galaxy, Unit& unit, int owner) {
    const auto ask = [&](std::string_view rule) { return galaxy.bridge.ask(rule, {unit.id}).value_or(Value()); };
    Ship& ship = galaxy.ship_of(unit);
    const FactionId hated = ask("sworn_enemy").faction();
    const Result<Value> refuge = galaxy.world().get(unit.id, "haven");
    const int haven = refuge ? galaxy.system_of(*refuge) : none;
    unit.owner = owner;
    ship.pirate = owner == none && ask("calling_of").name() == "pirate";
    ship.refugee = owner == none && haven != none;
    ship.hates = hated ? index_of(galaxy.state, hated) : none;
    ship.post = ship.bound_for = ship.refugee ? haven : ship.system;
}

void bury(const Galaxy& galaxy, int fallen) {
    State& state = galaxy.state;
    state.factions[fallen].in_play = false;
    for (Faction& other : state.factions) {
        other.ties[fallen] = {};
    }
    std::erase_if(galaxy.space.sites, [&](const Site& site) { return site.builder == fallen; });
    std::erase_if(galaxy.space.feuds, [&](const Feud& feud) { return feud.one == fallen || feud.other == fallen; });
    for (Region& region : state.regions) {
        if (region.owner == fallen) {
            // The bases of a faction that dissolves are abandoned.
            galaxy.bridge.expect(galaxy.world().remove(std::exchange(region.holding, {})));
            region.owner = none;
            region.garrison = 0;
            state.borders_moved = true;
        }
        for (Unit& unit : region.units) {
            if (unit.owner == fallen) {
                change_sides(galaxy, unit, none);
            } else if (galaxy.ship_of(unit).hates == fallen) {
                galaxy.ship_of(unit).hates = none;
            }
        }
    }
}

} // namespace

void teach_everything(const Galaxy& galaxy, int faction) {
    Faction& us = galaxy.state.factions[faction];
    for (int i = 0; i < count_of(galaxy.state.knowledge); ++i) {
        us.knows[i] = true;
        galaxy.bridge.expect(galaxy.world().set({us.id, galaxy.state.knowledge[i].id}, "knows", true));
    }
}

void obey(const Galaxy& galaxy, const Order& order) {
    if (order.key == "build_ships" || order.key == "build_capital_ship") {
        build_ships(galaxy, order, order.key == "build_capital_ship");
    } else if (order.key == "build_base") {
        start_base(galaxy, order);
    } else if (order.key == "pay_bounty") {
        buy(galaxy, order, true, order.args["amount"].number());
    } else if (order.key == "found_faction") {
        found_faction(galaxy, order);
    } else if (order.key == "raze_holdings") {
        raze(galaxy.state, galaxy.bridge, order);
    } else {
        // Changes of side come back as events once they are confirmed.
        carry_out(galaxy.state, galaxy.bridge, order);
    }
}

void follow(const Galaxy& galaxy, const Event& event) {
    State& state = galaxy.state;
    const auto seat_of = [&](FactionId id) { return id ? index_of(state, id) : none; };
    const bool overrides = !event.args["forbids"].boolean();
    if (event.type == "directive_heard" && overrides) {
        const Duty duty = duty_for(event);
        for (const Value& unit : event.args["obeyed"].list()) {
            set_duty(galaxy, unit, duty, event);
        }
    } else if (event.type == "directive_ended" && overrides) {
        for (const Value& unit : event.args["released"].list()) {
            set_duty(galaxy, unit, Duty::mission, event);
        }
    } else if (event.type == "unit_released") {
        set_duty(galaxy, event.args["unit"], Duty::mission, event);
    } else if (event.type == "unit_changed_sides") {
        if (const Ship* ship = galaxy.find(unit_in(event.args["unit"]))) {
            change_sides(galaxy, galaxy.unit_of(*ship), seat_of(event.to));
        }
    } else if (event.type == "holding_reclaimed") {
        if (const int system = base_in(galaxy, event.args["holding"]); system != none) {
            state.regions[system].owner = seat_of(event.from);
            state.regions[system].garrison = captured_garrison_share * galaxy.full_garrison();
            state.borders_moved = true;
        }
    } else if (event.type == "contact") {
        const int one = seat_of(event.from);
        const int other = seat_of(event.to);
        if (one != none && other != none) {
            state.factions[one].ties[other].met = state.factions[other].ties[one].met = true;
        }
    } else if (event.type == "faction_fell" && seat_of(event.from) != none) {
        bury(galaxy, seat_of(event.from));
    } else if (event.type == "story_ended") {
        galaxy.space.ended = true;
    }
}

} // namespace entente::sandbox::space
