#include "game/facts.hpp"

#include "game/combat.hpp"
#include "game/economy.hpp"
#include "game/fact_table.hpp"
#include "game/provocations.hpp"
#include "game/research.hpp"

namespace entente::sandbox {
namespace {

void publish_factions(const State& state, Bridge& bridge) {
    const std::vector<Assets> assets = count_assets(state);
    FactTable<int> factions(bridge, Scope::faction);
    for (int us = 0; us < count_of(state.factions); ++us) {
        if (state.factions[us].in_play) {
            factions.add(state.factions[us].id, us);
        }
    }
    const auto income = [&](int us) { return own_income(state, us, assets[us]); };
    const auto research = [&](int us) { return own_research(state, us, assets[us]); };
    factions.publish("gold", [&](int us) { return state.factions[us].gold; });
    factions.publish("military", [&](int us) { return assets[us].strength; });
    factions.publish("territory", [&](int us) { return assets[us].holdings; });
    factions.publish("income", income);
    factions.publish("research", research);

    // What Elemental's treaties read.
    factions.publish("Income", income);
    factions.publish("NonTributeIncome", income);
    factions.publish("ResearchPoints", research);
    factions.publish("TradeIncome", [&](int us) { return trade_income(state, us); });
    factions.publish("TradeIncomeBonus", [&](int us) { return road_income(state, us); });
    factions.publish("A_Diplomacy", [&](int us) { return diplomacy_skill(state, us); });
}

void publish_pairs(const State& state, Bridge& bridge) {
    FactTable<const Tie*> pairs(bridge, Scope::pair);
    for (const Faction& us : state.factions) {
        for (int them = 0; us.in_play && them < count_of(state.factions); ++them) {
            if (us.ties[them].met) {
                pairs.add({us.id, state.factions[them].id}, &us.ties[them]);
            }
        }
    }
    pairs.publish("border", [](const Tie* tie) { return tie->border; });
    pairs.publish("distance", [](const Tie* tie) { return tie->distance; });
    pairs.publish("trade", [](const Tie* tie) { return tie->trade; });
}

void publish_map(const State& state, Bridge& bridge) {
    FactTable<const Region*> holdings(bridge, Scope::holding);
    FactTable<const Unit*> units(bridge, Scope::unit);
    for (const Region& region : state.regions) {
        holdings.add(region.holding, &region);
        for (const Unit& unit : region.units) {
            units.add(unit.id, &unit);
        }
    }
    holdings.publish("worth", [](const Region* region) { return region->worth; });
    holdings.publish("defence", [&](const Region* region) { return defence_of(state, *region); });
    units.publish("strength", [](const Unit* unit) { return unit->strength; });
}

} // namespace

void publish_facts(const State& state, Bridge& bridge) {
    publish_factions(state, bridge);
    publish_pairs(state, bridge);
    publish_troops_near(state, bridge);
    publish_map(state, bridge);
}

} // namespace entente::sandbox
