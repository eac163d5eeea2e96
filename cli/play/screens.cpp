#include "play/screens.hpp"

#include "reasons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::cli::play {
namespace {

std::string treaty_names(const Seat& seat, FactionId them) {
    const std::vector<std::string> held = seat.treaties_with(them);
    return seat.words(Value(Value::List(held.begin(), held.end())));
}

struct Measure {
    std::string category;
    Value one; ///< None if we cannot know it.
    Value other;
};

/// By the ruleset's `rating`, if it has one, and otherwise by what can be seen on the map.
std::vector<Measure> measures_of(const Seat& seat, FactionId one, FactionId other) {
    const Declaration* rating = seat.find("rule", "rating", 3);
    std::vector<Measure> measures;
    for (const Declaration& declared : seat.declarations) {
        if (rating == nullptr || declared.kind != "enum" || declared.name != rating->parameters.back().value.name()) {
            continue;
        }
        for (const Arg& category : declared.parameters) {
            const auto rated = [&](FactionId whom) { return seat.value_of("rating", {seat.us, whom, category.name}); };
            measures.push_back({seat.words(category.name), rated(one), rated(other)});
        }
    }
    if (!measures.empty()) {
        return measures;
    }
    return {{seat.phrase("compare.holdings"), seat.holdings_of(one), seat.holdings_of(other)},
            {seat.phrase("compare.army"), seat.army_of(one), seat.army_of(other)}};
}

/// Each side's share of the two together, as `<` and `>`.
std::string balance_bar(double one, double other) {
    constexpr std::size_t length = 20;
    const double total = std::max(one, 0.0) + std::max(other, 0.0);
    if (total <= 0 || !std::isfinite(total)) {
        return "";
    }
    const auto left = static_cast<std::size_t>(std::lround(std::max(one, 0.0) / total * length));
    return std::string(left, '<') + "|" + std::string(length - left, '>');
}

} // namespace

std::string our_standing(const Seat& seat) {
    const std::string text = seat.words(seat.us) + ": " + seat.standing();
    const std::vector<FactionId> enemies = seat.enemies_of(seat.us);
    return text + (enemies.empty() ? "." : ".\n" + seat.phrase("status.wars", {{"enemies", seat.listed(enemies)}}));
}

void show_rivals(const Seat& seat) {
    std::vector<Console::Row> rows{{seat.phrase("rivals.rival"), seat.phrase("rivals.ruler"),
                                    seat.phrase("rivals.holdings"), seat.phrase("rivals.stance"),
                                    seat.phrase("rivals.ties")}};
    for (const FactionId them : seat.rivals()) {
        std::vector<FactionId> enemies = seat.enemies_of(them);
        std::erase(enemies, seat.us);
        std::string ties = treaty_names(seat, them);
        ties += enemies.empty()
                    ? ""
                    : (ties.empty() ? "" : "; ") + seat.phrase("rivals.fights", {{"enemies", seat.listed(enemies)}});
        rows.push_back({seat.words(them),
                        seat.is_ai(them) ? seat.words(or_object(seat.world().faction(them)).personality)
                                         : seat.phrase("rivals.player"),
                        std::to_string(seat.holdings_of(them)), seat.stance_of(them), ties.empty() ? "-" : ties});
    }
    rows.size() > 1 ? seat.out.table(rows) : seat.out.say(seat.phrase("rivals.none"));
}

void show_dossier(const Seat& seat, FactionId them) {
    const std::string treaties = treaty_names(seat, them);
    seat.out.say(
        fmt::format("{}: {}{}", seat.words(them), seat.stance_of(them), treaties.empty() ? "" : "; " + treaties),
        Style::bold);
    for (const std::string& note : seat.notes("dossier", them)) {
        seat.out.say(note, Style::plain, "- ");
    }
    const Verdict opinion = or_object(seat.world().opinion(them, seat.us, seat.us));
    std::vector<Reason> reasons = opinion.why;
    std::erase_if(reasons, [](const Reason& reason) { return reason.value == 0; });
    if (seat.is_ai(them) && !reasons.empty()) {
        seat.out.say(seat.phrase("dossier.opinion", {{"value", short_number(opinion.value.number())}}), Style::plain,
                     "- ");
        for (const Reason& reason : reasons) {
            seat.out.say(seat.words(reason), reason.value < 0 ? Style::red : Style::green,
                         fmt::format("{:>+8.1f}  ", reason.value));
        }
    }
}

void show_comparison(const Seat& seat, std::string_view typed) {
    constexpr std::string_view between = " and ";
    const std::size_t at = sandbox::lower_case(typed).find(between);
    const auto side = [&](std::string_view name) {
        return folded(name) == folded(seat.words(seat.us)) ? seat.us : seat.rival(name);
    };
    const FactionId one = at == std::string::npos ? seat.us : side(typed.substr(0, at));
    const FactionId other = at == std::string::npos ? seat.rival(typed) : side(typed.substr(at + between.size()));
    std::vector<Console::Row> rows{{"", seat.words(one), "", seat.words(other)}};
    for (const Measure& measure : measures_of(seat, one, other)) {
        const auto figure = [&](const Value& value) {
            return value.is_none() ? seat.phrase("compare.unknown") : short_number(value.number());
        };
        const bool is_known = !measure.one.is_none() && !measure.other.is_none();
        rows.push_back({measure.category, figure(measure.one),
                        is_known ? balance_bar(measure.one.number(), measure.other.number()) : "",
                        figure(measure.other)});
    }
    seat.out.table(rows);
}

void show_cost_of_war(const Seat& seat, FactionId them) {
    std::vector<std::string> lines;
    if (const std::string treaties = treaty_names(seat, them); !treaties.empty()) {
        lines.push_back(seat.phrase("war.treaties", {{"treaties", treaties}}));
    }
    if (or_object(seat.world().permits(seat.us, them, "non_aggression"))) {
        lines.push_back(seat.phrase("war.word"));
    }
    if (const double delay = std::ceil(seat.value_of("attack_delay", {seat.us, them}).number()); delay > 0) {
        lines.push_back(seat.phrase("war.delay", {{"turn", static_cast<double>(seat.game.turn()) + delay}}));
    }
    for (std::string& note : seat.notes("war_preview", them)) {
        lines.push_back(std::move(note));
    }
    for (const std::string& line : lines) {
        seat.out.say(line, Style::plain, "- ");
    }
}

void show_war_preview(const Seat& seat, FactionId them) {
    const Result<War> war = seat.world().preview_war(seat.us, them, seat.us);
    if (!war) {
        throw Objection{seat.phrase("war.barred", {{"rival", them}, {"reason", seat.words(war.error())}})};
    }
    seat.out.say(seat.phrase("war.heading", {{"rival", them}}), Style::bold);
    seat.out.say(seat.phrase("war.sides", {{"attackers", seat.listed(war->attackers)},
                                           {"count", war->attackers.size()},
                                           {"defenders", seat.listed(war->defenders)}}),
                 Style::plain, "- ");
    show_cost_of_war(seat, them);
    seat.out.say(seat.phrase("war.hint", {{"rival", them}}), Style::dim);
}

} // namespace entente::cli::play
