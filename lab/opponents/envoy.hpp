// What a policy sees of a sandbox game, and the deals that it strikes there.
#pragma once

#include "game/game.hpp"

namespace entente::lab {

/// Treaties between equals, by what they do. A ruleset may lack any.
struct TreatyRoles {
    explicit TreatyRoles(const Ruleset& ruleset);

    std::vector<std::string> trade;
    std::vector<std::string> safety;     ///< They bar an attack, and no more.
    std::vector<std::string> defence;    ///< They bring help in a war.
    std::vector<std::string> submission; ///< Not between equals: the giver pays.

    bool bars_attack(const std::string& treaty) const;
};

/// Good for one turn. Factions go by their places in the game's state.
class Envoy {
public:
    Envoy(sandbox::Game& played, FactionId seat);

    World& world() const { return game.world(); }
    FactionId id(int faction) const { return game.state().factions[faction].id; }
    double purse(int faction) const { return game.state().factions[faction].gold; }
    /// Never 0, since a ratio is made of it.
    double strength(int faction) const { return assets[faction].strength + 1; }
    double ratio(int them) const { return strength(us) / strength(them); }
    bool borders(int one, int other) const { return game.state().factions[one].ties[other].border > 0; }
    bool at_war(int one, int other) const { return world().at_war(id(one), id(other)); }
    /// Whether the ruleset decides for it, so that its answers can be foreseen.
    bool is_ai(int faction) const;
    /// The treaties that we hold with them.
    std::vector<std::string> treaties_with(int them) const;
    /// What `teacher` knows and `pupil` does not, cheapest first.
    std::vector<const sandbox::Knowledge*> lessons(int teacher, int pupil) const;
    /// The holdings of `owner` that border on `neighbour`.
    std::vector<HoldingId> marches(int owner, int neighbour) const;

    /// `deal` with what we pay, or with what they pay if that is below 0.
    Deal priced(int them, Deal deal, double gold) const;
    /// The best price at which an AI signs, if that is at most `most`.
    std::optional<double> price_of(int them, const Deal& deal, double most) const;
    /// Signs with an AI at that price, and gives it.
    std::optional<double> strike(int them, const Deal& deal, double most) const;
    /// The same; to anyone else it makes the offer at `guess`.
    void offer(int them, const Deal& deal, double most, double guess = 0) const;
    void propose(int them, const Deal& deal) const;
    bool declare_war(int them) const;
    void cancel(int them, const std::string& treaty) const;

    sandbox::Game& game;
    int us;
    std::vector<sandbox::Assets> assets;
    std::vector<int> contacts;
};

} // namespace entente::lab
