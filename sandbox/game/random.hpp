// The game's own dice: SplitMix64, which gives the same numbers on every platform.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace entente::sandbox {

struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() {
        state += 0x9E3779B97F4A7C15ULL;
        std::uint64_t bits = state;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
        return bits ^ (bits >> 31U);
    }

    /// From 0 to `count` - 1.
    int below(std::size_t count) { return static_cast<int>(next() % count); }

    /// 1, give or take up to `spread`.
    double around_one(double spread) { return 1 + spread * (static_cast<double>(next() >> 11U) * 0x1p-52 - 1); }

    template <class T> const T& pick(const std::vector<T>& among) { return among[below(among.size())]; }

    template <class T> void shuffle(std::vector<T>& things) {
        for (std::size_t left = things.size(); left > 1; --left) {
            std::swap(things[left - 1], things[below(left)]);
        }
    }
};

} // namespace entente::sandbox
