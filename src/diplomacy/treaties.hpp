// Signing and ending treaties, and what they give while they last. `type` is always the one that `holder` holds.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::diplomacy {

bool holds(const View& world, Faction holder, Faction other, std::size_t type);
/// Those that are held, by type.
void list_treaties(const View& world, Faction holder, Faction other, std::vector<double>& out);
/// In id order.
void list_partners(const View& world, Faction holder, std::vector<double>& out);
std::vector<Faction> partners_of(const View& world, Faction holder);
/// In ticks, at the ruleset's pace: -1 is open-ended, 0 acts once, and -N is open-ended with N ticks' notice.
Tick duration_of(const View& world, std::size_t type);
state::TreatyKey treaty_key(const View& world, Faction holder, Faction other, std::size_t type);
const state::Ending* ending_of(const View& world, Faction holder, Faction other, std::size_t type);
bool ends_war(const rules::Rules& rules, std::size_t type);
bool starts_war(const rules::Rules& rules, std::size_t type);
inline bool may_any_survive_war(const rules::Rules& rules) {
    return rules.hooks.survives_war->value || !rules.hooks.survives_war->steps.empty();
}

Bar treaty_bar(const View& world, Faction holder, Faction other, std::size_t type);
/// Does not consult the bar: whatever stands in the way, a war too, is ended.
void sign_treaty(Transaction& world, Faction holder, Faction other, std::size_t type);

Bar cancel_bar(const View& world, Faction holder, Faction other, std::size_t type);
/// Gives notice, if the treaty needs it. Cutting a fixed term short is a breach.
void cancel_treaty(Transaction& world, Faction holder, Faction other, std::size_t type);
void end_treaty(Transaction& world, Faction holder, Faction other, std::size_t type, rules::TreatyEnd cause);
/// Also ends what one-time treaties still grant. A war spares those that the ruleset says survive it.
void end_all_treaties(Transaction& world, Faction one, Faction other, rules::TreatyEnd cause);
void expire_treaties(Transaction& world);
/// `observer` learns whether it is in force.
void reveal_treaty(Transaction& world, Faction observer, Faction holder, Faction other, std::size_t type);

bool grants(const View& world, Faction granter, Faction grantee, std::size_t permission);
double treaty_gain(const View& world, Faction holder, Faction other, std::size_t type, std::size_t bonus);
double total_bonus(const View& world, Faction holder, std::size_t bonus);

} // namespace entente::diplomacy
