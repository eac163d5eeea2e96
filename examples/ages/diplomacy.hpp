// All that joins the game to Entente. docs/integration.md explains the choices.
#pragma once

#include "game.hpp"

#include <entente/entente.hpp>

namespace ages {

/// `standard`, fitted to this game, with any mods over it.
entente::Result<entente::Ruleset> load_rules(const std::vector<std::string>& mods);

/// A city that changed hands in a deal.
struct Cession {
    bool was_capital = false;
    bool was_for_peace = false;
};

class Diplomacy {
public:
    Diplomacy(entente::World& world, Game& game, unsigned seed);

    /// Call it after the game's own turn.
    std::vector<Cession> play_turn(int turn, const std::vector<Battle>& battles);

private:
    std::vector<int> living() const;
    int index_of(entente::Thing thing) const { return static_cast<int>(world_.key(thing)) - 1; }
    void set(const entente::Subject& subject, std::string_view fact, const entente::Value& value);
    void tell_of_cities();
    void tell_of_battles(const std::vector<Battle>& battles);
    void tell_of_civ(int civ);
    void tell_of_neighbours(int civ);
    std::vector<Cession> carry_out_orders();
    void read_policy(int civ);

    entente::World& world_;
    Game& game_;
    std::vector<entente::FactionId> factions_;
    std::vector<entente::HoldingId> holdings_; ///< Null for a site that is not settled yet.
    std::vector<entente::KnowledgeId> knowledge_;
};

} // namespace ages
