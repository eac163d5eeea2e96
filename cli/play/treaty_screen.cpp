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

std::pair<std::string, Style> prospect_of(const Seat& seat, FactionId them, const std::string& treaty) {
    if (seat.value_of("unilateral", {treaty}).boolean()) {
        return {"yours to impose", Style::green};
    }
    if (!seat.is_ai(them)) {
        return {"theirs to accept or refuse", Style::plain};
    }
    if (!seat.has_bargaining()) {
        return {"only they can offer it", Style::plain};
    }
    const Result<Appraisal> appraisal = seat.world().would_accept(them, seat.us, {items::pact(seat.us, them, treaty)});
    return appraisal && appraisal->accepted ? std::pair{"they would sign", Style::green}
                                            : std::pair{"they would not sign it as it stands", Style::plain};
}

} // namespace

std::vector<std::string> treaties_with(const Seat& seat, FactionId them) {
    std::vector<std::string> names;
    const Value held = seat.value_of("treaties", {seat.us, them});
    for (const Value& treaty : held.list()) {
        names.push_back(treaty.name());
    }
    return names;
}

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
    const std::vector<std::string> held = treaties_with(seat, them);
    const std::vector<TreatyType> types = seat.world().ruleset().treaty_types();
    for (const TreatyType& type : types) {
        const bool is_held = std::count(held.begin(), held.end(), type.name) > 0;
        const Result<> legal = seat.world().may_sign({items::pact(seat.us, them, type.name)});
        const std::string name = seat.words(type.name) + ": ";
        if (is_held) {
            seat.out.say(name + in_force(seat, them, type.name), Style::cyan);
        } else if (!legal) {
            seat.out.say(name + "barred, since " + legal.error().message, Style::yellow);
        } else {
            const auto [prospect, style] = prospect_of(seat, them, type.name);
            seat.out.say(name + prospect, style);
        }
        const std::string gains = is_held || legal ? gains_of_both(seat, them, type) : "";
        if (!type.description.empty() || !gains.empty()) {
            seat.out.say(trimmed(type.description + " " + gains), Style::dim, "    ");
        }
    }
    if (types.empty()) {
        seat.out.say("These rules have no treaties.");
    } else if (seat.has_bargaining()) {
        seat.out.say(fmt::format("To offer one: `deal {}`, then `give TREATY`.", seat.words(them)), Style::dim);
    }
}

void show_treaties_in_force(const Seat& seat) {
    std::vector<Console::Row> rows{{"With", "Treaty", "Terms"}};
    for (const FactionId them : seat.rivals()) {
        for (const std::string& treaty : treaties_with(seat, them)) {
            const std::string terms =
                sentence(in_force(seat, them, treaty)) + " " + gains_of_both(seat, them, type_named(seat, treaty));
            rows.push_back({seat.words(them), seat.words(treaty), std::string(trimmed(terms))});
        }
    }
    rows.size() > 1 ? seat.out.table(rows) : seat.out.say("You have no treaties.");
    seat.out.say("`treaties RIVAL` lists all that could be signed.", Style::dim);
}

void cancel_treaty(const Seat& seat, std::string_view typed) {
    constexpr std::string_view with = " with ";
    const std::size_t at = sandbox::lower_case(typed).rfind(with);
    const bool names_treaty = at != std::string::npos;
    const FactionId them = seat.rival(names_treaty ? typed.substr(at + with.size()) : typed);
    const std::vector<std::string> held = treaties_with(seat, them);
    std::vector<std::string> labels(held.size());
    std::transform(held.begin(), held.end(), labels.begin(), [&](const std::string& name) { return seat.words(name); });
    if (held.empty()) {
        throw Objection{"you have no treaty with " + seat.words(them)};
    }
    if (!names_treaty && held.size() > 1) {
        throw Objection{
            fmt::format("type `cancel TREATY with {}`, for one of: {}", seat.words(them), fmt::join(labels, ", "))};
    }
    const std::size_t chosen = names_treaty ? pick(typed.substr(0, at), labels, "a treaty that you have with them") : 0;
    or_object(seat.world().cancel_treaty(seat.us, them, held[chosen]));
}

} // namespace entente::cli::play
