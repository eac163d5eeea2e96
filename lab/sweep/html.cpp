// A sweep as one page, with no script and nothing to fetch.
#include "printer.hpp"
#include "sweep/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace entente::lab {
namespace {

constexpr std::string_view sweep_style = R"(
:root { color-scheme: light dark; --faint: #5f6670; --line: #d9dde3; --bar: #c9defa; --changed: #a33d00 }
@media (prefers-color-scheme: dark) { :root { --faint: #a0a8b4; --line: #363b44; --bar: #244670; --changed: #ffb070 } }
body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem auto; max-width: 72rem; padding: 0 1rem }
h1 { font-size: 1.35rem }
section { margin: 2rem 0; overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { border-bottom: 1px solid var(--line); padding: .25rem .7rem; text-align: left; white-space: nowrap }
thead th { border-bottom-width: 2px }
tbody th { font-weight: normal }
td { background: linear-gradient(var(--bar), var(--bar)) left / var(--share, 0%) 70% no-repeat }
small, p { color: var(--faint) }
.changed { color: var(--changed); font-weight: 600 }
summary { cursor: pointer; font-weight: 600 }
li { font-family: ui-monospace, monospace; font-size: .85rem }
)";

std::string html_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        const bool is_markup = std::string_view("<>&\"'").find(c) != std::string_view::npos;
        escaped += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
    }
    return escaped;
}

std::string cell_html(const Table::Cell& cell) {
    return fmt::format("<td{}{}>{} <small>{}{}</small></td>", cell.has_changed ? " class=\"changed\"" : "",
                       cell.share ? fmt::format(" style=\"--share:{:.1f}%\"", 100 * *cell.share) : "",
                       html_text(cell.text), html_text(cell.interval), cell.has_changed ? " *" : "");
}

std::string table_html(const Table& table) {
    std::string html = fmt::format("<section><table>\n<thead><tr><th>{}</th>", html_text(table.title));
    for (const std::string& column : table.columns) {
        html += fmt::format("<th>{}</th>", html_text(column));
    }
    html += "</tr></thead>\n<tbody>\n";
    for (const auto& row : table.rows) {
        html += fmt::format("<tr><th scope=\"row\">{}</th>", html_text(row.front().text));
        for (std::size_t at = 1; at < row.size(); ++at) {
            html += cell_html(row[at]);
        }
        html += "</tr>\n";
    }
    return html + "</tbody></table></section>\n";
}

} // namespace

std::string report_html(const SweepReport& report) {
    std::string html = fmt::format("<!doctype html>{3}\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                                   "<meta name=\"viewport\" content=\"width=device-width\">\n"
                                   "<title>{0}</title>\n<style>{1}</style>\n<h1>{0}</h1>\n<p>{2}</p>\n",
                                   html_text(report.heading), sweep_style,
                                   html_text(fmt::format("{}", fmt::join(report.notes, " "))), sweep_page_mark);
    for (const Table& table : report.tables) {
        html += table_html(table);
    }
    for (const auto& [title, lines] : report.lists) {
        html += fmt::format("<section><details><summary>{}</summary><ul>\n", html_text(title));
        for (const std::string& line : lines) {
            html += fmt::format("<li>{}</li>\n", html_text(line));
        }
        html += "</ul></details></section>\n";
    }
    return html + "</html>\n";
}

} // namespace entente::lab
