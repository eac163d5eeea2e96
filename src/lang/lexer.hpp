// Turns a `.rules` file into tokens.
#pragma once

#include "base/diagnostics.hpp"

#include <entente/expressions.hpp>

#include <array>
#include <cstdint>

namespace entente::lang {

using reading::Token;

/// Some words or symbols. Most tokens are told from them by their first letter and their length alone.
template <std::size_t N> class Spellings {
public:
    template <class... Text> constexpr explicit Spellings(Text... texts) : all_{texts...} {
        for (const std::string_view each : all_) {
            lengths_[slot_of(each)] |= bit_of(each);
        }
    }

    /// Its place among them, or `N`.
    std::size_t find(const Token& token) const {
        std::size_t at = !token.text.empty() && (lengths_[slot_of(token.text)] & bit_of(token.text)) != 0 ? 0 : N;
        while (at < N && !token.is(all_[at])) {
            ++at;
        }
        return at;
    }
    bool has(const Token& token) const { return find(token) < N; }

private:
    static constexpr std::size_t slot_of(std::string_view text) { return static_cast<unsigned char>(text[0]) % 128U; }
    static constexpr std::uint32_t bit_of(std::string_view text) { return std::uint32_t{1} << (text.size() % 32); }

    std::array<std::string_view, N> all_;
    std::array<std::uint32_t, 128> lengths_{};
};

template <class... Text> Spellings(Text...) -> Spellings<sizeof...(Text)>;

/// Leaves out comments, blank lines and the breaks inside a continued line. The last token is `end`.
std::vector<Token> tokenize(int file, base::Diagnostics& diagnostics);

} // namespace entente::lang
