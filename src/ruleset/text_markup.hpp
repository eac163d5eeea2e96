// The markup within a line of wording.
#pragma once

#include <string_view>

namespace entente::rules {

constexpr std::string_view default_variant = "default";
constexpr std::size_t deepest_inclusion = 16;

/// Counts bytes read as well as written, since lines that include each other can multiply even when they are empty.
/// A name has little, because one list can hold it thousands of times.
constexpr std::size_t rendering_budget(std::string_view key) {
    return key.starts_with("name.") ? 1000 : 100'000;
}

struct LinePiece {
    enum class Kind { literal, placeholder, inclusion, stray_brace };

    Kind kind;
    std::string_view text;
};

/// Takes the first piece off `text`, which is not empty.
LinePiece take_piece(std::string_view& text);

/// The `name` of a variant's `name=value`.
std::string_view condition_name(std::string_view condition);

} // namespace entente::rules
