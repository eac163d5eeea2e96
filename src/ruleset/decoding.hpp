// Small jobs on the UTF-8 text that `reading::decode` gives.
#pragma once

#include "base/diagnostics.hpp"

namespace entente::rules {

using reading::add_decoded_file;

/// And has no NUL.
bool is_valid_utf8(std::string_view text);

/// Nothing if it is no character, or is NUL.
std::optional<std::string> utf8_of(char32_t code);

/// Text pasted from a web page is spaced with no-break spaces. Each becomes two plain ones, so offsets stay true.
std::string with_plain_spaces(std::string text);

/// Without the white space at either end.
std::string_view trim_space(std::string_view text);

} // namespace entente::rules
