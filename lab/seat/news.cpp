// What a seat hears of an event.
#include "report/news_weight.hpp"
#include "seat/seat.hpp"

namespace entente::lab {
namespace {

std::string answer_text(const Seat& seat, const Event& answer) {
    if (answer.from == seat.us) {
        return answer.args["by_deadline"].boolean()
                   ? sentence(seat.phrase("seat.unanswered",
                                          {{"rival", answer.to}, {"answer", seat.phrases().chosen_in(answer)}}))
                   : "";
    }
    const std::string told = seat.words(answer);
    return told.empty() ? sentence(seat.phrase("seat.answers",
                                               {{"rival", answer.from}, {"answer", seat.phrases().chosen_in(answer)}}))
                        : told;
}

/// The everyday dealings of others would bury a player's own news.
bool matters_to_all(const Seat& seat, const Event& event) {
    const bool goes_without_saying = event.type == "treaty_ended" && event.args["cause"] == Value("warred");
    return !is_routine(seat.world(), event) && event.type != "contact" && event.type != "deal_made" &&
           !goes_without_saying;
}

/// In the second person, if the event's line has a variant for `you`.
std::string own_news(const Seat& seat, const Event& event) {
    Event addressed = event;
    addressed.args.push_back({"you", event.from == seat.us ? "from" : "to"});
    const std::string text = seat.words(addressed);
    return text == seat.words(event) ? seat.game.describe(event, seat.language) : text;
}

std::string news_text(const Seat& seat, const Event& event) {
    if (event.type == "answered") {
        return answer_text(seat, event);
    }
    // A prompt is shown as a menu, and nobody needs their own words read back.
    if (event.type == "prompt" || (event.type == "speech" && event.to != seat.us)) {
        return "";
    }
    if (event.from == seat.us || event.to == seat.us) {
        return own_news(seat, event);
    }
    return matters_to_all(seat, event) ? seat.game.describe(event, seat.language) : "";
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
