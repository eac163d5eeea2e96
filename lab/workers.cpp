#include "workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace entente::lab {

void run_jobs(std::size_t count, unsigned threads, const Progress& progress,
              const std::function<bool(std::size_t)>& work) {
    std::mutex mutex;
    std::size_t done = 0;
    const auto advance = [&](std::size_t jobs) {
        const std::scoped_lock lock(mutex);
        done += jobs;
        if (progress) {
            progress(done, count);
        }
    };
    advance(0);
    std::atomic<std::size_t> next = 0;
    const auto take_jobs = [&] {
        for (std::size_t job = next++; job < count; job = next++) {
            if (!work(job)) {
                next = count;
            }
            advance(1);
        }
    };
    const std::size_t wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(wanted, count)) {
        others.push_back(std::async(std::launch::async, take_jobs));
    }
    take_jobs();
    for (std::future<void>& other : others) {
        other.get();
    }
    advance(count - done);
}

} // namespace entente::lab
