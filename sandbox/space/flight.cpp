// Missions, the directives that override them, and the jumps that both lead to.
#include "space/phases.hpp"

#include <algorithm>

namespace entente::sandbox::space {
namespace {

// How many jumps a leg of a mission wanders from the ship's post.
constexpr int patrol_reach = 1;
constexpr int trade_reach = 3;
constexpr int roving_reach = 4;
// A capital ship with less of its strength than this leaves an enemy's system, if it has a base to run to.
constexpr double crippled_share = 0.45;

class Flight {
public:
    explicit Flight(const Galaxy& galaxy)
        : galaxy_(galaxy), state_(galaxy.state), count_(state_.factions.size()), open_(count_ * count_, unknown) {}

    void run() {
        std::vector<Unit> moving;
        for (Region& system : state_.regions) {
            std::erase_if(system.units, [&](const Unit& unit) {
                Ship& ship = galaxy_.ship_of(unit);
                if (ship.moves_at > state_.turn || !jump(unit, ship)) {
                    return false;
                }
                moving.push_back(unit);
                return true;
            });
        }
        const Field region = galaxy_.bridge.expect(galaxy_.world().ruleset().field(Scope::unit, "region"));
        for (const Unit& unit : moving) {
            const int system = galaxy_.ship_of(unit).system;
            state_.regions[system].units.push_back(unit);
            galaxy_.bridge.expect(galaxy_.world().set(unit.id, region, state_.regions[system].id));
            if (unit.owner != none) {
                look_around(unit.owner, system);
            }
        }
        for (const UnitId ship : finished_) {
            galaxy_.bridge.report("task_done", {ship});
        }
    }

private:
    static constexpr std::int8_t unknown = -1;

    /// True if it leaves its system.
    bool jump(const Unit& unit, Ship& ship) {
        const int destination = ship.duty == Duty::mission ? pursue_mission(unit, ship) : pursue_directive(unit, ship);
        const int next = is_fleeing(unit, ship)       ? state_.random.pick(state_.regions[ship.system].links)
                         : destination == ship.system ? none
                                                      : galaxy_.lanes.next_jump(state_, ship.system, destination);
        if (next == none || !may_enter(unit.owner, state_.regions[next].owner)) {
            // A mission that leads nowhere is given up.
            ship.bound_for = ship.duty == Duty::mission ? ship.system : ship.bound_for;
            return false;
        }
        const SpaceTuning& tuning = galaxy_.tuning();
        ship.system = next;
        ship.moves_at = state_.turn + static_cast<Tick>(ship.capital ? tuning.capital_jump_turns : tuning.jump_turns);
        return true;
    }

    bool is_fleeing(const Unit& unit, const Ship& ship) const {
        const Region& here = state_.regions[ship.system];
        return ship.capital && unit.strength < crippled_share * galaxy_.full_strength(ship) && !here.links.empty() &&
               galaxy_.at_war(unit.owner, here.owner) && !regions_of(state_, unit.owner).empty();
    }

    int pursue_directive(const Unit& unit, Ship& ship) {
        if (ship.duty == Duty::chase) {
            const Ship* quarry = galaxy_.find(ship.quarry);
            return quarry != nullptr ? quarry->system : ship.system;
        }
        if (ship.duty == Duty::supply) {
            Site* site = galaxy_.site_in(ship.goal);
            if (site != nullptr && ship.laden && ship.system == ship.goal) {
                site->supplies += 1 / galaxy_.space.crowding;
                ship.laden = false;
            }
            ship.laden = ship.laden || state_.regions[ship.system].owner == unit.owner;
            return ship.laden ? ship.goal : galaxy_.nearest_base(unit.owner, ship.system);
        }
        if (ship.duty == Duty::errand && ship.system == ship.goal) {
            sell_cargo(unit, ship);
            finished_.push_back(ship.id);
            ship.duty = Duty::mission;
            return ship.system;
        }
        return ship.goal;
    }

    int pursue_mission(const Unit& unit, Ship& ship) {
        if (ship.system != ship.bound_for) {
            return ship.bound_for;
        }
        sell_cargo(unit, ship);
        if (unit.owner == none && !ship.refugee) {
            ship.post = ship.system;
        } else if (unit.owner != none && state_.regions[ship.post].owner != unit.owner) {
            ship.post = galaxy_.nearest_base(unit.owner, ship.system);
        }
        ship.bound_for = ship.system != ship.post || ship.refugee ? ship.post : wander(unit, ship);
        ship.moves_at = state_.turn + static_cast<Tick>(galaxy_.tuning().stay_turns * state_.random.around_one(0.5));
        return ship.system;
    }

    /// Somewhere near its post that is not its enemy's.
    int wander(const Unit& unit, const Ship& ship) {
        const bool patrols = ship.role == Role::combative && !ship.capital && unit.owner != none;
        int system = ship.post;
        for (int left = patrols                       ? patrol_reach
                        : ship.role == Role::merchant ? trade_reach
                                                      : roving_reach;
             left > 0 && !state_.regions[system].links.empty(); --left) {
            const int next = state_.random.pick(state_.regions[system].links);
            const int owner = state_.regions[next].owner;
            system = galaxy_.at_war(unit.owner, owner) || (owner != none && owner == ship.hates) ? system : next;
        }
        return system;
    }

    void sell_cargo(const Unit& unit, const Ship& ship) {
        const int market = state_.regions[ship.system].owner;
        if (ship.role != Role::merchant || unit.owner == none || market == none || galaxy_.at_war(unit.owner, market)) {
            return;
        }
        const double gold = galaxy_.tuning().voyage_gold / galaxy_.space.crowding * (market == unit.owner ? 1 : 2);
        Faction& owner = state_.factions[unit.owner];
        owner.gold += gold;
        owner.ties[market].trade += gold * trade_memory;
    }

    bool may_enter(int mover, int owner) {
        if (mover == none || owner == none || mover == owner) {
            return true;
        }
        std::int8_t& open = open_[static_cast<std::size_t>(mover) * count_ + static_cast<std::size_t>(owner)];
        if (open == unknown) {
            meet(mover, owner);
            open = galaxy_.world().may_enter(galaxy_.id_of(mover), galaxy_.id_of(owner)) ? 1 : 0;
        }
        return open == 1;
    }

    void look_around(int faction, int system) {
        Faction& us = state_.factions[faction];
        if (!us.charted[system]) {
            us.charted[system] = true;
            galaxy_.bridge.set(Scope::faction_in_region, "charted", {us.id, state_.regions[system].id}, true);
        }
    }

    void meet(int one, int other) {
        if (!state_.factions[one].ties[other].met) {
            galaxy_.bridge.expect(galaxy_.world().report("contact", {galaxy_.id_of(one), galaxy_.id_of(other)}));
        }
    }

    const Galaxy& galaxy_;
    State& state_;
    std::size_t count_;
    std::vector<std::int8_t> open_; ///< Whether each faction may enter each other's systems this turn.
    std::vector<UnitId> finished_;
};

} // namespace

void fly(const Galaxy& galaxy) {
    Flight(galaxy).run();
}

} // namespace entente::sandbox::space
