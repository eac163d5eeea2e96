#include "game/borders.hpp"

namespace entente::sandbox {

Borders::Access Borders::ask_about(int owner) const {
    const FactionId us = state_.factions[faction_].id;
    const FactionId them = state_.factions[owner].id;
    if (!state_.factions[faction_].ties[owner].met) {
        return Access::closed;
    }
    if (world_.at_war(us, them)) {
        return world_.may_attack(us, them) ? Access::hostile : Access::closed;
    }
    return world_.may_enter(us, them) ? Access::open : Access::closed;
}

} // namespace entente::sandbox
