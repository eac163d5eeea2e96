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
    out_.write(scenario.name, Style::bold);
    out_.line(fmt::format(": {}, {}, seed {}", counted(game_.standings().size(), "faction"),
                          counted(game_.state().regions.size(), "region"), seed));
    if (!scenario.description.empty()) {
        out_.line(scenario.description);
    }
    out_.line();
    out_.line("Turn", Style::bold);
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
    out_.line(fmt::format("      In this act: {}, {}, {} taken, {} built, {} changed sides.",
                          counted(in_act("directive_issued"), "directive"), counted(in_act("battle_joined"), "battle"),
                          counted(in_act("region_taken"), "base"), in_act("region_settled"),
                          counted(in_act("unit_changed_sides"), "ship")),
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
    std::string text = game_.describe(event, language_);
    if (text.empty() && least_ == NewsWeight::routine) {
        const World& world = game_.world();
        text =
            fmt::format("({}{}{}{}{}{}{})", event.type, event.key.empty() ? "" : " ", event.key, event.from ? ": " : "",
                        world.name(event.from), event.to ? " to " : "", world.name(event.to));
    }
    if (text.empty()) {
        return;
    }
    start_line(event.tick);
    out_.write(text, style_of(game_.world(), event));
    out_.line(event.why.empty() ? "" : fmt::format("  #{}", event.number), Style::dim);

    if (const std::string reasons = main_reasons(game_.world(), event.why, language_); !reasons.empty()) {
        out_.line("        why: " + reasons, Style::dim);
        example_ = example_ == 0 || event.type == "war_declared" ? event.number : example_;
    }
}

void Chronicle::tell_violation(const std::string& message) {
    start_line(game_.turn());
    out_.line("Audit failed: " + message, Style::red);
}

void Chronicle::show_standings() {
    const std::vector<sandbox::Standing> standings = game_.standings();
    if (standings.empty()) {
        return;
    }
    out_.line(fmt::format("{} wins after {}, {}.", standings.front().name, counted(game_.turn(), "turn"),
                          game_.has_sole_survivor() ? "as the last survivor" : "with the most holdings"),
              Style::bold);
    std::size_t width = 0;
    for (const sandbox::Standing& standing : standings) {
        width = std::max(width, standing.name.size());
    }
    for (const sandbox::Standing& standing : standings) {
        const sandbox::Assets& assets = standing.assets;
        out_.write(fmt::format("  {:<{}}  {:<12} ", standing.name, width,
                               game_.world().describe(Value(standing.personality), language_)));
        out_.line(!game_.world().find(Kind::faction, standing.name)
                      ? "fallen"
                      : counted(assets.holdings, "holding") + ", " + counted(assets.units, "unit"));
    }
}

void Chronicle::close(std::size_t violations) {
    sum_up_act();
    out_.line();
    show_standings();
    out_.line(fmt::format("{} declared, {} made, {} signed. {}; state hash {:016x}.",
                          counted(times_["war_declared"], "war"), counted(times_["peace_made"], "peace"),
                          counted(times_["treaty_signed"], "treaty", "treaties"), counted(violations, "violation"),
                          game_.world().hash()));
    if (example_ != 0) {
        out_.line(
            fmt::format("For all of a decision's reasons, repeat this command with `why` for `run`, and --event {}",
                        example_),
            Style::dim);
    }
}

} // namespace entente::cli
