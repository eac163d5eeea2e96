// `entente settings`: a table of one layer's settings, with the comment that each has in its file.
#include "commands.hpp"

#include "scenario/mistakes.hpp"

#include <entente/editing.hpp>

#include <fmt/format.h>

namespace entente::cli {
namespace {

/// As one cell of a Markdown table.
std::string as_cell(std::string_view text) {
    std::string cell;
    for (const char c : text) {
        cell += c == '|' ? "\\|" : c == '<' ? "&lt;" : std::string(1, c == '\n' ? ' ' : c);
    }
    return cell;
}

} // namespace

Exit list_settings(const SettingsOptions& options) {
    const Result<editing::Survey> survey = editing::survey({options.rules.begin(), options.rules.end()});
    if (!survey || sandbox::has_errors(survey->diagnostics)) {
        return fail(survey ? Error{"bad_ruleset", "", survey->diagnostics} : survey.error());
    }
    const std::size_t top = survey->layers.size() - 1;
    Terminal out(stdout);
    out.line(top == 0 ? "Under every ruleset." : fmt::format("Extends `{}`.", survey->layers[top - 1]));
    out.line();
    out.line("| Setting | Default | Meaning | In |");
    out.line("|---|---|---|---|");
    for (const editing::Name& name : survey->names) {
        const editing::SourceFile& file = survey->files[static_cast<std::size_t>(name.span.file)];
        if (name.kind != "setting" || file.layer != top) {
            continue;
        }
        const editing::Name* explained = &name;
        while (explained->comment.empty() && explained->replaces) {
            explained = &survey->names[*explained->replaces];
        }
        const std::size_t value = name.heading.find_first_not_of(' ', name.heading.find('=') + 1);
        const std::string folder = survey->layers[top] + "/";
        out.line(fmt::format(
            "| `{}` | {} | {} | [{}]({}{}) |", as_cell(name.text),
            value > 0 && value < name.heading.size() ? "`" + as_cell(name.heading.substr(value)) + "`" : "",
            as_cell(explained->comment), as_cell(file.path.substr(file.path.starts_with(folder) ? folder.size() : 0)),
            options.links, file.path));
    }
    return Exit::success;
}

} // namespace entente::cli
