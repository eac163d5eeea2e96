// Source files, places in them, and the mistakes found there. They are public, since the sandbox reads files too.
#pragma once

#include <entente/reading.hpp>

#include <cstdint>

namespace entente::base {

using reading::Diagnostics;
using reading::did_you_mean;
using reading::lower_case;
using reading::parse_number;
using reading::Place;

} // namespace entente::base
