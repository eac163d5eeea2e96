// Reading the arguments of an action or an item, which a player types between commas.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

/// One way in which the rules let something be done: each parameter in order, with its value, or its type if the player
/// is to give one.
struct Form {
    struct Slot {
        std::string name{};
        Value value{};
        std::string need{};
    };

    std::vector<Slot> slots{};
};

struct FilledForm {
    std::size_t index = 0;
    Args chosen{}; ///< For the slots that had a need.
};

/// Which of `forms`, all of one action or item, is meant. A choice can be left out at the end if only one is left.
FilledForm fill_in(const Seat& seat, const std::string& name, const std::vector<Form>& forms, std::string_view typed);
/// Such as `Latium, YEARS`.
std::string spelling_of(const Seat& seat, const Form& form);
/// Such as `PLACE, YEARS`.
std::string usage_of(const Seat& seat, const Form& form);

} // namespace entente::cli::play
