// The expressions of `Calculate` steps, and how the steps of a treaty depend on each other.
#pragma once

#include "ruleset/documents.hpp"

#include <functional>

namespace entente::rules {

/// `place_of` says where a byte of `text` stands. Gives nothing after reporting a mistake.
std::optional<Formula> parse_formula(std::string_view text, const std::function<base::Place(std::size_t)>& place_of,
                                     base::Diagnostics& diagnostics);

/// Sets `is_bonus` and `reads_itself`, then reports and drops the steps that form a cycle. Names must be distinct.
void link_steps(std::vector<CalculateDoc>& steps, base::Diagnostics& diagnostics);

} // namespace entente::rules
