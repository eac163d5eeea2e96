#include "sweep/workers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace entente::cli {
namespace {

class ProgressBar {
public:
    ProgressBar(std::size_t total, std::string_view what) : total_(total), what_(what) { draw(line()); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { draw(""); }

    void advance() {
        const std::scoped_lock lock(mutex_);
        ++done_;
        draw(line());
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t width = 30;

    std::string line() const {
        const std::size_t filled = width * done_ / std::max<std::size_t>(total_, 1);
        std::string text = fmt::format("[{:<{}}] {} of {} {}", std::string(filled, '#'), width, done_, total_, what_);
        if (done_ > 0) {
            const auto spent = std::chrono::duration<double>(Clock::now() - began_).count();
            const auto left =
                static_cast<long>(spent * static_cast<double>(total_ - done_) / static_cast<double>(done_));
            text += fmt::format(", {}:{:02} left", left / 60, left % 60);
        }
        return text;
    }

    void draw(const std::string& text) const noexcept {
        if (is_shown_) {
            static_cast<void>(std::fprintf(stderr, "\r%-79s\r", text.c_str()));
        }
    }

    std::size_t total_;
    std::size_t done_ = 0;
    std::string_view what_;
    bool is_shown_ = isatty(fileno(stderr)) != 0;
    Clock::time_point began_ = Clock::now();
    std::mutex mutex_;
};

} // namespace

void run_jobs(std::size_t count, unsigned threads, std::string_view what,
              const std::function<bool(std::size_t)>& work) {
    ProgressBar bar(count, what);
    std::atomic<std::size_t> next = 0;
    const auto take_jobs = [&] {
        for (std::size_t job = next++; job < count; job = next++) {
            if (!work(job)) {
                next = count;
            }
            bar.advance();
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
}

} // namespace entente::cli
