// Hashes that are the same on every platform: of state, of code, and behind the dice.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace entente::base {

/// A number's bits, with one pattern for none and one for zero.
std::uint64_t canonical_bits(double number);

class Hasher {
public:
    void add(std::string_view text);
    void add(std::uint64_t number);
    std::uint64_t finish() const;

private:
    void fold_if_long();

    std::string pending_;
    std::uint64_t folded_ = 0;
};

std::uint64_t hash_of(std::string_view text);

/// Stirs one more value into a die's key.
constexpr std::uint64_t stir(std::uint64_t key, std::uint64_t value) {
    std::uint64_t x = (key ^ value) + 0x9E3779B97F4A7C15ULL + (key << 17U);
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EBULL;
    return x ^ (x >> 31U);
}

/// From 0 up to, but not including, 1.
constexpr double fraction_of(std::uint64_t key) {
    return static_cast<double>(key >> 11U) * 0x1p-53;
}

} // namespace entente::base
