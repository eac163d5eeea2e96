#include "chronicle.hpp"

#include "reasons.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::cli {

Style style_of(const World& world, const Event& event) {
    const std::string& type = event.type;
    if (type == "war_declared" || type == "faction_fell" || type == "breach") {
        return Style::red;
    }
    if (type == "peace_made") {
        return Style::green;
    }
    if (type == "treaty_signed" || type == "team_formed") {
        return Style::cyan;
    }
    if (type == "warning") {
        return Style::yellow;
    }
    const NewsWeight weight = news_weight(world, event);
    return weight == NewsWeight::routine ? Style::dim : (weight == NewsWeight::plain ? Style::plain : Style::bold);
}

Chronicle::Chronicle(const sandbox::Game& game, std::string language, NewsWeight least)
    : game_(game), language_(std::move(language)), least_(least) {}

void Chronicle::open(const sandbox::Scenario& scenario, std::uint64_t seed) {
    const Phrasebook phrase = phrases();
    out_.write(phrase.own_name(scenario.name), Style::bold);
    out_.line(": " + phrase("run.size", {{"factions", game_.standings().size()},
                                         {"regions", game_.state().regions.size()},
                                         {"seed", std::to_string(seed)}}));
    if (!scenario.description.empty()) {
        out_.line(phrase.description_of(scenario.name, scenario.description));
    }
    out_.line();
    out_.line(phrase("run.turn"), Style::bold);
}

void Chronicle::start_line(Tick tick) {
    const bool is_new = std::exchange(last_tick_, tick) != tick;
    out_.write(fmt::format("{:>4}  ", is_new ? std::to_string(tick) : ""), Style::bold);
}

void Chronicle::begin_act(const Event& event) {
    sum_up_act();
    times_before_act_ = times_;
    out_.line();
    out_.line("      " + game_.describe(event, language_), Style::bold);
    last_tick_ = -1;
}

/// What was too frequent to tell line by line.
void Chronicle::sum_up_act() {
    if (times_before_act_.empty()) {
        return;
    }
    const auto in_act = [&](const char* type) { return times_[type] - times_before_act_[type]; };
    const Phrasebook phrase = phrases();
    out_.line("      " + phrase("run.act", {{"directives", in_act("directive_issued")},
                                            {"battles", in_act("battle_joined")},
                                            {"bases", in_act("region_taken")},
                                            {"built", in_act("region_settled")},
                                            {"ships", in_act("unit_changed_sides")}}),
              Style::dim);
}

void Chronicle::tell(const Event& event) {
    ++times_[event.type];
    if (event.type == "act_began") {
        begin_act(event);
        return;
    }
    if (news_weight(game_.world(), event) < least_) {
        return;
    }
    const Phrasebook phrase = phrases();
    std::string text = game_.describe(event, language_);
    if (text.empty() && least_ == NewsWeight::routine) {
        text =
            phrase("run.untold", {{"type", event.type}, {"key", event.key}, {"one", event.from}, {"other", event.to}});
    }
    if (text.empty()) {
        return;
    }
    start_line(event.tick);
    out_.write(text, style_of(game_.world(), event));
    out_.line(event.why.empty() ? "" : fmt::format("  #{}", event.number), Style::dim);

    if (const std::string reasons = main_reasons(game_.world(), event.why, language_); !reasons.empty()) {
        out_.line("        " + phrase("run.why", {{"reasons", reasons}}), Style::dim);
        example_ = example_ == 0 || event.type == "war_declared" ? event.number : example_;
    }
}

void Chronicle::tell_violation(const std::string& message) {
    start_line(game_.turn());
    const Phrasebook phrase = phrases();
    out_.line(phrase("run.audit_failed", {{"message", message}}), Style::red);
}

void Chronicle::show_standings() {
    const std::vector<sandbox::Standing> standings = game_.standings();
    if (standings.empty()) {
        return;
    }
    const Phrasebook phrase = phrases();
    out_.line(phrase("run.winner", {{"winner", phrase.own_name(standings.front().name)},
                                    {"turns", game_.turn()},
                                    {"alone", game_.has_sole_survivor()}}),
              Style::bold);
    std::size_t width = 0;
    for (const sandbox::Standing& standing : standings) {
        width = std::max(width, phrase.own_name(standing.name).size());
    }
    for (const sandbox::Standing& standing : standings) {
        const sandbox::Assets& assets = standing.assets;
        out_.write(fmt::format("  {:<{}}  {:<12} ", phrase.own_name(standing.name), width,
                               game_.world().describe(Value(standing.personality), language_)));
        out_.line(!game_.world().find(Kind::faction, standing.name)
                      ? phrase("run.fallen")
                      : phrase("run.assets", {{"holdings", assets.holdings}, {"units", assets.units}}));
    }
}

void Chronicle::close(std::size_t violations) {
    sum_up_act();
    out_.line();
    show_standings();
    const Phrasebook phrase = phrases();
    out_.line(phrase("run.totals", {{"wars", times_["war_declared"]},
                                    {"peaces", times_["peace_made"]},
                                    {"treaties", times_["treaty_signed"]},
                                    {"violations", violations},
                                    {"hash", fmt::format("{:016x}", game_.world().hash())}}));
    if (example_ != 0) {
        out_.line(phrase("run.ask_why", {{"event", example_}}), Style::dim);
    }
}

} // namespace entente::cli
