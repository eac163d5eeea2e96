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

} // namespace

void Draft::add(const Seat& seat, Item item) {
    if (!item.args["amount"].is_none() && !(item.args["amount"].number() > 0)) {
        throw Objection{"an amount must be more than 0"};
    }
    if (std::find(deal.begin(), deal.end(), item) != deal.end()) {
        throw Objection{fmt::format("that is in the deal already: {}", seat.words(Deal{item}))};
    }
    earlier.push_back(deal);
    std::erase_if(deal, [&](const Item& old) {
        return old.kind == item.kind && old.from == item.from && !old.args["good"].is_none() &&
               old.args["good"] == item.args["good"];
    });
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
    if (or_object(seat.world().would_accept(them, seat.us, deal)).accepted) {
        throw Objection{"they would accept it as it is; `propose` puts it to them"};
    }
    Deal working = or_object(seat.world().what_would_work(them, seat.us, deal));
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
    if (const Result<> legal = seat.world().may_sign(deal); !legal) {
        seat.out.say(sentence("This is barred, since " + legal.error().message), Style::yellow);
        return;
    }
    const bool needs_no_consent = std::all_of(deal.begin(), deal.end(), [&](const Item& item) {
        return item.kind == "pact" && item.from == seat.us &&
               seat.value_of("unilateral", {item.args["treaty"]}).boolean();
    });
    if (needs_no_consent || !seat.is_ai(them)) {
        seat.out.say(needs_no_consent ? "It needs no consent: `propose` imposes it." : "`propose` puts it to them.");
        return;
    }
    const Appraisal appraisal = or_object(seat.world().would_accept(them, seat.us, deal));
    const Value& worth = appraisal.verdict.value;
    seat.out.say(fmt::format("{} would {}{}.", seat.words(them), appraisal.accepted ? "accept" : "refuse",
                             worth.is_none() ? "" : ", valuing it at " + short_number(worth.number())),
                 appraisal.accepted ? Style::green : Style::red);
    if (const std::string reasons = seat.their_reasons(appraisal.verdict.why); !reasons.empty()) {
        seat.out.say(reasons);
    }
    seat.out.say(appraisal.accepted ? "`propose` puts it to them." : "`work` asks what would make this work.",
                 Style::dim);
}

void Draft::show_reasons(const Seat& seat) const {
    require_foresight(seat, them);
    check(seat);
    const Appraisal appraisal = or_object(seat.world().would_accept(them, seat.us, deal));
    show_reason_tree(seat.out.terminal(), seat.world(), appraisal.verdict.why, seat.language);
}

void Draft::check(const Seat& seat) const {
    if (deal.empty()) {
        throw Objection{"the deal is empty; `give` or `ask` for something first"};
    }
    if (const Result<> legal = seat.world().may_sign(deal); !legal) {
        throw Objection{"this deal is barred, since " + legal.error().message};
    }
}

} // namespace entente::cli::play
