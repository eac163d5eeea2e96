#include "editor/positions.hpp"

#include <algorithm>

namespace entente::lab::editor {
namespace {

/// What a byte of UTF-8 adds to a length in UTF-16.
int units_for(char c) {
    const auto byte = static_cast<unsigned char>(c);
    return byte >= 0xF0 ? 2 : (byte & 0xC0U) == 0x80 ? 0 : 1;
}

} // namespace

std::string_view line_in(std::string_view text, int number) {
    for (; number > 1 && !text.empty(); --number) {
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    text = text.substr(0, text.find('\n'));
    return text.substr(0, text.size() - (text.ends_with('\r') ? 1 : 0));
}

std::size_t bytes_before(std::string_view line, int character) {
    std::size_t bytes = 0;
    for (; bytes < line.size() && (character > 0 || units_for(line[bytes]) == 0); ++bytes) {
        character -= units_for(line[bytes]);
    }
    return bytes;
}

bool is_in_word(char c) {
    return (c >= '0' && c <= '9') || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

Json range_in(std::string_view text, int line, int column, int length) {
    const std::string_view whole = line_in(text, line);
    const auto position = [&](int bytes) {
        int character = 0;
        for (const char c : whole.substr(0, static_cast<std::size_t>(std::max(bytes, 0)))) {
            character += units_for(c);
        }
        return Json{{"line", std::max(line, 1) - 1}, {"character", character}};
    };
    return {{"start", position(column - 1)}, {"end", position(column - 1 + length)}};
}

} // namespace entente::lab::editor
