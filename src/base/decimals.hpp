// Reading decimals whatever the locale. `strtod`, which the JSON parser calls too, wants the locale's own decimal mark,
// and the parser mistakes one of several bytes. So neither is ever shown a decimal point.
#pragma once

#include <string>
#include <string_view>

namespace entente::base {

/// JSON that means the same, with `200.7` written as `2007e-1`.
std::string with_exponents(std::string_view json);

/// JSON that is as well-formed, and has every token in the same place, with `200.7` written as `0e000`.
std::string with_blank_decimals(std::string_view json);

} // namespace entente::base
