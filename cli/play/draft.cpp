#include "play/draft.hpp"

#include "play/screens.hpp"
#include "play/treaty_screen.hpp"
#include "reasons.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::cli::play {
namespace {

void require_foresight(const Seat& seat, FactionId them) {
    if (!seat.is_ai(them)) {
        throw Objection{seat.phrase("deal.unforeseen", {{"rival", them}})};
    }
}

bool differ_only_in_numbers(const Item& one, const Item& other) {
    return one.kind == other.kind && one.from == other.from &&
           std::all_of(one.args.begin(), one.args.end(),
                       [&](const Arg& arg) { return arg.value.is<double>() || arg.value == other.args[arg.name]; });
}

/// Those on whom the deal has us declare war, and any whom the ruleset says that it sets us against.
Value::List new_enemies(const Seat& seat, const Deal& deal) {
    Value::List foes;
    if (seat.find("rule", "wars_entered_by", 2) != nullptr) {
        foes = seat.value_of("wars_entered_by", {seat.us, deal}).list();
    }
    for (const Item& item : deal) {
        if (item.kind == "war_on" && item.from == seat.us) {
            foes.push_back(item.args["third"]);
        }
    }
    Value::List known;
    for (const FactionId rival : seat.rivals()) {
        if (std::count(foes.begin(), foes.end(), Value(rival)) > 0) {
            known.emplace_back(rival);
        }
    }
    return known;
}

} // namespace

void Draft::add(const Seat& seat, Item item) {
    if (!item.args["amount"].is_none() && !(item.args["amount"].number() > 0)) {
        throw Objection{seat.phrase("deal.bad_amount")};
    }
    if (std::find(deal.begin(), deal.end(), item) != deal.end()) {
        throw Objection{seat.phrase("deal.twice", {{"item", Deal{item}}})};
    }
    earlier.push_back(deal);
    std::erase_if(deal, [&](const Item& old) { return differ_only_in_numbers(old, item); });
    deal.push_back(std::move(item));
}

void Draft::drop(const Seat& seat, std::string_view number) {
    const std::optional<std::size_t> chosen = ordinal(number, deal.size());
    if (!chosen) {
        throw Objection{seat.phrase("deal.no_such_item", {{"most", deal.size()}})};
    }
    earlier.push_back(deal);
    deal.erase(deal.begin() + static_cast<std::ptrdiff_t>(*chosen - 1));
}

void Draft::undo(const Seat& seat) {
    if (earlier.empty()) {
        throw Objection{seat.phrase("deal.nothing_to_undo")};
    }
    deal = std::move(earlier.back());
    earlier.pop_back();
}

void Draft::make_it_work(const Seat& seat) {
    require_foresight(seat, them);
    check(seat);
    if (seat.forecast(them, deal).outcome != Forecast::Outcome::refused) {
        throw Objection{seat.phrase("deal.works_already")};
    }
    Deal working = seat.granted(seat.world().what_would_work(them, seat.us, deal));
    earlier.push_back(std::exchange(deal, std::move(working)));
    seat.out.say(seat.phrase("deal.would_work"));
}

void Draft::show(const Seat& seat) const {
    seat.out.say(seat.phrase("deal.heading", {{"rival", them}, {"items", deal.size()}}), Style::bold);
    if (deal.empty()) {
        seat.out.say(seat.phrase("deal.hint"), Style::dim);
        return;
    }
    for (std::size_t i = 0; i < deal.size(); ++i) {
        seat.out.say(deal[i].kind == "pact" ? pact_in_full(seat, deal[i]) : seat.words(Deal{deal[i]}), Style::plain,
                     fmt::format("{:>3}. ", i + 1));
    }
    const auto [outcome, bar, verdict] = seat.forecast(them, deal);
    using Outcome = Forecast::Outcome;
    if (outcome == Outcome::barred) {
        seat.out.say(sentence(seat.phrase("deal.barred", {{"reason", bar}})), Style::yellow);
        return;
    }
    for (const Value& foe : new_enemies(seat, deal)) {
        seat.out.say(seat.phrase("deal.starts_war", {{"rival", foe}}), Style::yellow);
        show_cost_of_war(seat, foe.faction());
    }
    if (outcome == Outcome::imposed || outcome == Outcome::unknown) {
        seat.out.say(outcome == Outcome::imposed ? seat.phrase("deal.imposed") : seat.phrase("deal.propose"));
        return;
    }
    const bool accepted = outcome == Outcome::accepted;
    seat.out.say(
        seat.phrase(accepted ? "deal.accepted" : "deal.refused", {{"rival", them},
                                                                  {"is_valued", !verdict.value.is_none()},
                                                                  {"value", short_number(verdict.value.number())}}),
        accepted ? Style::green : Style::red);
    if (const std::string reasons = seat.their_reasons(verdict.why); !reasons.empty()) {
        seat.out.say(reasons);
    }
    seat.out.say(accepted ? seat.phrase("deal.propose") : seat.phrase("deal.work"), Style::dim);
}

void Draft::show_reasons(const Seat& seat) const {
    require_foresight(seat, them);
    check(seat);
    show_reason_tree(seat.out.terminal(), seat.world(), seat.forecast(them, deal).verdict.why, seat.language);
}

void Draft::check(const Seat& seat) const {
    if (deal.empty()) {
        throw Objection{seat.phrase("deal.empty")};
    }
    if (const Forecast forecast = seat.forecast(them, deal); forecast.outcome == Forecast::Outcome::barred) {
        throw Objection{seat.phrase("deal.cannot_be_put", {{"reason", forecast.bar}})};
    }
}

} // namespace entente::cli::play
