#include "play/news.hpp"

#include "chronicle.hpp"

#include <fmt/format.h>

namespace entente::cli::play {
namespace {

std::string chosen_in(const Seat& seat, const Event& answer) {
    const Prompt asked{answer.id, answer.key, answer.to, answer.from, answer.args};
    return seat.world().describe(asked, {answer.args["option"].name(), answer.args["value"]}, seat.language);
}

std::string answer_text(const Seat& seat, const Event& answer) {
    if (answer.from == seat.us) {
        return answer.args["by_deadline"].boolean()
                   ? sentence(fmt::format("{} had no answer from you, and takes it as: {}", seat.words(answer.to),
                                          chosen_in(seat, answer)))
                   : "";
    }
    const std::string told = seat.words(answer);
    return told.empty() ? sentence(fmt::format("{} answers: {}", seat.words(answer.from), chosen_in(seat, answer)))
                        : told;
}

/// The everyday dealings of others would bury a player's own news.
bool matters_to_all(const Seat& seat, const Event& event) {
    const bool goes_without_saying = event.type == "treaty_ended" && event.args["cause"] == Value("warred");
    return !is_routine(event) && !seat.game.is_routine(event) && event.type != "contact" && event.type != "deal_made" &&
           !goes_without_saying;
}

std::string news_text(const Seat& seat, const Event& event) {
    if (event.type == "answered") {
        return answer_text(seat, event);
    }
    // A prompt is shown as a menu, and nobody needs their own words read back.
    if (event.type == "prompt" || (event.type == "speech" && event.to != seat.us)) {
        return "";
    }
    const bool is_ours = event.from == seat.us || event.to == seat.us;
    return is_ours || matters_to_all(seat, event) ? seat.game.describe(event, seat.language) : "";
}

} // namespace

std::vector<NewsLine> news_of(const Seat& seat, const Event& event) {
    const std::optional<Event> seen = event.type == "warning" ? event : seat.world().as_seen_by(event, seat.us);
    const std::string text = seen ? news_text(seat, *seen) : "";
    if (text.empty()) {
        return {};
    }
    const Tick turn = seat.game.turn();
    const bool concerns_others = event.from && event.from != seat.us && event.to != seat.us;
    std::vector<NewsLine> lines{{turn, text, concerns_others ? Style::dim : style_of(event)}};
    if (event.type == "answered" && event.from != seat.us && !seat.their_reasons(seen->why).empty()) {
        lines.push_back({turn, seat.their_reasons(seen->why), Style::dim});
    }
    if (event.type == "speech" && event.key == "DOSSIER") {
        for (const std::string& note : seat.notes("dossier", event.from)) {
            lines.push_back({turn, "- " + note});
        }
    }
    return lines;
}

bool is_pressing(const Seat& seat, const Event& event) {
    const bool is_ours = event.from == seat.us || event.to == seat.us;
    return (is_ours && (event.type == "contact" || event.type == "war_declared")) ||
           (event.to == seat.us && (event.type == "notice_given" || event.type == "region_taken"));
}

} // namespace entente::cli::play
