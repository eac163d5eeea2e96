// Where diplomacy lets one faction's units go during one move.
#pragma once

#include "game/bridge.hpp"

namespace entente::sandbox {

/// Asks the world about each other faction once, and only when it matters.
class Borders {
public:
    Borders(const State& state, const World& world, int faction)
        : state_(state), world_(world), faction_(faction), known_(state.factions.size()) {}

    /// Free and enemy regions must be taken before anyone can pass through them.
    bool can_pass(int region) { return access_to(state_.regions[region].owner) == Access::open; }
    bool can_attack(int region) { return access_to(state_.regions[region].owner) == Access::hostile; }
    bool is_enemy(int other) { return other != none && access_to(other) == Access::hostile; }

private:
    enum class Access : std::uint8_t { unknown, closed, open, hostile };

    Access access_to(int owner) {
        if (owner == faction_) {
            return Access::open;
        }
        if (owner == none) {
            return Access::hostile;
        }
        if (known_[owner] == Access::unknown) {
            known_[owner] = ask_about(owner);
        }
        return known_[owner];
    }

    Access ask_about(int owner) const;

    const State& state_;
    const World& world_;
    int faction_;
    std::vector<Access> known_;
};

} // namespace entente::sandbox
