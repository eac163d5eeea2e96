// All that joins the game to Entente, on a daily or a monthly tick. docs/integration.md explains the choices.
#pragma once

#include "game.hpp"

#include <entente/entente.hpp>

namespace realms {

constexpr int days_in_a_month = 30;

/// `standard`, fitted to this game so that a month is a turn, with any mods over it.
entente::Result<entente::Ruleset> load_rules(int days_per_tick, const std::vector<std::string>& mods);

class Diplomacy {
public:
    Diplomacy(entente::World& world, Game& game, int days_per_tick);

    /// Call it after the last day of each tick.
    void play_tick(int day);

    int capitals_ceded() const { return capitals_ceded_; }

private:
    std::vector<int> living() const;
    int index_of(entente::Thing thing) const { return static_cast<int>(world_.key(thing)) - 1; }
    void set(const entente::Subject& subject, std::string_view fact, const entente::Value& value);
    void add_new_realms();
    void tell_of_news();
    void tell_of_land();
    void tell_of_neighbours(int realm);
    void carry_out_orders();
    void read_wars();
    void read_budget(int realm);

    entente::World& world_;
    Game& game_;
    int days_per_tick_;
    std::vector<entente::FactionId> factions_;
    std::vector<entente::HoldingId> holdings_;
    bool has_land_moved_ = true;
    int capitals_ceded_ = 0;
};

} // namespace realms
