// Income, repairs and construction, and the facts that tell the ruleset of them.
#include "game/fact_table.hpp"
#include "game/map.hpp"
#include "space/phases.hpp"

#include <algorithm>

namespace entente::sandbox::space {
namespace {

/// What each faction's bases earn in a turn, and what its ships cost.
struct Accounts {
    double income = 0;
    double upkeep = 0;
};

std::vector<Accounts> accounts_of(const Galaxy& galaxy) {
    std::vector<Accounts> accounts(galaxy.state.factions.size());
    for (const Region& region : galaxy.state.regions) {
        if (region.owner != none) {
            accounts[region.owner].income += region.worth * galaxy.state.tuning.gold_per_worth;
        }
        for (const Unit& unit : region.units) {
            if (unit.owner != none) {
                accounts[unit.owner].upkeep += galaxy.full_strength(galaxy.ship_of(unit));
            }
        }
    }
    for (Accounts& each : accounts) {
        each.upkeep *= galaxy.tuning().upkeep / galaxy.space.crowding;
    }
    return accounts;
}

/// A faction's ships mend at its bases, and outlaws anywhere; nothing mends while an enemy is in the system.
void repair(const Galaxy& galaxy, int system) {
    Region& region = galaxy.state.regions[system];
    const double rate = galaxy.tuning().repair;
    if (std::any_of(region.units.begin(), region.units.end(),
                    [&](const Unit& unit) { return galaxy.at_war(unit.owner, region.owner); })) {
        return;
    }
    if (region.owner != none) {
        region.garrison = std::min(galaxy.full_garrison(), region.garrison + rate * galaxy.full_garrison());
        region.worth = std::min(galaxy.space.full_worth[system], region.worth + galaxy.tuning().regrowth);
    }
    for (Unit& unit : region.units) {
        const double full = galaxy.full_strength(galaxy.ship_of(unit));
        if (unit.strength < full && (unit.owner == region.owner || unit.owner == none)) {
            unit.strength = std::min(full, unit.strength + rate * full * (unit.owner == none ? 0.25 : 1));
            galaxy.bridge.set(Scope::unit, "strength", unit.id, unit.strength);
        }
    }
}

void build(const Galaxy& galaxy) {
    std::vector<Site> finished;
    for (Site& site : galaxy.space.sites) {
        const double work = std::min(site.supplies, 1.0);
        site.supplies -= work;
        site.work_done += work;
        if (site.work_done >= galaxy.tuning().base_turns) {
            finished.push_back(site);
        }
    }
    for (const Site& site : finished) {
        close_site(galaxy, site.system);
        open_base(galaxy, site.builder, site.system);
        galaxy.bridge.announce({.tick = galaxy.state.turn,
                                .type = "region_settled",
                                .from = galaxy.id_of(site.builder),
                                .args = {{"holding", galaxy.state.regions[site.system].holding}}});
    }
}

void publish_factions(const Galaxy& galaxy) {
    const State& state = galaxy.state;
    const std::vector<Assets> assets = count_assets(state);
    const std::vector<Accounts> accounts = accounts_of(galaxy);
    FactTable<int> factions(galaxy.bridge, Scope::faction);
    FactTable<const Tie*> pairs(galaxy.bridge, Scope::pair);
    for (const int us : turn_order(state)) {
        factions.add(galaxy.id_of(us), us);
        for (int them = 0; them < count_of(state.factions); ++them) {
            if (state.factions[us].ties[them].met) {
                pairs.add({galaxy.id_of(us), galaxy.id_of(them)}, &state.factions[us].ties[them]);
            }
        }
    }
    factions.publish("gold", [&](int us) { return state.factions[us].gold; });
    factions.publish("military", [&](int us) { return assets[us].strength; });
    factions.publish("territory", [&](int us) { return assets[us].holdings; });
    factions.publish("income", [&](int us) { return accounts[us].income; });
    factions.publish("upkeep", [&](int us) { return accounts[us].upkeep; });
    pairs.publish("border", [](const Tie* tie) { return tie->border; });
    pairs.publish("distance", [](const Tie* tie) { return tie->distance; });
    pairs.publish("trade", [](const Tie* tie) { return tie->trade; });
}

} // namespace

void close_site(const Galaxy& galaxy, int system) {
    std::erase_if(galaxy.space.sites, [&](const Site& site) { return site.system == system; });
    galaxy.bridge.set(Scope::region, "builder", galaxy.state.regions[system].id, {});
}

void work(const Galaxy& galaxy) {
    State& state = galaxy.state;
    const std::vector<Accounts> accounts = accounts_of(galaxy);
    for (const int faction : turn_order(state)) {
        Faction& us = state.factions[faction];
        const double earned = accounts[faction].income + galaxy.bridge.treaty_bonus(us.id, Yield::income);
        us.gold = std::max(0.0, us.gold + earned - accounts[faction].upkeep);
        for (Tie& tie : us.ties) {
            tie.trade *= 1 - trade_memory;
        }
    }
    for (int system = 0; system < count_of(state.regions); ++system) {
        repair(galaxy, system);
    }
    build(galaxy);
}

void publish(const Galaxy& galaxy) {
    survey_borders(galaxy.state);
    publish_factions(galaxy);
    FactTable<const Region*> bases(galaxy.bridge, Scope::holding);
    for (const Region& region : galaxy.state.regions) {
        if (region.holding) {
            bases.add(region.holding, &region);
        }
    }
    bases.publish("worth", [](const Region* region) { return region->worth; });
    bases.publish("garrison", [](const Region* region) { return region->garrison; });

    const SpaceTuning& tuning = galaxy.tuning();
    galaxy.bridge.set(Scope::world, "ship_price", {}, tuning.ship_price / galaxy.space.crowding);
    galaxy.bridge.set(Scope::world, "capital_ship_price", {}, tuning.capital_price / galaxy.space.crowding);
    galaxy.bridge.set(Scope::world, "base_price", {}, tuning.base_price);
}

} // namespace entente::sandbox::space
