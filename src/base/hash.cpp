#include "base/hash.hpp"

#ifndef XXH_INLINE_ALL
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

#include <array>
#include <cmath>
#include <cstring>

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
    const auto byte = [number](unsigned at) { return static_cast<char>(number >> (8 * at)); };
    const std::array bytes{byte(0), byte(1), byte(2), byte(3), byte(4), byte(5), byte(6), byte(7)};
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
