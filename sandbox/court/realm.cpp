#include "court/realm.hpp"

#include "game/economy.hpp"
#include "game/orders.hpp"

#include <algorithm>
#include <array>

namespace entente::sandbox {
namespace {

struct Wonder {
    const char* fact;
    const char* needs;
    const char* ended_by;
};

constexpr std::array<Wonder, 3> all_wonders{{
    {"pyramids", "Masonry", "Communism"},
    {"great_wall", "Construction", "Gunpowder"},
    {"united_nations", "Flight", ""},
}};

double government_edge(const Tuning& tuning, const std::string& government) {
    if (government == "republic" || government == "democracy") {
        return tuning.republic_edge;
    }
    return government == "monarchy" || government == "communism" ? tuning.monarchy_edge : 0;
}

/// A wonder goes to the first that knows how to build it, and loses its effect once anyone knows what ends it.
void build_wonders(const State& state, Bridge& bridge, Courts& courts) {
    const std::vector<int> order = turn_order(state);
    const auto first_to_know = [&](const char* name) {
        const auto found = std::find_if(order.begin(), order.end(), [&](int us) { return knows(state, us, name); });
        return found == order.end() ? none : *found;
    };
    for (const Wonder& wonder : all_wonders) {
        const auto has_it = [&](const Court& court) {
            return std::count(court.wonders.begin(), court.wonders.end(), wonder.fact) > 0;
        };
        if (const int builder = first_to_know(wonder.needs);
            builder != none && std::none_of(courts.begin(), courts.end(), has_it)) {
            courts[builder].wonders.emplace_back(wonder.fact);
        }
        const bool in_effect = first_to_know(wonder.ended_by) == none;
        for (const int us : order) {
            tell(bridge, Scope::faction, state.factions[us].id, wonder.fact, in_effect && has_it(courts[us]));
        }
    }
}

void withdraw_units(State& state, Bridge& bridge, int us, int them) {
    const auto is_theirs = [&](int region) { return state.regions[region].owner == them; };
    for (Region& region : state.regions) {
        if (region.owner != them && std::none_of(region.links.begin(), region.links.end(), is_theirs)) {
            continue;
        }
        for (const Unit& unit : region.units) {
            if (unit.owner == us) {
                bridge.expect(bridge.world().remove(unit.id));
            }
        }
        std::erase_if(region.units, [us](const Unit& unit) { return unit.owner == us; });
    }
}

} // namespace

void run_realms(State& state, Bridge& bridge, Courts& courts) {
    const std::vector<Assets> assets = count_assets(state);
    const Result<Value> ganging_up = bridge.world().get({}, "ganging_up");
    for (const int us : turn_order(state)) {
        Faction& faction = state.factions[us];
        Court& court = courts[us];
        const bool plays = is_player(state, bridge, us);
        // No rule chooses for a player. A monarchy pays, and has no senate to overrule it.
        if (plays && court.government == "despotism" && knows(state, us, "Monarchy")) {
            court.government = "monarchy";
            tell(bridge, Scope::faction, faction.id, "government", court.government);
        }
        faction.arming = !plays && ganging_up && ganging_up->boolean();
        faction.gold += own_income(state, us, assets[us]) * government_edge(state.tuning, court.government);
        court.nukes += knows(state, us, "Nuclear Fission") ? state.tuning.nukes_per_turn : 0;
    }
    build_wonders(state, bridge, courts);
}

void carry_out_at_court(State& state, Bridge& bridge, Courts& courts, const Order& order) {
    const int us = index_of(state, order.from);
    const int them = index_of(state, order.to);
    if (order.key == "change_government" && us != none) {
        if (bridge.world().confirm(order.id)) {
            courts[us].government = order.args["government"].name();
        }
    } else if (order.key == "withdraw_units" && us != none && them != none) {
        if (bridge.world().confirm(order.id)) {
            withdraw_units(state, bridge, us, them);
        }
    } else {
        carry_out(state, bridge, order);
    }
}

} // namespace entente::sandbox
