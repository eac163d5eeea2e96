// Turns a `.rules` file into tokens.
#pragma once

#include "base/diagnostics.hpp"

#include <entente/expressions.hpp>

namespace entente::lang {

using reading::Token;

/// Leaves out comments, blank lines and the breaks inside a continued line. The last token is `end`.
std::vector<Token> tokenize(int file, base::Diagnostics& diagnostics);

} // namespace entente::lang
