// Trades with all, allies against the strong, attacks the weak, and makes peace when it is losing.
#pragma once

#include "opponents/envoy.hpp"
#include "opponents/temper.hpp"
#include "opponents/tricks.hpp"

namespace entente::lab {

class Strategist {
public:
    Strategist(const Ruleset& ruleset, const Temper& temper, bool uses_tricks);

    bool agrees_to(const Envoy& envoy, const Prompt& prompt) const;
    void take_turn(const Envoy& envoy);

private:
    struct Front {
        int holdings = 0; ///< Ours, when last we looked.
        Tick last_gain = 0;
        int lead = 0; ///< Holdings won since it began, less those lost.
    };

    bool is_threat(const Envoy& envoy, int them) const;
    bool is_losing(const Envoy& envoy, int them) const;
    bool wants_peace(const Envoy& envoy, int them) const;
    bool wants_treaty(const Envoy& envoy, int them, const std::string& treaty) const;
    bool likes(const Envoy& envoy, int them, const Deal& deal, bool is_demand) const;
    double odds_against(const Envoy& envoy, int them) const;

    void wage_wars(const Envoy& envoy);
    void choose_prey(const Envoy& envoy);
    void court(const Envoy& envoy, int them) const;

    TreatyRoles roles_;
    Temper temper_;
    std::optional<Tricks> tricks_;
    std::map<int, Front> fronts_;
};

} // namespace entente::lab
