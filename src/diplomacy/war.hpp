// The one gate into war, and the way out of it.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::diplomacy {

bool at_war(const View& world, Faction one, Faction other);
bool teamed(const View& world, Faction one, Faction other);
/// The war in which the two face each other, or null.
const War* war_between(const View& world, Faction one, Faction other);

/// The gate. Only a war that the host imposes goes past it.
Bar war_bar(const View& world, Faction attacker, Faction target, rules::WarCause cause);

/// A declaration and all that follows from it automatically.
struct WarPlan {
    struct Front {
        Faction declarer;
        Faction target;
        rules::WarCause cause;
        Faction comrade; ///< For whose sake.
        bool on_attackers_side;
    };

    std::vector<Front> fronts;
    std::vector<Faction> backers;   ///< Who joins the attacker.
    std::vector<Faction> opponents; ///< Who joins the target.
    const War* joins = nullptr;     ///< Null for a new war.
};

/// If `comrade` is at war with the target, the attacker enters that war on its side.
WarPlan plan_war(const View& world, Faction attacker, Faction target, rules::WarCause cause, Faction comrade = {});
/// Plans, and then commits the whole plan.
void start_war(Transaction& world, Faction attacker, Faction target, rules::WarCause cause, Faction comrade = {});
void add_front(const View& world, War& war, const WarPlan::Front& front);

Bar peace_bar(const View& world, Faction one, Faction other);
void make_peace(Transaction& world, Faction one, Faction other);
/// Takes a faction that is being removed out of their records.
void leave_all_wars(Transaction& world, Faction leaver);

/// Joins two factions' teams, with peace between all their members.
void form_team(Transaction& world, Faction one, Faction other);
void leave_team(Transaction& world, Faction leaver);

} // namespace entente::diplomacy
