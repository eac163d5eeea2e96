#include "play/names.hpp"

#include "scenario/mistakes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace entente::cli::play {
namespace {

constexpr std::size_t most_labels_listed = 12;

} // namespace

std::string folded(std::string_view text) {
    std::string out;
    bool after_gap = false;
    for (const char c : sandbox::lower_case(text)) {
        if (c == ' ' || c == '\t' || c == '_' || c == '-') {
            after_gap = !out.empty();
        } else if (c != '"') {
            out += std::exchange(after_gap, false) ? std::string{' ', c} : std::string{c};
        }
    }
    return out;
}

std::string capitals(std::string name) {
    for (char& c : name) {
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return name;
}

std::vector<std::size_t> labels_like(std::string_view typed, const std::vector<std::string>& labels) {
    const std::string wanted = folded(typed);
    std::vector<std::size_t> same;
    std::vector<std::size_t> beginning;
    std::vector<std::size_t> within;
    for (std::size_t i = 0; i < labels.size() && !wanted.empty(); ++i) {
        const std::string label = folded(labels[i]);
        if (label == wanted) {
            // Of two that differ only in case, the one typed exactly is meant.
            same.insert(labels[i] == typed ? same.begin() : same.end(), i);
        } else if (label.starts_with(wanted)) {
            beginning.push_back(i);
        } else if (label.find(" " + wanted) != std::string::npos) {
            within.push_back(i);
        }
    }
    if (!same.empty()) {
        return {same.front()};
    }
    return beginning.empty() ? within : beginning;
}

std::string nearest(std::string_view typed, const std::vector<std::string>& labels) {
    // The engine's hint is an English question, with the name in quotes.
    const std::string hint = sandbox::did_you_mean(typed, labels);
    const std::size_t start = hint.find('\'') + 1;
    return hint.empty() ? "" : hint.substr(start, hint.rfind('\'') - start);
}

std::size_t pick(const lab::Phrasebook& phrase, std::string_view typed, const std::vector<std::string>& labels,
                 const std::string& what, const std::string& slot) {
    const std::vector<std::size_t> found = labels_like(typed, labels);
    if (found.size() == 1) {
        return found[0];
    }
    if (!found.empty()) {
        std::vector<std::string> meanings;
        for (std::size_t i = 0; i < std::min(found.size(), most_labels_listed); ++i) {
            meanings.push_back(labels[found[i]]);
        }
        throw Objection{phrase("pick.several", {{"choices", fmt::format("{}", fmt::join(meanings, ", "))},
                                                {"more", found.size() > meanings.size()}})};
    }
    const bool are_few = labels.size() <= most_labels_listed;
    throw Objection{
        phrase(typed.empty() ? "pick.missing" : "pick.unknown",
               {{"what", phrase("pick." + what,
                                {{"name", folded(slot)}, {"slot", phrase("seat.slot", {{"name", capitals(slot)}})}})},
                {"nearest", typed.empty() ? "" : nearest(typed, labels)},
                {"none", labels.empty()},
                {"choices", are_few ? fmt::format("{}", fmt::join(labels, ", ")) : ""}})};
}

std::optional<std::size_t> ordinal(std::string_view typed, std::size_t most) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
    const bool fits = error == std::errc() && end == typed.data() + typed.size() && number >= 1 && number <= most;
    return fits ? std::optional(number) : std::nullopt;
}

} // namespace entente::cli::play
