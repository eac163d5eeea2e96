#include "game/economy.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

bool trade_is_allowed(const Bridge& bridge, FactionId us, FactionId them) {
    if (bridge.world().at_war(us, them)) {
        return false;
    }
    const std::optional<Value> allowed = bridge.ask("may_trade", {us, them});
    return !allowed || allowed->boolean();
}

} // namespace

double trade_income(const State& state, int faction) {
    double income = 0;
    for (const Tie& tie : state.factions[faction].ties) {
        income += tie.trade;
    }
    return income;
}

double road_income(const State& state, int faction) {
    return trade_income(state, faction) * (advancement(state, faction, Boon::roads) - 1);
}

double own_income(const State& state, int faction, const Assets& assets) {
    const double taxes = assets.worth * state.tuning.gold_per_worth * advancement(state, faction, Boon::wealth);
    return taxes + trade_income(state, faction) + road_income(state, faction);
}

void choose_trade_routes(State& state, Bridge& bridge, int faction, const std::vector<Assets>& assets) {
    const Tuning& tuning = state.tuning;
    Faction& us = state.factions[faction];

    struct Route {
        int partner;
        double income;
    };
    std::vector<Route> routes;
    for (int them = 0; them < count_of(state.factions); ++them) {
        Tie& tie = us.ties[them];
        tie.trade = 0;
        if (tie.met && tie.distance < count_of(state.regions)) {
            const double market = std::min(assets[faction].worth, assets[them].worth);
            routes.push_back({them, tuning.trade_rate * market / (1 + tuning.trade_falloff * tie.distance)});
        }
    }
    std::stable_sort(routes.begin(), routes.end(), [](const Route& a, const Route& b) { return a.income > b.income; });

    int running = 0;
    for (const Route& route : routes) {
        if (running + 1 <= tuning.trade_routes && trade_is_allowed(bridge, us.id, state.factions[route.partner].id)) {
            us.ties[route.partner].trade = route.income;
            ++running;
        }
    }
}

void collect_income(State& state, Bridge& bridge, int faction, const Assets& assets) {
    Faction& us = state.factions[faction];
    us.gold = std::max(0.0, us.gold + own_income(state, faction, assets) + bridge.treaty_bonus(us.id, Yield::income));
}

} // namespace entente::sandbox
