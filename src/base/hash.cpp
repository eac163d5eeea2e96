#include "base/hash.hpp"

#ifndef XXH_INLINE_ALL
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

#include <array>
#include <cmath>
#include <cstring>
#include <utility>

namespace entente::base {

std::uint64_t canonical_bits(double number) {
    if (std::isnan(number)) {
        return ~std::uint64_t{0};
    }
    number += 0.0;
    std::uint64_t bits = 0;
    std::memcpy(&bits, &number, sizeof bits);
    return bits;
}

void Hasher::add(std::string_view text) {
    add(static_cast<std::uint64_t>(text.size()));
    pending_ += text;
    fold_if_long();
}

void Hasher::add(std::uint64_t number) {
    std::array<char, 8> bytes{};
    for (char& byte : bytes) {
        byte = static_cast<char>(std::exchange(number, number >> 8U));
    }
    pending_.append(bytes.data(), bytes.size());
    fold_if_long();
}

void Hasher::fold_if_long() {
    constexpr std::size_t chunk = 1U << 16U;
    if (pending_.size() >= chunk) {
        folded_ = finish();
        pending_.clear();
    }
}

std::uint64_t Hasher::finish() const {
    return XXH64(pending_.data(), pending_.size(), folded_);
}

std::uint64_t hash_of(std::string_view text) {
    return XXH64(text.data(), text.size(), 0);
}

} // namespace entente::base
