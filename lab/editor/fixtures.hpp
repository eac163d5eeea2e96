// Telling which of a test's fixtures cannot be surveyed together with the others.
#pragma once

#include <string>
#include <string_view>

namespace entente::lab::editor {

/// Whether the file lies among tests, and turns off or removes something that other tests may use.
inline bool is_fixture_that_takes_away(std::string_view path, std::string_view text) {
    const auto has_line = [&](const std::string& start) {
        return text.starts_with(start) || text.find('\n' + start) != std::string_view::npos;
    };
    return path.find("/tests/") != std::string_view::npos && (has_line("without ") || has_line("remove "));
}

} // namespace entente::lab::editor
