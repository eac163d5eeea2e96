// Spreads numbered jobs over threads, with a progress bar on a terminal.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace entente::cli {

/// Calls `work` for 0 to `count - 1`, starting them in order. Once one gives false, no more are started.
/// With 0 threads it uses every core.
void run_jobs(std::size_t count, unsigned threads, std::string_view what, const std::function<bool(std::size_t)>& work);

} // namespace entente::cli
