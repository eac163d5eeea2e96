// Spreads numbered jobs over threads.
#pragma once

#include <cstdint>
#include <functional>

namespace entente::lab {

/// Called by one thread at a time, and last with all done. It may be empty.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Calls `work` for 0 to `count - 1`, starting them in order. Once one gives false, no more are started.
/// With 0 threads it uses every core.
void run_jobs(std::size_t count, unsigned threads, const Progress& progress,
              const std::function<bool(std::size_t)>& work);

} // namespace entente::lab
