// What an editor shows of a file as a whole: its mistakes, its outline, and what it does to the layers beneath.
#include "editor/adviser.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lab::editor {
namespace {

/// The protocol's `SymbolKind`.
int symbol_kind_of(const std::string& kind) {
    static const std::map<std::string_view, int> kinds{
        {"feature", 2},  {"treaty", 5},  {"personality", 5}, {"scene", 6},   {"action", 6},   {"verb", 6},
        {"test", 6},     {"step", 7},    {"enum", 10},       {"rule", 12},   {"builtin", 12}, {"change", 12},
        {"setting", 14}, {"speech", 15}, {"member", 22},     {"option", 22}, {"entity", 23},  {"item", 23},
        {"event", 24},   {"report", 24}, {"order", 24},      {"signal", 24}, {"trigger", 24}};
    constexpr int field = 8;
    const auto found = kinds.find(kind);
    return found == kinds.end() ? field : found->second;
}

} // namespace

Json Adviser::diagnostic_json(const Diagnostic& found, std::string_view text) {
    const std::string_view line = line_in(text, found.line);
    const std::size_t start = std::min(static_cast<std::size_t>(std::max(found.column, 1)) - 1, line.size());
    std::size_t end = found.column > 0 ? start + 1 : line.size();
    if (line.substr(start).starts_with('"')) {
        end = std::min(line.find('"', end), line.size() - 1) + 1;
    }
    while (end < line.size() && is_in_word(line[end - 1]) && is_in_word(line[end])) {
        ++end;
    }
    // As for `entente check`: a game can go on without a line of wording, but a ruleset should not ship so.
    const bool is_error = found.severity == Severity::error || found.message.starts_with("missing line");
    return {{"range", range_in(text, found.line, static_cast<int>(start) + 1, static_cast<int>(end - start))},
            {"severity", is_error ? 1 : 2},
            {"source", "entente"},
            {"message", found.message}};
}

std::map<std::string, Json> Adviser::diagnostics(const std::string& home) const {
    std::map<std::string, Json> by_path;
    for (Diagnostic found : survey_.diagnostics) {
        const int number = number_of(found.file);
        if (number < 0 || !is_in_last_layer({number}) || (file_of({number}).text.empty() && found.line == 0)) {
            found.message +=
                fmt::format(" (at {}{})", found.file, found.line > 0 ? fmt::format(":{}", found.line) : "");
            found = {found.severity, home, 1, 0, found.message};
        }
        const editing::SourceFile* source = file(found.file);
        by_path[found.file].push_back(diagnostic_json(found, source == nullptr ? "" : std::string_view(source->text)));
    }
    for (const editing::SourceFile& source : survey_.files) {
        if (source.is_left_out && source.layer + 1 == survey_.layers.size()) {
            constexpr int information = 3;
            by_path[source.path].push_back(diagnostic_json(
                {.line = 1, .message = "this file needs a feature that is off, so it is not checked"}, source.text));
            by_path[source.path].back()["severity"] = information;
        }
    }
    return by_path;
}

Json Adviser::outline(std::string_view path) const {
    const int number = number_of(path);
    std::map<std::optional<std::size_t>, Json> children;
    for (std::size_t index = survey_.names.size(); index-- > 0;) {
        const Name& name = survey_.names[index];
        if (name.span.file != number || name.kind == "variable" || name.kind == "parameter" || name.kind == "reason") {
            continue;
        }
        Json whole = range_of({number, name.first_line, 1, 0});
        whole["end"] = range_of({number, name.last_line, 1, std::numeric_limits<int>::max() - 1})["end"];
        Json symbol{{"name", name.span.length > 0 || name.heading.empty() ? name.text : name.heading},
                    {"detail",
                     name.replaces && name.kind != "change" && name.kind != "remove"
                         ? fmt::format("{}, in place of {}", name.kind, address_of(survey_.names[*name.replaces].span))
                         : name.kind},
                    {"kind", symbol_kind_of(name.kind)},
                    {"range", std::move(whole)},
                    {"selectionRange", range_of(name.span)}};
        if (children.contains(index)) {
            symbol["children"] = std::move(children[index]);
        }
        Json& siblings = children.try_emplace(name.parent, Json::array()).first->second;
        siblings.insert(siblings.begin(), std::move(symbol));
    }
    return children.try_emplace(std::nullopt, Json::array()).first->second;
}

Json Adviser::lenses(std::string_view path) const {
    const int number = number_of(path);
    Json found = Json::array();
    const auto note = [&](Span span, std::string title) {
        if (span.file == number) {
            found.push_back({{"range", range_of(span)}, {"command", {{"title", std::move(title)}, {"command", ""}}}});
        }
    };
    for (const Name& name : survey_.names) {
        if (name.replaces) {
            const Name& old = survey_.names[*name.replaces];
            const char* verb = name.kind == "change" || name.kind == "remove" ? name.kind.c_str() : "replace";
            const std::string heading = heading_of(old);
            note(name.span,
                 fmt::format("{}s {}  {}", verb, address_of(old.span), heading.substr(0, heading.find('\n'))));
            note(old.span, fmt::format("{}d at {}", verb, address_of(name.span)));
        } else if (name.parent && survey_.names[*name.parent].kind == "change" &&
                   (name.kind == "step" || name.kind == "option" || name.kind == "label")) {
            note(name.span, "a new " + name.kind);
        }
    }
    return found;
}

} // namespace entente::lab::editor
