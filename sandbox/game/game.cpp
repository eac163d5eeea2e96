#include "game/game.hpp"

#include "game/combat.hpp"
#include "game/economy.hpp"
#include "game/exploration.hpp"
#include "game/facts.hpp"
#include "game/map.hpp"
#include "game/movement.hpp"
#include "game/orders.hpp"
#include "game/production.hpp"
#include "game/research.hpp"
#include "game/start.hpp"

#include <algorithm>

namespace entente::sandbox {

Game::Game(const Setup& setup, std::uint64_t seed)
    : seats_(setup.scenario.factions), bridge_(setup, seed), state_(set_up(setup, seed, bridge_)) {}

void Game::play_turn() {
    settle();
    ++state_.turn;

    // The game plays its part, and reports battles, conquests and meetings as they happen.
    for (const int faction : turn_order()) {
        if (state_.factions[faction].in_play) {
            move_units(state_, bridge_, faction);
            remove_fallen(state_, bridge_);
        }
    }
    recover(state_);
    survey_borders(state_);
    const std::vector<Assets> assets = count_assets(state_);
    for (const int faction : turn_order()) {
        explore(state_, bridge_, faction, assets[faction]);
        choose_trade_routes(state_, bridge_, faction, assets);
        collect_income(state_, bridge_, faction, assets[faction]);
        do_research(state_, bridge_, faction, assets[faction]);
        produce(state_, bridge_, faction, assets[faction]);
    }

    // Then Entente hears what is true and decides, and the game carries out its orders.
    publish_facts(state_, bridge_);
    bridge_.expect(world().step(state_.turn));
    settle();
}

void Game::settle() {
    carry_out_orders(state_, bridge_);
    remove_fallen(state_, bridge_);
}

std::vector<int> Game::turn_order() const {
    std::vector<int> order;
    for (int faction = 0; faction < count_of(state_.factions); ++faction) {
        if (state_.factions[faction].in_play) {
            order.push_back(faction);
        }
    }
    if (!order.empty()) {
        std::rotate(order.begin(), order.begin() + static_cast<int>(state_.turn % count_of(order)), order.end());
    }
    return order;
}

std::string Game::describe(const Event& event, std::string_view language) const {
    if (event.number != 0) {
        return world().describe(event, language);
    }
    const auto name_of = [&](std::string_view arg) { return world().name(event.args[arg].thing()); };
    if (event.type == "discovery") {
        return world().name(event.from) + " discovers " + name_of("knowledge") + ".";
    }
    if (event.type == "region_settled") {
        return world().name(event.from) + " settles " + name_of("holding") + ".";
    }
    if (event.type == "region_taken") {
        return world().name(event.from) + " takes " + name_of("holding") + " from " + world().name(event.to) + ".";
    }
    return "Warning: " + event.args["message"].name();
}

bool Game::has_sole_survivor() const {
    const auto starters = std::count_if(seats_.begin(), seats_.end(), [](const auto& seat) { return !seat.dormant; });
    return starters > 1 && turn_order().size() == 1;
}

std::vector<Standing> Game::standings() const {
    const std::vector<Assets> assets = count_assets(state_);
    std::vector<Standing> table;
    for (int faction = 0; faction < count_of(seats_); ++faction) {
        if (!seats_[faction].dormant) {
            table.push_back({seats_[faction].name, seats_[faction].personality, assets[faction]});
        }
    }
    std::stable_sort(table.begin(), table.end(), [](const Standing& a, const Standing& b) {
        return std::pair(a.assets.holdings, a.assets.worth) > std::pair(b.assets.holdings, b.assets.worth);
    });
    return table;
}

} // namespace entente::sandbox
