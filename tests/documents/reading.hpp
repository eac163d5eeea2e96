// What the tests of documents share.
#pragma once

#include "ruleset/documents.hpp"
#include "support/outside.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace entente::rules::testing_documents {

using Strings = std::vector<std::string>;

/// Each diagnostic as `line: severity: message`, one a line.
inline std::string report_of(const base::Diagnostics& diagnostics) {
    std::string report;
    for (const Diagnostic& found : diagnostics.sorted()) {
        report += std::to_string(found.line) + (found.severity == Severity::error ? ": error: " : ": warning: ") +
                  found.message + "\n";
    }
    return report;
}

/// The report has just these lines, each given by its start.
inline void expect_report(const base::Diagnostics& diagnostics, const Strings& starts) {
    const std::string report = report_of(diagnostics);
    std::istringstream lines(report);
    Strings found;
    for (std::string line; std::getline(lines, line);) {
        found.push_back(found.size() < starts.size() ? line.substr(0, starts[found.size()].size()) : line);
    }
    EXPECT_EQ(found, starts) << report;
}

struct Reading : Documents {
    explicit Reading(std::string_view bytes) { static_cast<Documents&>(*this) = read_xml("f.xml", bytes, diagnostics); }

    base::Diagnostics diagnostics;
};

struct Mistake {
    std::string input;
    std::string start;
};

/// `body` starts on line 2.
inline std::string in_treaty(const std::string& body) {
    return "<Treaty InternalName='T'>\n" + body + "\n</Treaty>";
}

inline std::string calculate(const std::string& name, const std::string& expression) {
    return "<Calculate InternalName='" + name + "'><Expression><![CDATA[" + expression +
           "]]></Expression></Calculate>\n";
}

inline std::string times(std::size_t count, std::string_view text) {
    std::string out;
    for (std::size_t i = 0; i < count; ++i) {
        out += text;
    }
    return out;
}

inline std::string name_of(const std::optional<Named>& named) {
    return named ? named->name : "(none)";
}

inline std::string outside_file(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(test::outside_path(path), std::ios::binary).rdbuf();
    return bytes.str();
}

} // namespace entente::rules::testing_documents
