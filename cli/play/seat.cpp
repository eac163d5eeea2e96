#include "play/seat.hpp"

#include "reasons.hpp"

#include <algorithm>

namespace entente::cli::play {

FactionId Seat::rival(std::string_view typed) const {
    const std::vector<FactionId> met = rivals();
    std::vector<std::string> names(met.size());
    std::transform(met.begin(), met.end(), names.begin(), [&](FactionId each) { return words(each); });
    return met[pick(phrases(), typed, names, "rival")];
}

std::string Seat::their_reasons(const std::vector<Reason>& why) const {
    const std::string reasons = main_reasons(world(), why, language);
    return reasons.empty() ? "" : phrase("seat.their_reasons", {{"reasons", reasons}});
}

std::string Seat::dimmed(const std::string& text, const std::string& reason) const {
    return reason.empty() ? text : phrase("seat.dimmed", {{"text", text}, {"reason", reason}});
}

std::string Seat::slot(const std::string& name) const {
    return phrase("seat.slot", {{"name", capitals(name)}});
}

} // namespace entente::cli::play
