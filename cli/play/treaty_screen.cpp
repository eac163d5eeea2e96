#include "play/treaty_screen.hpp"

#include "reasons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::cli::play {
namespace {

TreatyType type_named(const Seat& seat, std::string_view name) {
    const std::vector<TreatyType> types = seat.world().ruleset().treaty_types();
    const auto found =
        std::find_if(types.begin(), types.end(), [&](const TreatyType& each) { return each.name == name; });
    return found == types.end() ? TreatyType() : *found;
}

std::string description_of(const Seat& seat, const TreatyType& type) {
    return seat.phrases().description_of(type.name, type.description);
}

/// `holder` has its own type's bonuses, and what the other side's type grants.
std::string gains_of(const Seat& seat, FactionId holder, FactionId other, const TreatyType& type) {
    std::vector<std::string> gains;
    for (const std::string& bonus : type.bonuses) {
        const double gain = seat.value_of("treaty_gain", {holder, other, type.name, bonus}).number();
        gains.push_back(seat.phrase("treaty.gain", {{"amount", (gain > 0 ? "+" : "") + short_number(gain)},
                                                    {"bonus", seat.words(bonus)},
                                                    {"once", type.duration == 0}}));
    }
    for (const std::string& permission : type_named(seat, type.matching).grants) {
        gains.push_back(seat.words(permission));
    }
    return fmt::format("{}", fmt::join(gains, ", "));
}

std::string gains_of_both(const Seat& seat, FactionId them, const TreatyType& type) {
    const std::string ours = gains_of(seat, seat.us, them, type);
    const std::string theirs = gains_of(seat, them, seat.us, type_named(seat, type.matching));
    if (ours == theirs) {
        return ours.empty() ? "" : seat.phrase("treaty.same_gains", {{"gains", ours}});
    }
    const std::string nothing = seat.phrase("treaty.nothing");
    return seat.phrase("treaty.gains",
                       {{"ours", ours.empty() ? nothing : ours}, {"theirs", theirs.empty() ? nothing : theirs}});
}

std::string in_force(const Seat& seat, FactionId them, const std::string& treaty) {
    const Value ends_at = seat.value_of("ends_at", {seat.us, them, treaty});
    return ends_at.is_none() ? seat.phrase("treaty.in_force") : seat.phrase("treaty.ends", {{"turn", ends_at}});
}

std::pair<std::string, Style> prospect_of(const Seat& seat, const Forecast& forecast) {
    switch (forecast.outcome) {
    case Forecast::Outcome::barred: return {seat.phrase("treaty.barred", {{"reason", forecast.bar}}), Style::yellow};
    case Forecast::Outcome::imposed: return {seat.phrase("treaty.imposed"), Style::green};
    case Forecast::Outcome::unknown: return {seat.phrase("treaty.unknown"), Style::plain};
    case Forecast::Outcome::accepted: return {seat.phrase("treaty.accepted"), Style::green};
    case Forecast::Outcome::refused: break;
    }
    return {seat.has_bargaining() ? seat.phrase("treaty.refused") : seat.phrase("treaty.theirs_to_offer"),
            Style::plain};
}

} // namespace

std::string pact_in_full(const Seat& seat, const Item& pact) {
    const TreatyType written = type_named(seat, pact.args["treaty"].name());
    const TreatyType ours = pact.from == seat.us ? written : type_named(seat, written.matching);
    if (ours.name.empty()) {
        return seat.phrase("treaty.held_by", {{"treaty", seat.words(written.name)},
                                              {"holder", pact.from},
                                              {"description", description_of(seat, written)}});
    }
    const std::string gains = gains_of_both(seat, pact.from == seat.us ? pact.to : pact.from, ours);
    return std::string(trimmed(fmt::format("{}: {} {}", seat.words(ours.name), description_of(seat, ours), gains)));
}

void show_treaties(const Seat& seat, FactionId them) {
    const std::vector<std::string> held = seat.treaties_with(them);
    const std::vector<Ware> wares = seat.wares(seat.us, them);
    std::vector<TreatyType> types = seat.world().ruleset().treaty_types();
    const auto is_held = [&](const TreatyType& type) { return std::count(held.begin(), held.end(), type.name) > 0; };
    std::erase_if(types, [&](const TreatyType& type) {
        const Item pact = items::pact(seat.us, them, type.name);
        return !is_held(type) &&
               std::none_of(wares.begin(), wares.end(), [&](const Ware& ware) { return ware.item == pact; });
    });
    for (const TreatyType& type : types) {
        const Forecast forecast = seat.forecast(them, {items::pact(seat.us, them, type.name)});
        const auto [state, style] =
            is_held(type) ? std::pair{in_force(seat, them, type.name), Style::cyan} : prospect_of(seat, forecast);
        seat.out.say(seat.words(type.name) + ": " + state, style);
        const std::string gains = is_held(type) || forecast.bar.empty() ? gains_of_both(seat, them, type) : "";
        if (const std::string description = description_of(seat, type); !description.empty() || !gains.empty()) {
            seat.out.say(trimmed(fmt::format("{} {}", description, gains)), Style::dim, "    ");
        }
    }
    if (types.empty()) {
        seat.out.say(seat.phrase("treaty.none_to_offer"));
    } else if (seat.has_bargaining()) {
        seat.out.say(seat.phrase("treaty.how_to_offer", {{"rival", them}}), Style::dim);
    }
}

void show_treaties_in_force(const Seat& seat) {
    std::vector<Console::Row> rows{
        {seat.phrase("treaty.with"), seat.phrase("treaty.treaty"), seat.phrase("treaty.terms")}};
    for (const FactionId them : seat.rivals()) {
        for (const std::string& treaty : seat.treaties_with(them)) {
            const std::string terms =
                sentence(in_force(seat, them, treaty)) + " " + gains_of_both(seat, them, type_named(seat, treaty));
            rows.push_back({seat.words(them), seat.words(treaty), std::string(trimmed(terms))});
        }
    }
    rows.size() > 1 ? seat.out.table(rows) : seat.out.say(seat.phrase("treaty.none"));
    seat.out.say(seat.phrase("treaty.hint"), Style::dim);
}

} // namespace entente::cli::play
