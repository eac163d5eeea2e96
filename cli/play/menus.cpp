#include "play/menus.hpp"

#include "play/treaty_screen.hpp"

#include <fmt/format.h>

namespace entente::cli::play {
namespace {

std::string option_text(const Seat& seat, const Prompt& prompt, const Option& option) {
    return seat.world().describe(prompt, option, seat.language);
}

/// Each option twice: as the rules name it, then as the menu words it.
std::vector<std::string> option_spellings(const Seat& seat, const Prompt& prompt) {
    std::vector<std::string> spellings;
    for (const Option& option : prompt.options) {
        spellings.push_back(option.value.is_none() ? option.key : seat.words(option.value));
        spellings.push_back(option_text(seat, prompt, option));
    }
    return spellings;
}

} // namespace

void show_menu(const Seat& seat, const Prompt& prompt) {
    seat.out.say(seat.words(prompt), Style::bold);
    const Deal& deal = prompt.args["deal"].deal();
    for (const Item& item : deal) {
        if (item.kind == "pact") {
            seat.out.say(pact_in_full(seat, item), Style::dim, "  ");
        }
    }
    for (std::size_t i = 0; i < prompt.options.size(); ++i) {
        const Option& option = prompt.options[i];
        const std::string text = option_text(seat, prompt, option);
        const std::string number = fmt::format("{:>3}. ", i + 1);
        if (option.dimmed.empty()) {
            seat.out.say(text, Style::plain, number);
        } else {
            seat.out.say(seat.dimmed(text, seat.words(Reason{option.dimmed})), Style::dim, number);
        }
    }
    if (!deal.empty()) {
        seat.out.say(seat.phrase("menu.counter", {{"can_wait", can_wait(seat, prompt)}}), Style::dim, "     ");
    }
}

const Option* option_spelt(const Seat& seat, const Prompt& prompt, std::string_view typed) {
    if (const std::optional<std::size_t> number = ordinal(typed, prompt.options.size())) {
        return &prompt.options[*number - 1];
    }
    const std::vector<std::string> spellings = option_spellings(seat, prompt);
    const std::vector<std::size_t> found = labels_like(typed, spellings);
    // `folded` drops a minus sign, and `-1` is no way to say 1.
    const bool is_whole = found.size() == 1 && folded(spellings[found[0]]) == folded(typed) && typed.front() != '-';
    return is_whole ? &prompt.options[found[0] / 2] : nullptr;
}

const Option& option_meant(const Seat& seat, const Prompt& prompt, std::string_view typed) {
    const std::vector<std::string> spellings = option_spellings(seat, prompt);
    const std::vector<std::size_t> found = labels_like(typed, spellings);
    // A stray number or word must not be taken for one that occurs inside an option, as `50` in `Pay 50 gold`.
    const bool is_clear = !found.empty() && found.front() / 2 == found.back() / 2 &&
                          folded(spellings[found[0]]).starts_with(folded(typed)) && folded(typed).front() > '9';
    if (!is_clear) {
        throw Objection{
            seat.phrase("menu.not_on_offer", {{"typed", std::string(typed)}, {"most", prompt.options.size()}})};
    }
    return prompt.options[found[0] / 2];
}

void choose(const Seat& seat, const Prompt& prompt, const Option& option) {
    const Result<> taken = seat.world().answer(seat.us, prompt.id, option.value.is_none() ? option.key : option.value);
    if (!taken) {
        throw Objection{seat.phrase(
            "actions.not_now",
            {{"reason", option.dimmed.empty() ? seat.words(taken.error()) : seat.words(Reason{option.dimmed})}})};
    }
}

bool can_wait(const Seat& seat, const Prompt& prompt) {
    return prompt.deadline > seat.game.turn() + 1;
}

std::string default_answer(const Seat& seat, const Prompt& prompt) {
    return option_text(seat, prompt, prompt.options[prompt.default_option]);
}

} // namespace entente::cli::play
