#include "printer.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lab {
namespace {

/// The length of the first character, or 0 if it is a control character or not UTF-8.
std::size_t printable_length(std::string_view text) {
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U; };
    const unsigned first = byte(0);
    if (first < 0x80) {
        return (first >= 0x20 && first != 0x7F) || first == '\t' ? 1 : 0;
    }
    const bool is_c1_control = first == 0xC2 && byte(1) < 0xA0;
    if (first < 0xC2 || first > 0xF4 || is_c1_control) {
        return 0;
    }
    const std::size_t length = 2 + (first >= 0xE0 ? 1 : 0) + (first >= 0xF0 ? 1 : 0);
    for (std::size_t at = 1; at < length; ++at) {
        if ((byte(at) & 0xC0U) != 0x80) {
            return 0;
        }
    }
    return length;
}

} // namespace

std::string printable(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const std::size_t length = printable_length(text);
        if (length > 0) {
            out += text.substr(0, length);
        } else {
            out += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return out;
}

Printer& Printer::write(std::string_view text, Style style) {
    put(printable(text), style);
    return *this;
}

void Printer::line(std::string_view text, Style style) {
    write(text, style);
    put("\n", Style::plain);
}

void Printer::show(const Diagnostic& diagnostic) {
    // Escaped first, so that the only line breaks left are those of the layout.
    Diagnostic safe = diagnostic;
    safe.file = printable(safe.file);
    safe.message = printable(safe.message);
    safe.source_line = printable(safe.source_line);
    const std::string text = to_string(safe);

    Style style = diagnostic.severity == Severity::error ? Style::red : Style::yellow;
    for (std::size_t start = 0; start < text.size(); style = Style::plain) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        line(std::string_view(text).substr(start, end - start), style);
        start = end + 1;
    }
}

void Printer::show(const std::vector<Diagnostic>& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        show(diagnostic);
    }
}

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    if (count == 1) {
        return fmt::format("1 {}", one);
    }
    return many.empty() ? fmt::format("{} {}s", count, one) : fmt::format("{} {}", count, many);
}

} // namespace entente::lab
