// A seat at the terminal. Every screen takes one of these.
#pragma once

#include "play/console.hpp"
#include "play/names.hpp"

#include "seat/seat.hpp"

namespace entente::cli::play {

struct Seat : lab::Seat {
    Console& out;

    FactionId rival(std::string_view typed) const;
    /// The weightiest, quoted, since a rival's reasons say `we` of itself. Empty if there are none.
    std::string their_reasons(const std::vector<Reason>& why) const;
    /// With why it cannot be done now, if there is a reason.
    std::string dimmed(const std::string& text, const std::string& reason) const;
    /// How a usage line shows what is to be typed in its place.
    std::string slot(const std::string& name) const;
    /// Objects, in the ruleset's words, to what was refused.
    template <class T> T granted(Result<T> result) const {
        return result ? *std::move(result) : throw Objection{words(result.error())};
    }
};

} // namespace entente::cli::play
