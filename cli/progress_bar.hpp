#pragma once

#include "workers.hpp"

#include <string>

namespace entente::cli {

/// Drawn on standard error if that is a terminal, and wiped when the work ends.
lab::Progress progress_bar(std::string what);

} // namespace entente::cli
