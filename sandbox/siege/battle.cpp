// Units walk in straight lines and stop at the shore, so water can keep them from a muster or a target.
#include "siege/phases.hpp"

#include <algorithm>
#include <cmath>

namespace entente::sandbox::siege {
namespace {

/// A unit or a building.
struct Mark {
    Point at{};
    double* health = nullptr;
    UnitId unit{};
    HoldingId holding{};
};

/// For each faction, all that it may attack.
std::vector<std::vector<Mark>> marks_by_faction(const Field& field) {
    State& state = field.state;
    std::vector<std::vector<Mark>> owned(state.factions.size());
    for (Troop& troop : field.siege.troops) {
        owned[troop.owner].push_back({troop.at, &troop.strength, troop.id});
    }
    for (Region& building : state.regions) {
        if (building.owner != none) {
            owned[building.owner].push_back({place_of(building), &building.garrison, {}, building.holding});
        }
    }
    std::vector<std::vector<Mark>> marks(state.factions.size());
    const World& world = field.bridge.world();
    const std::vector<int> players = turn_order(state);
    for (const int us : players) {
        for (const int them : players) {
            const FactionId ours = state.factions[us].id;
            const FactionId theirs = state.factions[them].id;
            if (world.at_war(ours, theirs) && world.may_attack(ours, theirs)) {
                marks[us].insert(marks[us].end(), owned[them].begin(), owned[them].end());
            }
        }
    }
    return marks;
}

template <class Test> const Mark* nearest_mark(const std::vector<Mark>& marks, Point from, double range, Test test) {
    const Mark* nearest = nullptr;
    for (const Mark& mark : marks) {
        if (std::abs(mark.at.x - from.x) > range || *mark.health <= 0 || !test(mark)) {
            continue;
        }
        if (const double way = distance(from, mark.at); way <= range) {
            nearest = &mark;
            range = way;
        }
    }
    return nearest;
}

void step_toward(const Field& field, Troop& troop, Point goal) {
    const double way = distance(troop.at, goal);
    const double share = way > field.plan.tuning.speed ? field.plan.tuning.speed / way : 1;
    const Point next{troop.at.x + (goal.x - troop.at.x) * share, troop.at.y + (goal.y - troop.at.y) * share};
    if (is_water(field.plan, next) == (troop.role == Role::ship)) {
        troop.at = next;
    }
}

/// What it makes for, if anything.
const Mark* quarry_of(const Field& field, const Troop& troop, const std::vector<Mark>& marks) {
    if (troop.errand == Errand::attack) {
        return nearest_mark(marks, troop.at, INFINITY, [&](const Mark& mark) {
            return mark.unit == troop.target_unit && mark.holding == troop.target_holding;
        });
    }
    if (troop.errand == Errand::stay || troop.role == Role::worker) {
        return nullptr;
    }
    const Mark* seen = nearest_mark(marks, troop.at, field.plan.tuning.sight, [](const Mark&) { return true; });
    return seen != nullptr || troop.errand == Errand::idle
               ? seen
               : nearest_mark(marks, troop.at, INFINITY, [](const Mark& mark) { return bool(mark.holding); });
}

void take_turn(const Field& field, Troop& troop, const std::vector<Mark>& marks) {
    const SiegePlan::Tuning& tuning = field.plan.tuning;
    if (troop.errand == Errand::idle && troop.marches_at >= 0 && !field.siege.economies[troop.owner].halted &&
        static_cast<double>(field.state.turn) >= troop.marches_at) {
        troop.errand = Errand::conquer;
    }
    if (troop.errand == Errand::walk) {
        step_toward(field, troop, troop.goal);
        troop.errand = distance(troop.at, troop.goal) <= tuning.weapon_range ? Errand::idle : Errand::walk;
    } else if (const Mark* foe = nearest_mark(marks, troop.at, tuning.weapon_range, [](const Mark&) { return true; })) {
        *foe->health -= troop.strength * tuning.lethality * field.state.random.around_one(tuning.luck);
    } else if (const Mark* quarry = quarry_of(field, troop, marks)) {
        step_toward(field, troop, quarry->at);
    }
}

void announce_fallen_centres(const Field& field) {
    for (int plot = 0; plot < count_of(field.state.regions); ++plot) {
        const Region& building = field.state.regions[plot];
        if (building.owner != none && building.garrison <= 0 && field.siege.plots[plot].is_centre) {
            field.bridge.announce({.type = "centre_destroyed",
                                   .from = field.state.factions[building.owner].id,
                                   .args = {{"town", building.name}}});
        }
    }
}

} // namespace

void march_and_fight(const Field& field) {
    const std::vector<std::vector<Mark>> marks = marks_by_faction(field);
    std::vector<Troop>& troops = field.siege.troops;
    for (Troop& troop : troops) {
        if (troop.strength > 0) {
            take_turn(field, troop, marks[troop.owner]);
        }
    }
    announce_fallen_centres(field);
    clear_away_the_dead(field);
    for (const int faction : turn_order(field.state)) {
        if (regions_of(field.state, faction).empty() &&
            std::none_of(troops.begin(), troops.end(), [&](const Troop& troop) { return troop.owner == faction; })) {
            strike_off(field, faction);
        }
    }
}

} // namespace entente::sandbox::siege
