#include "printer.hpp"
#include "sweep/tables.hpp"

#include <fmt/format.h>

namespace entente::lab {
namespace {

/// A spreadsheet runs a cell that begins like a formula, even a quoted one, unless an apostrophe comes first.
std::string csv_text(std::string_view text) {
    const std::string shown = printable(text);
    const std::size_t first = shown.find_first_not_of(' ');
    const bool is_formula =
        first != std::string::npos && std::string_view("=+-@\t").find(shown[first]) != std::string::npos;
    std::string cell = is_formula ? "\"'" : "\"";
    for (const char c : shown) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell + '"';
}

std::string csv_estimate(const std::optional<Estimate>& estimate) {
    if (!estimate) {
        return ",,";
    }
    const auto& interval = estimate->interval;
    return interval ? fmt::format("{:.6g},{:.6g},{:.6g}", estimate->value, interval->first, interval->second)
                    : fmt::format("{:.6g},,", estimate->value);
}

} // namespace

std::string figures_csv(const Results& results) {
    std::string csv = "variant,metric,value,low,high,change,change_low,change_high\r\n";
    for (const VariantSummary& summary : summarise(results)) {
        const std::string variant = csv_text(summary.name);
        csv += fmt::format("{0},\"games\",{1},,,,,\r\n{0},\"violations\",{2},,,,,\r\n", variant, summary.games,
                           summary.violations);
        for (const auto& [name, figure] : summary.figures) {
            csv += fmt::format("{},{},{},{}\r\n", variant, csv_text(name), csv_estimate(figure.estimate),
                               csv_estimate(figure.change));
        }
    }
    return csv;
}

std::string games_csv(const Results& results) {
    std::set<std::string> names;
    for (const auto& [key, record] : results.records) {
        for (const auto& [name, sample] : record.samples) {
            names.insert(name);
        }
    }
    std::string csv = "variant,seed,winner,violations,hash";
    for (const std::string& name : names) {
        csv += "," + csv_text(name);
    }
    for (const auto& [key, record] : results.records) {
        csv += fmt::format("\r\n{},{},{},{},{}", csv_text(results.plan.variants[record.variant].name),
                           results.plan.first_seed + record.game, csv_text(record.winner), record.violations,
                           csv_text(record.hash));
        for (const std::string& name : names) {
            const auto found = record.samples.find(name);
            const bool is_measured = found != record.samples.end() && found->second.count > 0;
            csv += is_measured ? fmt::format(",{:.6g}", found->second.sum / found->second.count) : ",";
        }
    }
    return csv + "\r\n";
}

} // namespace entente::lab
