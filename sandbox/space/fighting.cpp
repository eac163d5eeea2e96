// Who fires on whom in a system, and what comes of it.
#include "space/phases.hpp"

#include <algorithm>

namespace entente::sandbox::space {
namespace {

// A base draws this many times its share of the fire, so that it can fall while its ships still fight.
constexpr double base_draw = 2;
// Those without a faction attack only where they have this many times the strength of their prey.
constexpr double raiding_odds = 1.2;

/// The ships in one system that stand together: a faction's, or outlaws of one sort.
struct Side {
    int faction = none;
    bool pirate = false;
    int hates = none;

    std::vector<int> members{}; ///< Places in the system's list of units.
    double strength = 0;
    bool has_base = false;
    bool has_warships = false;
    int leader = none; ///< The member whose name its fire is reported under.
};

/// The damage that one faction has done to another with which it is at war.
using Losses = std::map<std::pair<int, int>, double>;

class Battlefield {
public:
    Battlefield(const Galaxy& galaxy, int system, Losses& losses)
        : galaxy_(galaxy), state_(galaxy.state), system_(system), region_(state_.regions[system]), losses_(losses) {}

    void run() {
        take_sides();
        start_feud();
        std::vector<std::vector<int>> foes(sides_.size());
        for (int one = 0; one < count_of(sides_); ++one) {
            for (int other = 0; other < one; ++other) {
                if (attacks(sides_[one], sides_[other]) || attacks(sides_[other], sides_[one])) {
                    foes[one].push_back(other);
                    foes[other].push_back(one);
                }
            }
        }
        // Each side fires with the strength that it had when the turn began.
        for (int side = 0; side < count_of(sides_); ++side) {
            fire(sides_[side], foes[side]);
        }
        take_base();
        wreck_site();
        clear_wrecks();
    }

private:
    Ship& ship_at(int member) const { return galaxy_.ship_of(region_.units[member]); }

    Side& side_for(int faction, bool pirate, int hates) {
        const auto found = std::find_if(sides_.begin(), sides_.end(), [&](const Side& side) {
            return side.faction == faction && side.pirate == pirate && side.hates == hates;
        });
        return found != sides_.end() ? *found : sides_.emplace_back(Side{faction, pirate, hates});
    }

    void take_sides() {
        if (region_.owner != none) {
            Side& holder = side_for(region_.owner, false, none);
            holder.has_base = true;
            holder.strength = region_.garrison;
        }
        for (int member = 0; member < count_of(region_.units); ++member) {
            const Unit& unit = region_.units[member];
            const Ship& ship = ship_at(member);
            Side& side = side_for(unit.owner, ship.pirate, unit.owner == none && !ship.refugee ? ship.hates : none);
            const bool is_warship = ship.role == Role::combative;
            if (side.leader == none || ship.duty == Duty::chase || (is_warship && !side.has_warships)) {
                side.leader = member;
            }
            side.members.push_back(member);
            side.strength += unit.strength;
            side.has_warships = side.has_warships || is_warship;
        }
    }

    bool in_feud(int one, int other) const {
        return std::any_of(galaxy_.space.feuds.begin(), galaxy_.space.feuds.end(), [&](const Feud& feud) {
            return feud.system == system_ && std::minmax(feud.one, feud.other) == std::minmax(one, other);
        });
    }

    /// Two ships at peace come close, and the ruleset says how likely one is to open fire.
    void start_feud() {
        if (region_.units.empty() || !galaxy_.chance(galaxy_.tuning().encounter_chance)) {
            return;
        }
        const Unit& shooter = state_.random.pick(region_.units);
        const Side& other = state_.random.pick(sides_);
        if (shooter.owner == none || other.faction == none || other.faction == shooter.owner || other.members.empty() ||
            galaxy_.ship_of(shooter).role != Role::combative || in_feud(shooter.owner, other.faction) ||
            galaxy_.at_war(shooter.owner, other.faction)) {
            return;
        }
        const std::optional<Value> odds = galaxy_.bridge.ask("opens_fire", {shooter.id, galaxy_.id_of(other.faction)});
        if (odds && galaxy_.chance(odds->number() / 100)) {
            const Tick ends = state_.turn + static_cast<Tick>(galaxy_.tuning().feud_turns);
            galaxy_.space.feuds.push_back({system_, shooter.owner, other.faction, ends});
            galaxy_.bridge.report("first_shot", {shooter.id, galaxy_.id_of(other.faction)});
        }
    }

    bool may_attack(int attacker, int target) const {
        return galaxy_.at_war(attacker, target) &&
               galaxy_.world().may_attack(galaxy_.id_of(attacker), galaxy_.id_of(target));
    }

    bool hunts(const Side& hunters, const Side& prey) const {
        return std::any_of(hunters.members.begin(), hunters.members.end(), [&](int member) {
            const Ship* quarry = ship_at(member).duty == Duty::chase ? galaxy_.find(ship_at(member).quarry) : nullptr;
            return quarry != nullptr && quarry->system == system_ && quarry->pirate && quarry->hates == prey.hates;
        });
    }

    bool attacks(const Side& one, const Side& other) const {
        if (one.faction != none && other.faction != none) {
            return (one.has_warships || one.has_base) &&
                   (may_attack(one.faction, other.faction) || in_feud(one.faction, other.faction));
        }
        if (one.faction != none) {
            return other.pirate && (hunts(one, other) || (one.has_base && other.hates == one.faction));
        }
        return other.faction != none && one.has_warships && (one.pirate || one.hates == other.faction) &&
               one.strength > raiding_odds * other.strength;
    }

    void fire(const Side& side, const std::vector<int>& foes) {
        double all_foes = 0;
        for (const int foe : foes) {
            all_foes += sides_[foe].strength;
        }
        const SpaceTuning& tuning = galaxy_.tuning();
        for (const int index : foes) {
            const Side& foe = sides_[index];
            if (foe.strength <= 0) {
                continue;
            }
            double damage =
                side.strength * tuning.lethality * state_.random.around_one(tuning.luck) * foe.strength / all_foes;
            const UnitId attacker = side.leader == none ? UnitId{} : region_.units[side.leader].id;
            double dealt = 0;
            if (foe.has_base && side.has_warships && may_attack(side.faction, foe.faction)) {
                dealt = std::min(region_.garrison, damage * std::min(1.0, base_draw * region_.garrison / foe.strength) +
                                                       (foe.members.empty() ? damage : 0));
                // The last of a garrison does not hold out for ever.
                dealt = region_.garrison - dealt < tuning.fighter_strength / 2 ? region_.garrison : dealt;
                region_.garrison -= dealt;
                damage -= dealt;
                galaxy_.bridge.report("base_hit", {attacker, region_.holding, dealt});
            }
            dealt += strike(attacker, foe, damage);
            if (dealt > 0 && galaxy_.at_war(side.faction, foe.faction)) {
                losses_[{side.faction, foe.faction}] += dealt;
            }
        }
    }

    /// Fire falls on one ship after another, and on capital ships last. Gives the damage done.
    double strike(UnitId attacker, const Side& foe, double damage) {
        double dealt = 0;
        UnitId victim;
        const std::size_t first = foe.members.empty() ? 0 : state_.random.below(foe.members.size());
        for (const bool capitals : {false, true}) {
            for (std::size_t i = 0; i < foe.members.size() && dealt < damage; ++i) {
                Unit& unit = region_.units[foe.members[(first + i) % foe.members.size()]];
                if (unit.strength <= 0 || galaxy_.ship_of(unit).capital != capitals) {
                    continue;
                }
                victim = victim ? victim : unit.id;
                if (unit.strength <= damage - dealt) {
                    dealt += std::exchange(unit.strength, 0);
                    wrecks_.emplace_back(unit.id, attacker);
                } else {
                    unit.strength -= damage - dealt;
                    dealt = damage;
                    galaxy_.bridge.set(Scope::unit, "strength", unit.id, unit.strength);
                }
            }
        }
        if (victim && attacker) {
            galaxy_.bridge.report("hit", {attacker, victim, dealt});
        }
        return dealt;
    }

    /// The strongest faction here with warships left that may attack `owner`; or `none`.
    int strongest_enemy_of(int owner) const {
        const Side* strongest = nullptr;
        for (const Side& side : sides_) {
            const bool can_fight = std::any_of(side.members.begin(), side.members.end(), [&](int member) {
                return region_.units[member].strength > 0 && ship_at(member).role == Role::combative;
            });
            if (can_fight && (strongest == nullptr || side.strength > strongest->strength) &&
                may_attack(side.faction, owner)) {
                strongest = &side;
            }
        }
        return strongest != nullptr ? strongest->faction : none;
    }

    void take_base() {
        const int taker = region_.owner != none && region_.garrison <= 0 ? strongest_enemy_of(region_.owner) : none;
        // A faction with no base has no troops to land. Only the ruleset can give it one back.
        if (taker == none || regions_of(state_, taker).empty()) {
            return;
        }
        const FactionId from = galaxy_.id_of(taker);
        const FactionId to = galaxy_.id_of(std::exchange(region_.owner, taker));
        region_.garrison = captured_garrison_share * galaxy_.full_garrison();
        region_.worth = std::max(1.0, region_.worth * (1 - galaxy_.tuning().plunder));
        state_.borders_moved = true;
        galaxy_.bridge.expect(galaxy_.world().set(region_.holding, "owner", from));
        galaxy_.bridge.announce({.tick = state_.turn,
                                 .type = "region_taken",
                                 .from = from,
                                 .to = to,
                                 .args = {{"holding", region_.holding}}});
        galaxy_.bridge.report("conquest", {from, to, region_.holding});
    }

    void wreck_site() {
        const Site* site = galaxy_.site_in(system_);
        if (site != nullptr && strength_in(region_, site->builder) <= 0 && strongest_enemy_of(site->builder) != none) {
            galaxy_.bridge.announce({.tick = state_.turn,
                                     .type = "site_wrecked",
                                     .from = galaxy_.id_of(site->builder),
                                     .args = {{"place", region_.id}}});
            close_site(galaxy_, system_);
        }
    }

    void clear_wrecks() {
        // All are reported before any is removed, since two ships can destroy each other.
        for (const auto& [wreck, killer] : wrecks_) {
            galaxy_.bridge.report("destroyed", {wreck, killer});
        }
        for (const auto& [wreck, killer] : wrecks_) {
            galaxy_.space.ships[wreck.index] = {};
            galaxy_.bridge.expect(galaxy_.world().remove(wreck));
        }
        std::erase_if(region_.units, [](const Unit& unit) { return unit.strength <= 0; });
    }

    const Galaxy& galaxy_;
    State& state_;
    int system_;
    Region& region_;
    Losses& losses_;
    std::vector<Side> sides_;
    std::vector<std::pair<UnitId, UnitId>> wrecks_; ///< Each with its killer.
};

} // namespace

void fight(const Galaxy& galaxy) {
    State& state = galaxy.state;
    std::erase_if(galaxy.space.feuds, [&](const Feud& feud) { return feud.ends <= state.turn; });
    Losses losses;
    for (int system = 0; system < count_of(state.regions); ++system) {
        const Region& region = state.regions[system];
        if (std::any_of(region.units.begin(), region.units.end(),
                        [&](const Unit& unit) { return unit.owner != region.owner || unit.owner == none; })) {
            Battlefield(galaxy, system, losses).run();
        }
    }
    // A war's score hears of each front once a turn.
    for (const auto& [front, dealt] : losses) {
        const auto back = losses.find({front.second, front.first});
        if (front.first < front.second || back == losses.end()) {
            const double suffered = back == losses.end() ? 0 : back->second;
            galaxy.bridge.report("battle", {galaxy.id_of(front.first), galaxy.id_of(front.second), suffered, dealt});
        }
    }
}

} // namespace entente::sandbox::space
