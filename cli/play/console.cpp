#include "play/console.hpp"

#include <algorithm>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace entente::cli::play {
namespace {

/// 0 if the output is not a screen of a known size.
std::size_t screen_columns() {
#ifdef _WIN32
    return 0;
#else
    winsize size{};
    return ioctl(fileno(stdout), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
#endif
}

std::size_t width_of(std::string_view text) {
    const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; };
    return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_character));
}

/// The most whole words that fit, and at least one.
std::string_view first_words(std::string_view text, std::size_t room) {
    if (width_of(text) <= room) {
        return text;
    }
    std::size_t end = text.find(' ');
    for (std::size_t next = end; next != std::string_view::npos && width_of(text.substr(0, next)) <= room;
         next = text.find(' ', next + 1)) {
        end = next;
    }
    return text.substr(0, end);
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool Console::has_keyboard() {
    return isatty(fileno(stdin)) != 0;
}

void Console::say(std::string_view text, Style style, std::string_view lead) {
    const std::size_t columns = screen_columns();
    const std::string margin(width_of(lead), ' ');
    const std::size_t room = columns > margin.size() + 1 ? columns - margin.size() - 1 : std::string_view::npos;
    do {
        const std::string_view words = first_words(text.substr(0, text.find('\n')), room);
        out_.write(lead).line(words, style);
        text.remove_prefix(std::min(words.size() + 1, text.size()));
        lead = margin;
    } while (!text.empty());
}

void Console::table(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] = std::max(widths[column], width_of(row[column]));
        }
    }
    for (const Row& row : rows) {
        std::string lead = "  ";
        for (std::size_t column = 0; column + 1 < widths.size(); ++column) {
            lead += row[column] + std::string(widths[column] - width_of(row[column]) + 2, ' ');
        }
        &row == &rows.front() ? say(lead + row.back(), Style::bold) : say(row.back(), Style::plain, lead);
    }
}

std::optional<std::string> Console::read(std::string_view prompt) {
    out_.write(prompt, Style::bold);
    static_cast<void>(std::fflush(stdout));
    for (std::string line; std::getline(std::cin, line);) {
        const std::string_view words = trimmed(std::string_view(line).substr(line.starts_with("\xEF\xBB\xBF") ? 3 : 0));
        if (is_typed_) {
            return std::string(words);
        }
        if (!words.empty() && !words.starts_with('#')) {
            out_.line(words);
            return std::string(words);
        }
    }
    out_.line();
    return std::nullopt;
}

} // namespace entente::cli::play
