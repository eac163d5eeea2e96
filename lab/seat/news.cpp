// What a seat hears of an event.
#include "report/news_weight.hpp"
#include "seat/seat.hpp"

#include <fmt/format.h>

namespace entente::lab {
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
    return !is_routine(seat.world(), event) && event.type != "contact" && event.type != "deal_made" &&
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

std::optional<News> Seat::hear(const Event& event) const {
    // A fault in the rules is for their designer, in whichever seat.
    std::optional<Event> seen = event.type == "warning" ? event : world().as_seen_by(event, us);
    std::string text = seen ? news_text(*this, *seen) : "";
    if (!seen || text.empty()) {
        return std::nullopt;
    }
    const bool is_dossier = event.type == "speech" && event.key == "DOSSIER";
    return News{std::move(*seen), std::move(text),
                is_dossier ? notes("dossier", event.from) : std::vector<std::string>()};
}

} // namespace entente::lab
