#include "play/draft.hpp"

#include "play/treaty_screen.hpp"
#include "reasons.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::cli::play {
namespace {

void require_foresight(const Seat& seat, FactionId them) {
    if (!seat.is_ai(them)) {
        throw Objection{fmt::format("only the player of {} knows what they would take", seat.words(them))};
    }
}

bool differ_only_in_numbers(const Item& one, const Item& other) {
    return one.kind == other.kind && one.from == other.from &&
           std::all_of(one.args.begin(), one.args.end(),
                       [&](const Arg& arg) { return arg.value.is<double>() || arg.value == other.args[arg.name]; });
}

} // namespace

void Draft::add(const Seat& seat, Item item) {
    if (!item.args["amount"].is_none() && !(item.args["amount"].number() > 0)) {
        throw Objection{"an amount must be more than 0"};
    }
    if (std::find(deal.begin(), deal.end(), item) != deal.end()) {
        throw Objection{fmt::format("that is in the deal already: {}", seat.words(Deal{item}))};
    }
    earlier.push_back(deal);
    std::erase_if(deal, [&](const Item& old) { return differ_only_in_numbers(old, item); });
    deal.push_back(std::move(item));
}

void Draft::drop(std::string_view number) {
    const std::optional<std::size_t> chosen = ordinal(number, deal.size());
    if (!chosen) {
        throw Objection{deal.empty() ? "the deal is empty"
                                     : fmt::format("give the number of an item, from 1 to {}", deal.size())};
    }
    earlier.push_back(deal);
    deal.erase(deal.begin() + static_cast<std::ptrdiff_t>(*chosen - 1));
}

void Draft::undo() {
    if (earlier.empty()) {
        throw Objection{"there is nothing to undo"};
    }
    deal = std::move(earlier.back());
    earlier.pop_back();
}

void Draft::make_it_work(const Seat& seat) {
    require_foresight(seat, them);
    check(seat);
    if (seat.forecast(them, deal).outcome != Forecast::Outcome::refused) {
        throw Objection{"they would accept it as it is; `propose` puts it to them"};
    }
    Deal working = seat.granted(seat.world().what_would_work(them, seat.us, deal));
    earlier.push_back(std::exchange(deal, std::move(working)));
    seat.out.say("This would work; `undo` goes back.");
}

void Draft::show(const Seat& seat) const {
    seat.out.say(fmt::format("A deal with {}{}", seat.words(them), deal.empty() ? ", empty so far." : ":"),
                 Style::bold);
    if (deal.empty()) {
        seat.out.say(
            "`give` and `ask` add to it, as in `give 50 gold`; `list` shows what each side has; `back` leaves.",
            Style::dim);
        return;
    }
    for (std::size_t i = 0; i < deal.size(); ++i) {
        seat.out.say(deal[i].kind == "pact" ? pact_in_full(seat, deal[i]) : seat.words(Deal{deal[i]}), Style::plain,
                     fmt::format("{:>3}. ", i + 1));
    }
    const auto [outcome, bar, verdict] = seat.forecast(them, deal);
    using Outcome = Forecast::Outcome;
    if (outcome == Outcome::barred) {
        seat.out.say(sentence("This is barred, since " + bar), Style::yellow);
        return;
    }
    if (outcome == Outcome::imposed || outcome == Outcome::unknown) {
        seat.out.say(outcome == Outcome::imposed ? "It needs no consent: `propose` imposes it."
                                                 : "`propose` puts it to them.");
        return;
    }
    const bool accepted = outcome == Outcome::accepted;
    seat.out.say(fmt::format("{} would {}{}.", seat.words(them), accepted ? "accept" : "refuse",
                             verdict.value.is_none() ? "" : ", valuing it at " + short_number(verdict.value.number())),
                 accepted ? Style::green : Style::red);
    if (const std::string reasons = seat.their_reasons(verdict.why); !reasons.empty()) {
        seat.out.say(reasons);
    }
    seat.out.say(accepted ? "`propose` puts it to them." : "`work` asks what would make this work.", Style::dim);
}

void Draft::show_reasons(const Seat& seat) const {
    require_foresight(seat, them);
    check(seat);
    show_reason_tree(seat.out.terminal(), seat.world(), seat.forecast(them, deal).verdict.why, seat.language);
}

void Draft::check(const Seat& seat) const {
    if (deal.empty()) {
        throw Objection{"the deal is empty; `give` or `ask` for something first"};
    }
    if (const Forecast forecast = seat.forecast(them, deal); forecast.outcome == Forecast::Outcome::barred) {
        throw Objection{"this deal is barred, since " + forecast.bar};
    }
}

} // namespace entente::cli::play
