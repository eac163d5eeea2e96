#include "game/start.hpp"

#include "game/facts.hpp"
#include "game/map.hpp"
#include "game/production.hpp"
#include "game/research.hpp"

#include <cmath>

namespace entente::sandbox {
namespace {

void add_knowledge(State& state, Bridge& bridge) {
    std::vector<Subject> subjects;
    std::vector<double> costs;
    for (Knowledge& knowledge : state.knowledge) {
        knowledge.id = bridge.expect(bridge.world().add_knowledge(knowledge.name));
        subjects.emplace_back(knowledge.id);
        costs.push_back(knowledge.cost);
    }
    bridge.set_fact(Scope::knowledge, "cost", subjects, costs);
}

void add_factions(State& state, Bridge& bridge, const Scenario& scenario) {
    for (const Scenario::Faction& listed : scenario.factions) {
        const FactionDef def{listed.name, listed.personality, listed.controller, listed.dormant};
        state.factions.push_back({.name = listed.name,
                                  .personality = listed.personality,
                                  .id = bridge.expect(bridge.world().add_faction(def)),
                                  .in_play = !listed.dormant,
                                  .ties = std::vector<Tie>(scenario.factions.size()),
                                  .gold = state.tuning.starting_gold,
                                  .knows = std::vector<bool>(state.knowledge.size()),
                                  .charted = std::vector<bool>(state.regions.size())});
        if (listed.minor) {
            bridge.set(Scope::faction, "is_minor", state.factions.back().id, true);
        }
    }
}

void add_opinions(Bridge& bridge, const Scenario& scenario) {
    World& world = bridge.world();
    if (!world.ruleset().field(Scope::pair, "affinity")) {
        return;
    }
    for (const Scenario::Faction& listed : scenario.factions) {
        const Thing us = world.find(Kind::faction, listed.name);
        for (const Scenario::Opinion& opinion : listed.opinions) {
            bridge.expect(world.set({us, world.find(Kind::faction, opinion.of)}, "affinity", opinion.affinity));
        }
    }
}

void add_regions(State& state, Bridge& bridge) {
    World& world = bridge.world();
    for (Region& region : state.regions) {
        const FactionId owner = region.owner != none ? state.factions[region.owner].id : FactionId{};
        region.id = bridge.expect(world.add_region({region.name}));
        region.holding = bridge.expect(world.add_holding({region.name, owner, region.id, region.x, region.y}));
        region.garrison = full_garrison(state.tuning, region);
    }
    for (int i = 0; i < count_of(state.regions); ++i) {
        for (const int link : state.regions[i].links) {
            if (i < link) {
                bridge.expect(world.link(state.regions[i].id, state.regions[link].id));
            }
        }
    }
}

void add_units(State& state, Bridge& bridge) {
    for (int faction = 0; faction < count_of(state.factions); ++faction) {
        double due = state.tuning.starting_units;
        for (const int holding : regions_of(state, faction)) {
            due += state.tuning.starting_units_per_holding;
            for (int left = static_cast<int>(due); left > 0; --left) {
                raise_unit(state, bridge, faction, holding);
            }
            due -= std::floor(due);
        }
    }
}

} // namespace

State set_up(const Setup& setup, std::uint64_t seed, Bridge& bridge) {
    State state{.tuning = setup.scenario.tuning, .random = {seed}, .knowledge = list_knowledge(setup)};
    state.regions = make_map(setup.scenario, state.random);
    seat_factions(state, bridge, setup.scenario);
    add_regions(state, bridge);
    add_units(state, bridge);
    survey_borders(state);
    publish_facts(state, bridge);
    return state;
}

void seat_factions(State& state, Bridge& bridge, const Scenario& scenario) {
    for (const Scenario::Setting& setting : scenario.settings) {
        bridge.expect(bridge.world().set({}, setting.name, setting.value));
    }
    add_knowledge(state, bridge);
    add_factions(state, bridge, scenario);
    add_opinions(bridge, scenario);
}

} // namespace entente::sandbox
