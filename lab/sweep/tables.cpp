#include "sweep/tables.hpp"

#include "printer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace entente::lab {
namespace {

using Summaries = std::vector<VariantSummary>;
/// A figure's name, and its label.
using Labels = std::vector<std::pair<std::string, std::string>>;

Labels overall_labels(const Plan& plan) {
    return {{"games_with_war", "Games with a war"},
            {"games_with_peace", "Games with a peace"},
            {"games_with_alliance", "Games with an alliance"},
            {"games_with_all_three", "Games with all three"},
            {"wars", "Wars a game"},
            {"war_length", "Ticks a war"},
            {"longest_war", "Longest war"},
            {"wars_over_in_time", fmt::format("Wars over within {} ticks", plan.long_ticks)},
            {"front_length", "Ticks a front (a hostile pair)"},
            {"longest_front", "Longest front"},
            {"fronts_over_in_time", fmt::format("Fronts over within {} ticks", plan.long_ticks)},
            {"peaces", "Peaces a game"},
            {"restarts", fmt::format("Restarts within {} ticks of the truce's end", plan.soon_ticks)},
            {"ticks_beaten", "Ticks beaten before giving up"},
            {"beaten_who_fell", "Beaten factions that fell"},
            {"factions_fallen", "Factions fallen a game"},
            {"betrayals", "Betrayals a game"},
            {"treaties_ended_by_war", "Treaties ended by war a game"},
            {"payments_missed", "Payments missed a game"},
            {"deals", "Deals a game"},
            {"frozen_worlds", fmt::format("Frozen worlds (still for {} ticks)", plan.long_ticks)},
            {"longest_lull", "Longest lull of a game"},
            {"game_length", "Ticks a game"},
            {"requests_per_human", "Requests a human"},
            {"fewest_requests", "Fewest requests in a game"},
            {"fewest_requests_to_survivor", "Fewest to a human who survived"},
            {"shortest_request_gap", "Shortest gap between requests"},
            {"prompts_to_humans", "Prompts a human, urgent ones too"},
            {"warnings", "Warnings a game"}};
}

/// The figures whose names begin with `prefix`, labelled by the rest.
Labels labels_under(const Summaries& summaries, const std::string& prefix) {
    std::map<std::string, std::string> found;
    for (const VariantSummary& summary : summaries) {
        for (const auto& [name, figure] : summary.figures) {
            if (name.starts_with(prefix)) {
                found[name] = name.substr(prefix.size());
            }
        }
    }
    return {found.begin(), found.end()};
}

Table::Cell cell_for(const Estimate& estimate, Measure measure, bool is_change) {
    const bool is_share = measure == Measure::share;
    const int decimals = is_share ? 1 : (measure == Measure::mean ? (std::abs(estimate.value) < 10 ? 2 : 1) : 0);
    const auto worded = [&](double number) {
        return fmt::format("{}{:.{}f}", is_change && number > 0 ? "+" : "", is_share ? 100 * number : number, decimals);
    };
    Table::Cell cell{worded(estimate.value) + (is_share ? "%" : "")};
    if (estimate.interval && estimate.interval->first != estimate.interval->second) {
        cell.interval = fmt::format("({} to {})", worded(estimate.interval->first), worded(estimate.interval->second));
    }
    if (is_share && !is_change) {
        cell.share = estimate.value;
    }
    return cell;
}

const Figure* figure_named(const VariantSummary& summary, const std::string& name) {
    const auto found = summary.figures.find(name);
    return found == summary.figures.end() ? nullptr : &found->second;
}

Table::Cell value_cell(const Figure* figure) {
    return figure != nullptr ? cell_for(figure->estimate, figure->measure, false) : Table::Cell{"-"};
}

/// A row for each figure, and a column for each variant and for its change.
Table by_variant(std::string title, const Labels& labels, const Summaries& summaries) {
    Table table{std::move(title), {summaries.size() > 1 ? summaries.front().name : ""}};
    for (std::size_t at = 1; at < summaries.size(); ++at) {
        table.columns.insert(table.columns.end(), {summaries[at].name, "change"});
    }
    for (const auto& [name, label] : labels) {
        std::vector<Table::Cell> row{{label}};
        bool is_measured = false;
        for (const VariantSummary& summary : summaries) {
            const Figure* figure = figure_named(summary, name);
            is_measured |= figure != nullptr;
            row.push_back(value_cell(figure));
            if (figure != nullptr && figure->change) {
                row.push_back(cell_for(*figure->change, figure->measure, true));
                row.back().has_changed = figure->has_changed();
            } else if (&summary != &summaries.front()) {
                row.push_back({"-"});
            }
        }
        if (is_measured) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

const Labels& seat_labels() {
    static const Labels labels{{"wins/", "Wins"},
                               {"survives/", "Survives"},
                               {"holdings/", "Holdings at the end"},
                               {"wars_declared/", "Wars declared"}};
    return labels;
}

Table by_group(std::string title, const Summaries& summaries) {
    Table table{std::move(title)};
    for (const auto& [prefix, label] : seat_labels()) {
        table.columns.push_back(label);
    }
    for (const auto& [name, group] : labels_under(summaries, "wins/")) {
        table.rows.push_back({{group}});
        for (const auto& [prefix, label] : seat_labels()) {
            table.rows.back().push_back(value_cell(figure_named(summaries.front(), prefix + group)));
        }
    }
    return table;
}

Table treaties_by_group(const Summaries& summaries) {
    Table table{"Treaties signed a game", {"all"}};
    const Labels groups = labels_under(summaries, "wins/");
    for (const auto& [name, group] : groups) {
        table.columns.push_back(group);
    }
    for (const auto& [name, treaty] : labels_under(summaries, "treaties/")) {
        table.rows.push_back({{treaty}, {value_cell(figure_named(summaries.front(), name)).text}});
        for (const auto& [wins, group] : groups) {
            const std::string signings = fmt::format("treaties_by/{}/{}", group, treaty);
            table.rows.back().push_back({value_cell(figure_named(summaries.front(), signings)).text});
        }
    }
    return table;
}

/// How the ruleset did against the best of the policies.
std::string tournament_verdict(const VariantSummary& summary, const std::string& under) {
    double ours = 0;
    std::pair<double, std::string> best;
    for (const auto& [name, player] : labels_under({summary}, "wins/")) {
        const double wins = summary.figures.at(name).estimate.value;
        if (player == "ruleset") {
            ours = wins;
        } else {
            best = std::max(best, {wins, player});
        }
    }
    return best.first > 0
               ? fmt::format("A seat of the ruleset's wins {:.2f} times as often as the best policy's ({}){}.",
                             ours / best.first, best.second, under)
               : fmt::format("No policy won a game{}.", under);
}

std::size_t width_of(std::string_view text) {
    const std::string shown = printable(text);
    return std::count_if(shown.begin(), shown.end(), [](char c) { return (static_cast<unsigned>(c) & 0xC0U) != 0x80; });
}

void print_table(Printer& out, const Table& table) {
    const std::size_t count = table.columns.size() + 1;
    std::vector<std::size_t> texts(count);
    std::vector<std::size_t> intervals(count);
    texts[0] = width_of(table.title);
    const auto aside = [](const Table::Cell& cell) {
        return (cell.interval.empty() ? "" : " " + cell.interval) + (cell.has_changed ? " *" : "");
    };
    for (const auto& row : table.rows) {
        for (std::size_t at = 0; at < count; ++at) {
            texts[at] = std::max(texts[at], width_of(row[at].text));
            intervals[at] = std::max(intervals[at], aside(row[at]).size());
        }
    }
    std::string head = table.title + std::string(texts[0] - width_of(table.title), ' ');
    for (std::size_t at = 1; at < count; ++at) {
        const std::size_t name = width_of(table.columns[at - 1]);
        texts[at] = std::max(texts[at] + intervals[at], name) - intervals[at];
        const std::size_t lead = intervals[at] == 0 ? texts[at] - name : 0;
        head += std::string(2 + lead, ' ') + table.columns[at - 1] +
                std::string(texts[at] + intervals[at] - name - lead, ' ');
    }
    out.line();
    out.line(head.substr(0, head.find_last_not_of(' ') + 1), Style::bold);
    for (const auto& row : table.rows) {
        out.write(row[0].text);
        std::size_t gap = texts[0] - width_of(row[0].text);
        for (std::size_t at = 1; at < count; ++at) {
            out.write(std::string(gap + 2 + texts[at] - width_of(row[at].text), ' '));
            out.write(row[at].text, row[at].has_changed ? Style::cyan : Style::plain).write(aside(row[at]), Style::dim);
            gap = intervals[at] - aside(row[at]).size();
        }
        out.line();
    }
}

} // namespace

SweepReport lay_out(const Results& results) {
    const Plan& plan = results.plan;
    const Summaries summaries = summarise(results);
    SweepReport report{fmt::format("{}: {}{}, from seed {}{}", plan.scenario, counted(summaries.front().games, "game"),
                                   plan.ticks > 0 ? fmt::format(" of up to {} ticks", plan.ticks) : "", plan.first_seed,
                                   plan.seating.empty() ? "" : ", with " + plan.seating)};
    const std::string group = plan.is_tournament ? "player" : "personality";
    if (!plan.is_tournament) {
        report.tables.push_back(by_variant("Overall", overall_labels(plan), summaries));
    }
    if (summaries.size() == 1) {
        report.tables.push_back(by_group("A seat, by " + group, summaries));
        report.tables.push_back(treaties_by_group(summaries));
    } else {
        for (const auto& [prefix, label] : seat_labels()) {
            report.tables.push_back(
                by_variant(fmt::format("{}, by {}", label, group), labels_under(summaries, prefix), summaries));
        }
        report.tables.push_back(by_variant("Treaties signed a game", labels_under(summaries, "treaties/"), summaries));
    }
    if (!plan.is_tournament) {
        report.tables.push_back(
            by_variant("The ruleset's events a game", labels_under(summaries, "events/"), summaries));
    }
    std::erase_if(report.tables, [](const Table& table) { return table.rows.empty(); });

    report.notes.emplace_back(summaries.size() == 1 ? "Brackets hold 95% confidence intervals."
                                                    : "Brackets hold 95% confidence intervals. * marks a change whose "
                                                      "interval leaves out 0; chance alone marks one in twenty.");
    for (const VariantSummary& summary : summaries) {
        const std::string under = summaries.size() > 1 ? " under " + summary.name : "";
        if (plan.is_tournament) {
            report.notes.push_back(tournament_verdict(summary, under));
        }
        report.notes.push_back(summary.violations == 0
                                   ? fmt::format("No violations{}.", under)
                                   : fmt::format("{}{}, on seeds {}.", counted(summary.violations, "violation"), under,
                                                 fmt::join(summary.seeds_with_violations, ", ")));
        if (!summary.idle_steps.empty()) {
            report.lists.emplace_back(
                fmt::format("{} never fired{}", counted(summary.idle_steps.size(), "rule step"), under),
                summary.idle_steps);
        }
    }
    return report;
}

void print_report(Printer& out, const SweepReport& report) {
    out.line(report.heading, Style::bold);
    for (const Table& table : report.tables) {
        print_table(out, table);
    }
    for (const auto& [title, lines] : report.lists) {
        out.line();
        out.line(title, Style::bold);
        constexpr std::size_t most_shown = 15;
        for (std::size_t at = 0; at < std::min(lines.size(), most_shown); ++at) {
            out.line(lines[at]);
        }
        if (lines.size() > most_shown) {
            out.line(fmt::format("and {} more; --html and --json list them all", lines.size() - most_shown));
        }
    }
    out.line();
    for (const std::string& note : report.notes) {
        out.line(note);
    }
}

} // namespace entente::lab
