// Opinion modifiers that stack and fade, and the ladder of relations over them.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::diplomacy {

void remember(Lens& world, double holder, double other, std::size_t modifier, double times);
void forget(Lens& world, double holder, double other, std::size_t modifier);
double memory(Lens& world, double holder, double other, std::size_t modifier);
/// The sum of one gauge's modifiers. Each is a reason, if reasons are wanted.
double memories(Lens& world, double holder, double other, std::size_t gauge);
/// Adds the same to `sums`, for the factions from `first` on, with no reasons.
void add_memories(Lens& world, double holder, double first, std::size_t gauge, std::span<double> sums);

/// An index into the ladder.
std::size_t relation(Lens& world, double holder, double other);
std::size_t shared_relation(Lens& world, double one, double other);
/// Shifts `holder`'s opinion into the middle of a step that opinion decides.
void move_to_rung(Lens& world, double holder, double other, std::size_t rung);

} // namespace entente::diplomacy
