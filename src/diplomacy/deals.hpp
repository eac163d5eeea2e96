// What a deal is made of, and what it changes.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::diplomacy {

/// One item, laid out as rules hold it: its kind, its giver, its taker, and then its arguments.
struct Term {
    std::vector<double> cells;

    rules::ItemKind kind() const { return static_cast<rules::ItemKind>(index_of(cells[0])); }
    Faction giver() const { return Faction(cells[1]); }
    Faction taker() const { return Faction(cells[2]); }
    double argument(std::size_t i) const { return cells[3 + i]; }
    /// The giver, the taker and the arguments.
    std::span<const double> parameters() const { return std::span(cells).subspan(1); }
};

using Terms = std::vector<Term>;

/// None of its parts is none.
bool is_whole(const Term& term);
/// From the evaluator's heap, and back.
Terms terms_at(const View& world, double deal);
double store_terms(const View& world, const Terms& terms);
Terms terms_of(const View& world, const Value& deal);
Value value_of(const View& world, const Terms& terms);

/// Those that are whole, with peace first and war last, so that a deal means the same however it is listed.
std::vector<const Term*> in_stages(const rules::Rules& rules, const Terms& terms);
/// Against whom a `war_on`, `joint_attack` or `break_with` is aimed.
Faction third_party_of(const View& world, const Term& term);
Bar third_party_bar(const View& world, const Term& term);
/// Whether the host has something to carry out.
bool needs_host(const View& world, const Terms& terms);

/// What can no longer be done to a third party is passed over.
void apply_term(Transaction& world, const Term& term);
void apply_terms(Transaction& world, const Terms& terms);

} // namespace entente::diplomacy
