#include "play/news.hpp"

#include "chronicle.hpp"

namespace entente::cli::play {

std::vector<NewsLine> news_of(const Seat& seat, const Event& event) {
    const std::optional<News> news = seat.hear(event);
    if (!news) {
        return {};
    }
    const Tick turn = seat.game.turn();
    const bool concerns_others = event.from && event.from != seat.us && event.to != seat.us;
    std::vector<NewsLine> lines{{turn, news->text, concerns_others ? Style::dim : style_of(seat.world(), event)}};
    if (const std::string reasons = seat.their_reasons(news->event.why);
        event.type == "answered" && event.from != seat.us && !reasons.empty()) {
        lines.push_back({turn, reasons, Style::dim});
    }
    for (const std::string& note : news->notes) {
        lines.push_back({turn, "- " + note});
    }
    return lines;
}

bool is_pressing(const Seat& seat, const Event& event) {
    const bool is_ours = event.from == seat.us || event.to == seat.us;
    return (is_ours && (event.type == "contact" || event.type == "war_declared")) ||
           (event.to == seat.us && (event.type == "notice_given" || event.type == "region_taken"));
}

} // namespace entente::cli::play
