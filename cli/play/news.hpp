// What a player hears of an event.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

/// Worded at once, since the names of the fallen are soon forgotten.
struct NewsLine {
    Tick turn = 0;
    std::string text{};
    Style style = Style::plain;
};

std::vector<NewsLine> news_of(const Seat& seat, const Event& event);
/// Whether it should stop a player who is letting many turns pass.
bool is_pressing(const Seat& seat, const Event& event);

} // namespace entente::cli::play
