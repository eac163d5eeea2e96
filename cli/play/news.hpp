// What a player hears of an event, as lines to show when their go comes.
#pragma once

#include "play/seat.hpp"

namespace entente::cli::play {

struct NewsLine {
    Tick turn = 0;
    std::string text{};
    Style style = Style::plain;
};

std::vector<NewsLine> news_of(const Seat& seat, const Event& event);
/// Whether it should stop a player who is letting many turns pass.
bool is_pressing(const Seat& seat, const Event& event);

} // namespace entente::cli::play
