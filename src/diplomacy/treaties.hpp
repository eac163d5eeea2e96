// Signing and ending treaties, and what they give while they last. `type` is always the one that `holder` holds.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::diplomacy {

bool holds(Lens& world, double holder, double other, std::size_t type);
/// Adds to `out`, in id order.
void list_partners(Lens& world, double holder, std::vector<double>& out);
state::TreatyKey treaty_key(const Lens& world, double holder, double other, std::size_t type);
const state::Ending* ending_of(const Lens& world, double holder, double other, std::size_t type);
bool ends_war(const rules::Rules& rules, std::size_t type);
bool starts_war(const rules::Rules& rules, std::size_t type);

Bar treaty_bar(Lens& world, double holder, double other, std::size_t type);
/// Does not consult the bar: whatever stands in the way, a war too, is ended.
void sign_treaty(Lens& world, double holder, double other, std::size_t type);

Bar cancel_bar(Lens& world, double holder, double other, std::size_t type);
/// Gives notice, if the treaty needs it. Cutting a fixed term short is a breach.
void cancel_treaty(Lens& world, double holder, double other, std::size_t type);
/// Also ends what one-time treaties still grant.
void end_all_treaties(Lens& world, double one, double other, rules::TreatyEnd cause);
void expire_treaties(Lens& world);

bool grants(Lens& world, double granter, double grantee, std::size_t permission);
double treaty_gain(Lens& world, double holder, double other, std::size_t type, std::size_t bonus);
double total_bonus(Lens& world, double holder, std::size_t bonus);

} // namespace entente::diplomacy
