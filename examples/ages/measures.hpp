// How well the rivals did, from the game's own books.
#pragma once

#include "diplomacy.hpp"

#include <algorithm>
#include <iostream>

namespace ages {

class Measures {
public:
    void add_turn(const Game& game, const std::vector<Cession>& cessions, const std::vector<entente::Event>& events) {
        for (const Cession& cession : cessions) {
            capitals_ceded_ += cession.was_capital ? 1 : 0;
            ++(cession.was_for_peace ? ceded_for_peace_ : sold_in_peace_);
        }
        for (const entente::Event& event : events) {
            wars_ += event.type == "war_declared" && event.args["cause"].name() == "declared" ? 1 : 0;
            warnings_ += event.type == "warning" ? 1 : 0;
        }
        for (std::size_t resource = 0; resource < resources.size(); ++resource) {
            add_needs(game, resource);
        }
    }

    void add_game(const Game& at_start, const Game& at_end) {
        ++games_;
        growth_ += income_of_all(at_end) / income_of_all(at_start);
    }

    void print() const {
        std::cout << "games: " << games_ << '\n'
                  << "growth of the economy: " << growth_ / games_ << '\n'
                  << "wars a game: " << wars_ / games_ << '\n'
                  << "capitals ceded: " << capitals_ceded_ << '\n'
                  << "cities ceded for peace a game: " << ceded_for_peace_ / games_ << '\n'
                  << "cities sold in peace a game: " << sold_in_peace_ / games_ << '\n'
                  << "share met of the needs that surpluses could meet: " << needs_met_ / needs_meetable_ << '\n'
                  << "rules stopped: " << warnings_ << '\n';
    }

private:
    static double income_of_all(const Game& game) {
        double total = 0;
        for (int civ = 0; civ < civ_count; ++civ) {
            total += game.income(civ);
        }
        return total;
    }

    /// Every surplus counts, even an enemy's or a stranger's. An export that leaves the seller short counts against.
    void add_needs(const Game& game, std::size_t resource) {
        double lack = 0;
        double surplus = 0;
        double lack_after_trade = 0;
        for (int civ = 0; civ < civ_count; ++civ) {
            if (game.is_alive(civ)) {
                const int need = game.need(civ, resource);
                lack += std::max(need - game.deposits(civ, resource), 0);
                surplus += std::max(game.deposits(civ, resource) - need, 0);
                lack_after_trade += std::max(need - game.civs[civ].policy.supply[resource], 0.0);
            }
        }
        needs_meetable_ += std::min(lack, surplus);
        needs_met_ += std::min(lack - lack_after_trade, surplus);
    }

    int games_ = 0;
    int capitals_ceded_ = 0;
    int warnings_ = 0;
    double growth_ = 0;
    double wars_ = 0;
    double ceded_for_peace_ = 0;
    double sold_in_peace_ = 0;
    double needs_meetable_ = 0;
    double needs_met_ = 0;
};

} // namespace ages
