// Making sense of what a player types: any case of letters, and any beginning that is enough.
#pragma once

#include <entente/result.hpp>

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
/// How a usage line shows what is to be typed in its place.
std::string capitals(std::string name);

/// The label that is spelt so, or else all that begin so, or else all with a later word that does.
std::vector<std::size_t> labels_like(std::string_view typed, const std::vector<std::string>& labels);
/// The one label meant. `what` says what they are, such as `a rival that you have met`.
std::size_t pick(std::string_view typed, const std::vector<std::string>& labels, std::string_view what);

/// From 1 to `most`, or nothing.
std::optional<std::size_t> ordinal(std::string_view typed, std::size_t most);

} // namespace entente::cli::play
