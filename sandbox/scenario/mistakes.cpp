#include "scenario/mistakes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

namespace entente::sandbox {
namespace {

// A longer line is machine-written, and quoting it would bury the message.
constexpr std::size_t longest_quoted_line = 200;

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

} // namespace

Mistakes::Mistakes(std::string path, std::string_view text) : path_(std::move(path)), text_(text) {
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        line_starts_.push_back(at + 1);
    }
}

Place Mistakes::place_at(std::size_t offset) const {
    const auto after = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
    return {static_cast<int>(after - line_starts_.begin()), static_cast<int>(offset - *(after - 1)) + 1};
}

void Mistakes::error(Place place, std::string message) {
    add(Severity::error, place, std::move(message));
}

void Mistakes::warning(Place place, std::string message) {
    add(Severity::warning, place, std::move(message));
}

void Mistakes::add(Severity severity, Place place, std::string message) {
    Diagnostic diagnostic{severity, path_, place.line, place.column, std::move(message)};
    if (place.line > 0 && static_cast<std::size_t>(place.line) <= line_starts_.size()) {
        const std::string_view rest = text_.substr(line_starts_[place.line - 1], longest_quoted_line + 1);
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        if (line.size() <= longest_quoted_line) {
            diagnostic.source_line = line;
        }
    }
    found_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> Mistakes::sorted() const {
    std::vector<Diagnostic> out = found_;
    std::stable_sort(out.begin(), out.end(), [](const Diagnostic& a, const Diagnostic& b) {
        return std::pair(a.line, a.column) < std::pair(b.line, b.column);
    });
    return out;
}

bool has_errors(const std::vector<Diagnostic>& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; });
}

Error file_error(const std::string& path, const std::string& message) {
    return {"bad_file", path + ": " + message, {{.file = path, .message = message}}};
}

std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates) {
    const std::string wanted = lower_case(name);
    std::size_t nearest = std::min(name.size() / 3 + 2, name.size());
    const std::string* best = nullptr;
    for (const std::string& candidate : candidates) {
        const std::size_t gap = std::max(name.size(), candidate.size()) - std::min(name.size(), candidate.size());
        const std::size_t distance = gap < nearest ? edit_distance(wanted, lower_case(candidate)) : gap;
        if (distance < nearest) {
            nearest = distance;
            best = &candidate;
        }
    }
    return best != nullptr ? "; did you mean '" + *best + "'?" : "";
}

std::string lower_case(std::string_view text) {
    std::string out(text);
    for (char& c : out) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return out;
}

std::optional<double> parse_number(std::string_view text) {
    std::istringstream in{std::string(text)};
    in.imbue(std::locale::classic());
    double value = 0;
    if (!(in >> value) || !(in >> std::ws).eof() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value + 0.0;
}

} // namespace entente::sandbox
