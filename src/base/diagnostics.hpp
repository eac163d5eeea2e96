// Source files, places in them, and the mistakes found there.
#pragma once

#include <entente/result.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace entente::base {

/// A place in a file of `Diagnostics`. Lines and columns count from 1.
struct Place {
    int file = -1;
    int line = 0;
    int column = 0;
};

/// Collects every mistake of one load, so that an author sees them all in one pass.
class Diagnostics {
public:
    /// `text` is UTF-8. Gives the number that a `Place` uses for the file.
    int add_file(std::string path, std::string text);
    const std::string& path(int file) const;
    const std::string& text(int file) const;
    std::vector<std::string> paths() const;
    Place place_at(int file, std::size_t offset) const;

    void error(Place place, std::string message);
    void warning(Place place, std::string message);
    bool failed() const { return errors_ > 0; }
    /// In order of file and line, without repeats.
    std::vector<Diagnostic> sorted() const;

private:
    struct SourceFile {
        std::string path;
        std::string text;
        std::vector<std::size_t> line_starts;
    };

    void add(Severity severity, Place place, std::string message);

    std::deque<SourceFile> files_;
    std::vector<Diagnostic> found_;
    int errors_ = 0;
};

/// `; did you mean 'x'?` for the nearest candidate, or nothing if none is near.
std::string did_you_mean(std::string_view name, const std::vector<std::string>& candidates);

/// A finite decimal number, such as `3`, `-.5` or `1e3`, whatever the locale.
std::optional<double> parse_number(std::string_view text);

} // namespace entente::base
