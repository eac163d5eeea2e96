// Editors count lines from 0, and characters in UTF-16. The compiler counts both from 1, in bytes.
#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

namespace entente::lab::editor {

using Json = nlohmann::json;

struct Position {
    int line = 0;
    int character = 0;
};

/// Without its line end. `number` counts from 1; one past the end gives an empty line, there.
std::string_view line_in(std::string_view text, int number);
/// How many of the line's bytes come before that character.
std::size_t bytes_before(std::string_view line, int character);
bool is_in_word(char c);
/// As the protocol spells a range, for some bytes of a line.
Json range_in(std::string_view text, int line, int column, int length);

} // namespace entente::lab::editor
