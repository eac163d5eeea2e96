#pragma once

#include "siege/field.hpp"

namespace entente::sandbox::siege {

std::string to_json_text(const Siege& siege);
/// Refuses a save that does not fit the board.
Result<Siege> read_siege(std::string_view saved, const State& state);

} // namespace entente::sandbox::siege
