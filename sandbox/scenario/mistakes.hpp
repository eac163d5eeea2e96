// Telling of mistakes in files.
#pragma once

#include <entente/reading.hpp>

namespace entente::sandbox {

using reading::Diagnostics;
using reading::did_you_mean;
using reading::JsonNode;
using reading::lower_case;
using reading::parse_number;

bool has_errors(const std::vector<Diagnostic>& diagnostics);

/// An error about a file as a whole.
Error file_error(const std::string& path, const std::string& message);

/// A place in the one file of `Mistakes`.
struct Place {
    int line = 0;
    int column = 0;
};

/// `Diagnostics` for a reader that sees a single file.
class Mistakes {
public:
    Mistakes(std::string path, std::string text) : file_(all_.add_file(std::move(path), std::move(text))) {}

    void error(Place place, std::string message) { all_.error({file_, place.line, place.column}, std::move(message)); }
    std::vector<Diagnostic> sorted() const { return all_.sorted(); }

private:
    Diagnostics all_;
    int file_;
};

} // namespace entente::sandbox
