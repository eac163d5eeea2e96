// Making sense of what a player types: any case of letters, and any beginning that is enough.
#pragma once

#include "phrasebook.hpp"

#include <string_view>

namespace entente::cli::play {

/// Thrown when a command cannot be carried out. The player is told why, and nothing has changed.
struct Objection {
    std::string message;
};

template <class T> T or_object(Result<T> result) {
    if (!result) {
        throw Objection{result.error().message};
    }
    return std::move(*result);
}

/// In lower case, without quotes, and with one space for each run of spaces, hyphens and underscores.
std::string folded(std::string_view text);
std::string capitals(std::string name);

/// The label that is spelt so, or else all that begin so, or else all with a later word that does.
std::vector<std::size_t> labels_like(std::string_view typed, const std::vector<std::string>& labels);
/// The one label meant. The line `screen.pick.WHAT` says what they are, and may name the `slot` that they fill.
std::size_t pick(const lab::Phrasebook& phrase, std::string_view typed, const std::vector<std::string>& labels,
                 const std::string& what, const std::string& slot = "");
/// The label that `typed` may be a slip for, or nothing.
std::string nearest(std::string_view typed, const std::vector<std::string>& labels);

/// From 1 to `most`, or nothing.
std::optional<std::size_t> ordinal(std::string_view typed, std::size_t most);

} // namespace entente::cli::play
