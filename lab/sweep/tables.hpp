// A sweep's figures laid out for a person or a spreadsheet.
#pragma once

#include "printer.hpp"
#include "sweep/statistics.hpp"

namespace entente::lab {

struct Table {
    struct Cell {
        std::string text{};
        std::string interval{};
        bool has_changed = false;
        std::optional<double> share{}; ///< For a bar.
    };

    std::string title{};
    std::vector<std::string> columns{};
    std::vector<std::vector<Cell>> rows{}; ///< The first cell names the row.
};

struct SweepReport {
    std::string heading{};
    std::vector<Table> tables{};
    std::vector<std::string> notes{};
    std::vector<std::pair<std::string, std::vector<std::string>>> lists{}; ///< Each with its title.
};

SweepReport lay_out(const Results& results);
void print_report(Printer& out, const SweepReport& report);
constexpr const char* sweep_page_mark = "<!-- entente-sweep -->"; ///< In the first line of `report_html`.
std::string report_html(const SweepReport& report);

/// A row for each figure of each variant.
std::string figures_csv(const Results& results);
/// A row for each game.
std::string games_csv(const Results& results);

} // namespace entente::lab
