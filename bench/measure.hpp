// What the benchmark programs share. Each prints lines of `name value`, which run.py turns into ratios.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <random>
#include <string>
#include <vector>

namespace entente::bench {

[[noreturn]] inline void give_up(const std::string& cause) {
    std::fprintf(stderr, "bench: %s\n", cause.c_str());
    std::exit(1);
}

inline void report(const std::string& name, double value) {
    std::printf("%s %.9g\n", name.c_str(), value);
}

/// The processor's time, so that other programs on the machine count for less.
template <class Work> double seconds_of(Work work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    work();
    return now() - start;
}

inline double quantile(std::vector<double> samples, double share) {
    std::sort(samples.begin(), samples.end());
    return samples[std::min(samples.size() - 1, static_cast<std::size_t>(share * static_cast<double>(samples.size())))];
}

template <class Work> double median_seconds(int rounds, Work work) {
    std::vector<double> times(static_cast<std::size_t>(rounds));
    std::generate(times.begin(), times.end(), [&] { return seconds_of(work); });
    return quantile(times, 0.5);
}

/// The standard's distributions differ between libraries, and its engines do not.
class Chance {
public:
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(bits_() >> 11U) * 0x1p-53;
    }
    double whole(int low, int high) { return low + static_cast<int>(between(0, high - low + 1)); }
    bool happens(double share) { return between(0, 1) < share; }

private:
    std::mt19937_64 bits_{1};
};

} // namespace entente::bench
