// Showing why: in one line for a chronicle, or as a whole tree.
#pragma once

#include "printer.hpp"

#include <entente/world.hpp>

namespace entente::lab {

/// Rounded for reading, such as `12`, `3.4` or `0.25`.
std::string short_number(double number);

/// Such as `scored 28, and needed more than 30`. `all` has what else was weighed on that tick.
std::string outcome_of(const World& world, const Deliberation& weighed, const std::vector<Deliberation>& all,
                       std::string_view language);

/// The weightiest few, or the one that decided alone.
std::string main_reasons(const World& world, const std::vector<Reason>& reasons, std::string_view language);

/// Each reason with its value, its step and its place, over the reasons behind it.
void show_reason_tree(Printer& out, const World& world, const std::vector<Reason>& reasons, std::string_view language,
                      std::size_t depth = 1);

} // namespace entente::lab
