// What a deal is made of, whether it is legal, and what it changes.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::diplomacy {

/// One item, laid out as rules hold it: its kind, its giver, its taker, and then its arguments.
struct Term {
    std::vector<double> cells;

    rules::ItemKind kind() const { return static_cast<rules::ItemKind>(index_of(cells[0])); }
    double giver() const { return cells[1]; }
    double taker() const { return cells[2]; }
    double argument(std::size_t i) const { return cells[3 + i]; }
};

using Terms = std::vector<Term>;

/// None of its parts is none.
bool is_whole(const Term& term);
Term make_term(rules::ItemKind kind, double giver, double taker, std::initializer_list<double> arguments);
/// From the evaluator's heap, and back.
Terms terms_at(Lens& world, double deal);
double store_terms(Lens& world, const Terms& terms);
Terms terms_of(Lens& world, const Value& deal);
Value value_of(Lens& world, const Terms& terms);

Bar amount_bar(double amount);
Bar purse_bar(Lens& world, double payer, std::size_t good, double amount);
Bar deal_bar(Lens& world, const Terms& terms);
/// The same, and the deal is between these two.
Bar deal_bar(Lens& world, double one, double other, const Terms& terms);
/// Whether the host has something to carry out.
bool needs_host(const Terms& terms);
/// Makes the changes, in the world or in an overlay. In an overlay, what cannot be done is passed over.
void apply_terms(Lens& world, const Terms& terms);

} // namespace entente::diplomacy
