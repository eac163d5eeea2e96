// From the compiler's places to the text that stands there.
#include "editing/surveyor.hpp"

#include "ruleset/decoding.hpp"

#include <algorithm>

namespace entente::editing {
namespace {

// From the start of a declaration or an XML element to its name.
constexpr int most_lines_to_a_name = 3;
// So that a file of one endless line is not read again for each name in it.
constexpr std::size_t most_bytes_of_a_line = 500;
constexpr int most_lines_shown = 12;

bool is_word_part(char c) {
    return (c >= '0' && c <= '9') || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool is_word_at(std::string_view text, std::size_t at, std::string_view word) {
    const std::size_t end = at + word.size();
    return at <= text.size() && text.substr(at).starts_with(word) && (at == 0 || !is_word_part(text[at - 1])) &&
           (end == text.size() || !is_word_part(text[end]));
}

/// Where the comment begins, or the line's length.
std::size_t end_of_code(std::string_view line) {
    bool is_quoted = false;
    const auto found = std::find_if(line.begin(), line.end(), [&](char c) {
        is_quoted = is_quoted != (c == '"');
        return c == '#' && !is_quoted;
    });
    return static_cast<std::size_t>(found - line.begin());
}

} // namespace

std::string_view Surveyor::line_at(int file, int line) {
    const auto [at, is_new] = lines_.try_emplace(file);
    std::vector<std::string_view>& lines = at->second;
    for (std::string_view rest = is_new ? diagnostics_.text(file) : std::string_view(); !rest.empty();) {
        lines.push_back(rest.substr(0, rest.find('\n')));
        rest.remove_prefix(std::min(lines.back().size() + 1, rest.size()));
    }
    const auto index = static_cast<std::size_t>(line - 1);
    return index < lines.size() ? lines[index] : "";
}

Span Surveyor::span_of(std::string_view name, base::Place place) {
    auto from = static_cast<std::size_t>(std::max(place.column, 1) - 1);
    for (int line = place.line; !name.empty() && line < place.line + most_lines_to_a_name; ++line, from = 0) {
        const std::string_view text = line_at(place.file, line).substr(0, from + most_bytes_of_a_line);
        for (std::size_t at = text.find(name, from); at != std::string_view::npos; at = text.find(name, at + 1)) {
            // In `item item(...)`, the first is the keyword.
            const std::size_t next = at + name.size() + 1;
            if (is_word_at(text, at, name) && !(is_word_at(text, next, name) && text[next - 1] == ' ')) {
                return {place.file, line, static_cast<int>(at) + 1, static_cast<int>(name.size())};
            }
        }
    }
    return {place.file, place.line, std::max(place.column, 1), 0};
}

std::string Surveyor::heading_at(base::Place place, bool has_body) {
    const std::size_t indent = line_at(place.file, place.line).substr(0, most_bytes_of_a_line).find_first_not_of(" \t");
    std::string heading;
    for (int number = place.line; number < place.line + most_lines_shown; ++number) {
        const std::string_view line = line_at(place.file, number).substr(0, most_bytes_of_a_line);
        const std::string_view code = rules::trim_space(line.substr(0, end_of_code(line)));
        const bool goes_on = has_body ? heading.ends_with(',') : line.find_first_not_of(" \t") > indent;
        if (number > place.line && (!goes_on || code.empty())) {
            break;
        }
        heading.append(number > place.line ? "\n  " : "").append(code);
    }
    return heading;
}

std::string Surveyor::comment_at(base::Place place) {
    const auto text_of = [&](int number) {
        return rules::trim_space(line_at(place.file, number).substr(0, most_bytes_of_a_line));
    };
    int first = place.line;
    // `# ---- A heading` belongs to no one declaration.
    while (first > std::max(1, place.line - most_lines_shown) && text_of(first - 1).starts_with('#') &&
           !text_of(first - 1).starts_with("# --")) {
        --first;
    }
    std::string comment;
    for (int number = first; number <= place.line; ++number) {
        const std::string_view line = text_of(number);
        if (const std::size_t mark = end_of_code(line); mark < line.size()) {
            comment.append(comment.empty() ? "" : "\n").append(rules::trim_space(line.substr(mark + 1)));
        }
    }
    return comment;
}

} // namespace entente::editing
