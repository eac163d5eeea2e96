// The one gate into war, and the way out of it.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::diplomacy {

bool at_war(Lens& world, double one, double other);
bool teamed(Lens& world, double one, double other);
/// The war in which the two face each other, or null.
War* war_between(Lens& world, double one, double other);

/// The gate. Only a war that the host imposes goes past it.
Bar war_bar(Lens& world, double attacker, double target, rules::WarCause cause);

/// A declaration and all that follows from it automatically.
struct WarPlan {
    struct Front {
        double declarer;
        double target;
        rules::WarCause cause;
        double comrade; ///< For whose sake.
        bool on_attackers_side;
    };

    std::vector<Front> fronts;
    std::vector<double> backers;   ///< Who joins the attacker.
    std::vector<double> opponents; ///< Who joins the target.
    War* joins = nullptr;          ///< Null for a new war.
};

/// If `comrade` is at war with the target, the attacker enters that war on its side.
WarPlan plan_war(Lens& world, double attacker, double target, rules::WarCause cause, double comrade = none);
/// Plans, and then commits the whole plan.
void start_war(Lens& world, double attacker, double target, rules::WarCause cause, double comrade = none);
void add_front(Lens& world, War& war, const WarPlan::Front& front);

Bar peace_bar(Lens& world, double one, double other);
void make_peace(Lens& world, double one, double other);
/// Takes their front out of the record, or all of `one`'s if `other` is null, and any war that has none left.
void close_fronts(Lens& world, FactionId one, FactionId other);

/// Joins two factions' teams, with peace between all their members.
void form_team(Lens& world, double one, double other);
void leave_team(Lens& world, double leaver);

} // namespace entente::diplomacy
