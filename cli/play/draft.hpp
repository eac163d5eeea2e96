// The deal builder: a deal that a player puts together, with the other side's verdict after each change.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

struct Draft {
    FactionId them{};
    Deal deal{};
    std::uint64_t counters = 0; ///< The prompt whose offer it started from, if any.
    std::vector<Deal> earlier{};

    /// The same item with other numbers replaces the first.
    void add(const Seat& seat, Item item);
    void drop(const Seat& seat, std::string_view number);
    void undo(const Seat& seat);
    /// Changes the deal into one that they would accept.
    void make_it_work(const Seat& seat);

    void show(const Seat& seat) const;
    void show_reasons(const Seat& seat) const;
    /// Objects unless it can be put to them.
    void check(const Seat& seat) const;
};

} // namespace entente::cli::play
