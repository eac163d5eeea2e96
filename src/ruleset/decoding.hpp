// From a file's bytes to the UTF-8 text that is parsed and quoted.
#pragma once

#include "base/diagnostics.hpp"

namespace entente::rules {

/// Adds the file to `diagnostics` as UTF-8 without a byte-order mark, and gives its number. A byte-order mark or an XML
/// declaration sets the encoding. Bytes that are not valid in it are reported, with `remedy`, and left out.
int add_decoded_file(const std::string& path, std::string_view bytes, std::string_view remedy,
                     base::Diagnostics& diagnostics);

bool is_valid_utf8(std::string_view text);

/// Text pasted from a web page is spaced with no-break spaces. Each becomes two plain ones, so offsets stay true.
std::string with_plain_spaces(std::string text);

/// Without the white space at either end.
std::string_view trim_space(std::string_view text);

} // namespace entente::rules
