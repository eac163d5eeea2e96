#include "terminal.hpp"

#include <fmt/format.h>

#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace entente::cli {
namespace {

bool wants_colour(std::FILE* stream) {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string_view(value ? value : "");
    };
    return isatty(fileno(stream)) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

std::string_view escape_for(Style style) {
    switch (style) {
    case Style::bold: return "\x1b[1m";
    case Style::dim: return "\x1b[2m";
    case Style::red: return "\x1b[31m";
    case Style::green: return "\x1b[32m";
    case Style::yellow: return "\x1b[33m";
    case Style::cyan: return "\x1b[36m";
    case Style::plain: break;
    }
    return "\x1b[0m";
}

} // namespace

Terminal::Terminal(std::FILE* stream) : stream_(stream), coloured_(wants_colour(stream)) {}

void Terminal::put(std::string_view text, Style style) {
    const std::string bytes = coloured_ && style != Style::plain
                                  ? fmt::format("{}{}{}", escape_for(style), text, escape_for(Style::plain))
                                  : std::string(text);
    // A failure leaves the stream's error flag set, and `main` checks that.
    static_cast<void>(std::fwrite(bytes.data(), 1, bytes.size(), stream_));
}

Exit fail(const Error& error, Exit status) {
    Terminal errors(stderr);
    if (error.diagnostics.empty()) {
        errors.show(Diagnostic{.file = "entente", .message = error.message});
    }
    errors.show(error.diagnostics);
    return status;
}

Exit fail(std::string message, Exit status) {
    return fail(Error{.message = std::move(message)}, status);
}

} // namespace entente::cli
