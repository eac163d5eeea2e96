#include "play/seat.hpp"

#include "reasons.hpp"

#include <algorithm>

namespace entente::cli::play {

FactionId Seat::rival(std::string_view typed) const {
    const std::vector<FactionId> met = rivals();
    std::vector<std::string> names(met.size());
    std::transform(met.begin(), met.end(), names.begin(), [&](FactionId each) { return words(each); });
    return met[pick(typed, names, "a rival that you have met")];
}

std::string Seat::their_reasons(const std::vector<Reason>& why) const {
    const std::string reasons = main_reasons(world(), why, language);
    return reasons.empty() ? "" : "As they see it: “" + reasons + "”";
}

} // namespace entente::cli::play
