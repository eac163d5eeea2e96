// Opinion modifiers that stack and fade, and the ladder of relations over them.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::diplomacy {

void remember(Transaction& world, Faction holder, Faction other, std::size_t modifier, double times);
void forget(Transaction& world, Faction holder, Faction other, std::size_t modifier);
double memory(const View& world, Faction holder, Faction other, std::size_t modifier);
/// The sum of one gauge's modifiers. Each is a reason, if reasons are wanted.
double memories(const View& world, Faction holder, Faction other, std::size_t gauge);
/// Adds the same to `sums`, for the factions from `first` on, with no reasons.
void add_memories(const View& world, Faction holder, double first, std::size_t gauge, std::span<double> sums);

/// An index into the ladder.
std::size_t relation(const View& world, Faction holder, Faction other);
std::size_t shared_relation(const View& world, Faction one, Faction other);
/// Shifts `holder`'s opinion into the middle of a step that opinion decides.
void move_to_rung(Transaction& world, Faction holder, Faction other, std::size_t rung);

} // namespace entente::diplomacy
