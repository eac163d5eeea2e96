#include "game/secession.hpp"

#include "game/facts.hpp"
#include "game/map.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

FactionId newcomer_in(const World& world, const State& state) {
    for (const Thing thing : world.things(Kind::faction)) {
        if (index_of(state, thing.as<Kind::faction>()) == none) {
            return thing.as<Kind::faction>();
        }
    }
    return {};
}

std::string unused_name(const State& state, const std::string& place) {
    std::string name = "Free " + place.substr(0, place.find_last_not_of(" 0123456789") + 1);
    while (std::any_of(state.factions.begin(), state.factions.end(),
                       [&](const Faction& each) { return each.name == name; })) {
        name.insert(0, "New ");
    }
    return name;
}

/// Confirming has moved the world's own copy, so the game follows that.
void hand_over(State& state, Bridge& bridge, int heir) {
    const auto is_theirs = [&](Thing thing) {
        return bridge.expect(bridge.world().get(thing, "owner")).thing() == Thing(state.factions[heir].id);
    };
    for (Region& region : state.regions) {
        region.owner = is_theirs(region.holding) ? heir : region.owner;
        for (Unit& unit : region.units) {
            unit.owner = is_theirs(unit.id) ? heir : unit.owner;
        }
    }
    state.borders_moved = true;
}

} // namespace

void secede(State& state, Bridge& bridge, const Order& order) {
    World& world = bridge.world();
    const int parent = index_of(state, order.from);
    const Value::List holdings = order.args["holdings"].list();
    const int seat = holdings.empty() ? none : index_of(state, holdings.front().thing().as<Kind::holding>());
    if (parent == none || seat == none || !world.confirm(order.id)) {
        std::ignore = world.reject(order.id); // A confirmation that fails has closed it already.
        return;
    }
    const Faction old = state.factions[parent];
    const Faction founded{.name = unused_name(state, state.regions[seat].name),
                          .personality = order.args["personality"].name(),
                          .id = newcomer_in(world, state),
                          .in_play = true,
                          .knows = old.knows,
                          .charted = old.charted};
    state.factions.push_back(founded);
    for (Faction& faction : state.factions) {
        faction.ties.resize(state.factions.size());
    }
    const int heir = count_of(state.factions) - 1;
    for (int other = 0; other < heir; ++other) {
        const bool met = state.factions[other].in_play && world.has_met(founded.id, state.factions[other].id);
        state.factions[heir].ties[other].met = state.factions[other].ties[heir].met = met;
    }
    bridge.expect(world.rename(founded.id, founded.name));
    for (int piece = 0; piece < count_of(state.knowledge); ++piece) {
        bridge.expect(world.set({founded.id, state.knowledge[piece].id}, "knows", bool{founded.knows[piece]}));
    }
    hand_over(state, bridge, heir);
    survey_borders(state);
    publish_facts(state, bridge);
}

} // namespace entente::sandbox
