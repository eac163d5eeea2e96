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

/// `holder` has its own type's bonuses, and what the other side's type grants.
std::string gains_of(const Seat& seat, FactionId holder, FactionId other, const TreatyType& type) {
    std::vector<std::string> gains;
    for (const std::string& bonus : type.bonuses) {
        const double gain = seat.value_of("treaty_gain", {holder, other, type.name, bonus}).number();
        gains.push_back(fmt::format("{}{} {}{}", gain > 0 ? "+" : "", short_number(gain), seat.words(bonus),
                                    type.duration == 0 ? "" : " a turn"));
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
        return ours.empty() ? "" : fmt::format("For each side: {}.", ours);
    }
    return fmt::format("For you: {}. For them: {}.", ours.empty() ? "nothing" : ours,
                       theirs.empty() ? "nothing" : theirs);
}

std::string in_force(const Seat& seat, FactionId them, const std::string& treaty) {
    const Value ends_at = seat.value_of("ends_at", {seat.us, them, treaty});
    return ends_at.is_none() ? "in force" : "in force, and ends on turn " + seat.words(ends_at);
}

std::pair<std::string, Style> prospect_of(const Seat& seat, const Forecast& forecast) {
    switch (forecast.outcome) {
    case Forecast::Outcome::barred: return {"barred, since " + forecast.bar, Style::yellow};
    case Forecast::Outcome::imposed: return {"yours to impose", Style::green};
    case Forecast::Outcome::unknown: return {"theirs to accept or refuse", Style::plain};
    case Forecast::Outcome::accepted: return {"they would sign", Style::green};
    case Forecast::Outcome::refused: break;
    }
    return {seat.has_bargaining() ? "they would not sign it as it stands" : "only they can offer it", Style::plain};
}

} // namespace

std::string pact_in_full(const Seat& seat, const Item& pact) {
    const TreatyType written = type_named(seat, pact.args["treaty"].name());
    const TreatyType ours = pact.from == seat.us ? written : type_named(seat, written.matching);
    if (ours.name.empty()) {
        return fmt::format("{}, held by {}. {}", seat.words(written.name), seat.words(pact.from), written.description);
    }
    const std::string gains = gains_of_both(seat, pact.from == seat.us ? pact.to : pact.from, ours);
    return std::string(trimmed(fmt::format("{}: {} {}", seat.words(ours.name), ours.description, gains)));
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
        if (!type.description.empty() || !gains.empty()) {
            seat.out.say(trimmed(type.description + " " + gains), Style::dim, "    ");
        }
    }
    if (types.empty()) {
        seat.out.say("These rules have no treaties to offer.");
    } else if (seat.has_bargaining()) {
        seat.out.say(fmt::format("To offer one: `deal {}`, then `give TREATY`.", seat.words(them)), Style::dim);
    }
}

void show_treaties_in_force(const Seat& seat) {
    std::vector<Console::Row> rows{{"With", "Treaty", "Terms"}};
    for (const FactionId them : seat.rivals()) {
        for (const std::string& treaty : seat.treaties_with(them)) {
            const std::string terms =
                sentence(in_force(seat, them, treaty)) + " " + gains_of_both(seat, them, type_named(seat, treaty));
            rows.push_back({seat.words(them), seat.words(treaty), std::string(trimmed(terms))});
        }
    }
    rows.size() > 1 ? seat.out.table(rows) : seat.out.say("You have no treaties.");
    seat.out.say("`treaties RIVAL` lists all that could be signed.", Style::dim);
}

} // namespace entente::cli::play
