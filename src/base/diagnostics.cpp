#include "base/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <tuple>

namespace entente {

std::string to_string(const Diagnostic& diagnostic) {
    std::string out = diagnostic.file;
    if (diagnostic.line > 0) {
        out += fmt::format(":{}", diagnostic.line);
        if (diagnostic.column > 0) {
            out += fmt::format(":{}", diagnostic.column);
        }
    }
    out += fmt::format("{}{}: {}", out.empty() ? "" : ": ",
                       diagnostic.severity == Severity::error ? "error" : "warning", diagnostic.message);
    if (diagnostic.source_line.empty()) {
        return out;
    }
    out += "\n    " + diagnostic.source_line;
    if (diagnostic.column > 0) {
        out += "\n    ";
        for (const char c : diagnostic.source_line.substr(0, static_cast<std::size_t>(diagnostic.column - 1))) {
            const bool continues_a_character = (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
            if (!continues_a_character) {
                out += c == '\t' ? '\t' : ' ';
            }
        }
        out += '^';
    }
    return out;
}

void detail::abort_on_unchecked(const Error& error) {
    std::string text = fmt::format("entente: a failed result was read: {}\n", error.message);
    for (const Diagnostic& diagnostic : error.diagnostics) {
        text += to_string(diagnostic) + "\n";
    }
    static_cast<void>(std::fputs(text.c_str(), stderr));
    std::abort();
}

namespace reading {
namespace {

// A line longer than this is machine-written, and quoting it would bury the message.
constexpr std::size_t longest_quoted_line = 300;
// A file with more is of the wrong kind altogether, and listing them all could take gigabytes.
constexpr int most_errors = 1000;
// More, since a new translation has one for each line that it lacks.
constexpr int most_warnings = 10'000;

} // namespace

int Diagnostics::add_file(std::string path, std::string text) {
    std::vector<std::size_t> starts{0};
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        starts.push_back(at + 1);
    }
    files_.push_back({std::move(path), std::move(text), std::move(starts)});
    return static_cast<int>(files_.size()) - 1;
}

const std::string& Diagnostics::path(int file) const {
    return files_.at(static_cast<std::size_t>(file)).path;
}

const std::string& Diagnostics::text(int file) const {
    return files_.at(static_cast<std::size_t>(file)).text;
}

std::vector<std::string> Diagnostics::paths() const {
    std::vector<std::string> out;
    for (const SourceFile& file : files_) {
        out.push_back(file.path);
    }
    return out;
}

Place Diagnostics::place_at(int file, std::size_t offset) const {
    const auto& starts = files_.at(static_cast<std::size_t>(file)).line_starts;
    const auto after = std::upper_bound(starts.begin(), starts.end(), offset);
    return {file, static_cast<int>(after - starts.begin()), static_cast<int>(offset - *(after - 1)) + 1};
}

void Diagnostics::error(Place place, std::string message) {
    if (has_room_for(Severity::error)) {
        add(Severity::error, place,
            ++errors_ < most_errors ? std::move(message)
                                    : fmt::format("that makes {} mistakes; the rest are not listed", most_errors));
    }
}

void Diagnostics::warning(Place place, std::string message) {
    if (has_room_for(Severity::warning)) {
        add(Severity::warning, place,
            ++warnings_ < most_warnings
                ? std::move(message)
                : fmt::format("that makes {} warnings; the rest are not listed", most_warnings));
    }
}

bool Diagnostics::has_room_for(Severity severity) const {
    return severity == Severity::error ? errors_ < most_errors : warnings_ < most_warnings;
}

void Diagnostics::add(Severity severity, Place place, std::string message) {
    Diagnostic diagnostic{severity, "", place.line, place.column, std::move(message), ""};
    if (place.file >= 0) {
        const SourceFile& file = files_.at(static_cast<std::size_t>(place.file));
        diagnostic.file = file.path;
        if (place.line > 0 && static_cast<std::size_t>(place.line) <= file.line_starts.size()) {
            const std::string_view rest = std::string_view(file.text).substr(
                file.line_starts[static_cast<std::size_t>(place.line - 1)], longest_quoted_line + 1);
            const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
            if (line.size() <= longest_quoted_line) {
                diagnostic.source_line = line;
            }
        }
    }
    found_.push_back(std::move(diagnostic));
}

std::vector<Diagnostic> Diagnostics::sorted() const {
    std::vector<Diagnostic> out = found_;
    const auto key = [](const Diagnostic& d) { return std::tie(d.file, d.line, d.column, d.message); };
    std::sort(out.begin(), out.end(), [&](const auto& a, const auto& b) { return key(a) < key(b); });
    out.erase(std::unique(out.begin(), out.end(), [&](const auto& a, const auto& b) { return key(a) == key(b); }),
              out.end());
    return out;
}

} // namespace reading
} // namespace entente
