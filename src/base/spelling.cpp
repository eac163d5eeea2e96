// Which name was meant, when one is misspelt.
#include <entente/reading.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace entente::reading {
namespace {

// In bytes of candidates: several hundred hints among the names of a shipped ruleset.
constexpr std::size_t most_work_on_hints = 20'000'000;
constexpr std::size_t work_to_list_a_name = 16;

char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool same_letter(char a, char b) {
    return lower_letter(a) == lower_letter(b);
}

/// A slip is a letter added, dropped, changed or swapped with its neighbour. Case is free.
bool is_within_slips(std::string_view a, std::string_view b, std::size_t slips) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) > slips) {
        return false;
    }
    const auto alike =
        static_cast<std::size_t>(std::mismatch(a.begin(), a.end(), b.begin(), b.end(), same_letter).first - a.begin());
    a.remove_prefix(alike);
    b.remove_prefix(alike);
    if (a.empty() || b.empty()) {
        return true;
    }
    if (slips == 0) {
        return false;
    }
    const bool is_swap = a.size() > 1 && b.size() > 1 && same_letter(a[0], b[1]) && same_letter(a[1], b[0]);
    return is_within_slips(a.substr(1), b.substr(1), slips - 1) || is_within_slips(a.substr(1), b, slips - 1) ||
           is_within_slips(a, b.substr(1), slips - 1) ||
           (is_swap && is_within_slips(a.substr(2), b.substr(2), slips - 1));
}

/// A slip is a small part of a name. Anything more is another name, and suggesting it would mislead.
std::size_t most_slips(std::string_view name) {
    name.remove_prefix(name.rfind('.', name.size() - 2) + 1); // Keys that share `reason.` are no nearer for that.
    return name.size() < 3 ? 0 : name.size() < 8 ? 1 : 2;
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string out(text);
    std::transform(out.begin(), out.end(), out.begin(), lower_letter);
    return out;
}

std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates) {
    for (std::size_t slips = 0; slips <= most_slips(name); ++slips) {
        for (const std::string& candidate : candidates) {
            if (is_within_slips(name, candidate, slips) && candidate != name) {
                return fmt::format("; did you mean '{}'?", candidate);
            }
        }
    }
    return "";
}

std::string Diagnostics::did_you_mean(std::string_view name, const std::vector<std::string>& candidates) {
    if (work_on_hints_ > most_work_on_hints) {
        return "";
    }
    for (const std::string& candidate : candidates) {
        work_on_hints_ += work_to_list_a_name + candidate.size();
    }
    if (!blank_.empty() && name.find(blank_) != std::string_view::npos) {
        candidates_.insert(candidates_.end(), candidates.begin(), candidates.end());
    }
    return reading::did_you_mean(name, candidates);
}

std::string Diagnostics::did_you_mean(std::string_view name,
                                      const std::function<std::vector<std::string>()>& candidates) {
    return work_on_hints_ > most_work_on_hints ? "" : did_you_mean(name, candidates());
}

} // namespace entente::reading
