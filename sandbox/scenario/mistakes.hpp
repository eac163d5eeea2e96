// Collects the mistakes in one file, so that its author sees them all in one pass.
#pragma once

#include <entente/result.hpp>

#include <string_view>

namespace entente::sandbox {

/// Lines and columns count from 1; 0 means unknown.
struct Place {
    int line = 0;
    int column = 0;
};

class Mistakes {
public:
    /// `text` is quoted under each message; leave it empty to quote nothing.
    Mistakes(std::string path, std::string_view text);

    Place place_at(std::size_t offset) const;
    void error(Place place, std::string message);
    void warning(Place place, std::string message);

    /// In order of line.
    std::vector<Diagnostic> sorted() const;

private:
    void add(Severity severity, Place place, std::string message);

    std::string path_;
    std::string_view text_;
    std::vector<std::size_t> line_starts_{0};
    std::vector<Diagnostic> found_;
};

bool has_errors(const std::vector<Diagnostic>& diagnostics);

/// An error about a file as a whole.
Error file_error(const std::string& path, const std::string& message);

/// `; did you mean 'x'?` for the nearest candidate, or nothing if none is near.
std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates);

/// In ASCII only, whatever the locale.
std::string lower_case(std::string_view text);

/// A finite decimal number, such as `3`, `-.5` or `1e3`, whatever the locale.
std::optional<double> parse_number(std::string_view text);

} // namespace entente::sandbox
