// Writing for a person: colour on a terminal only, and no control character from anyone's file.
#pragma once

#include <entente/result.hpp>

#include <cstdio>
#include <string_view>

namespace entente::cli {

enum class Exit : int { success = 0, bad_input = 1, wrong_usage = 2 };

enum class Style { plain, bold, dim, red, green, yellow, cyan };

/// With each control character and each byte that is not UTF-8 written out, such as `\x1b`. Tabs stay.
std::string printable(std::string_view text);

class Terminal {
public:
    explicit Terminal(std::FILE* stream);

    Terminal& write(std::string_view text, Style style = Style::plain);
    void line(std::string_view text = "", Style style = Style::plain);
    void show(const Diagnostic& diagnostic);
    void show(const std::vector<Diagnostic>& diagnostics);

private:
    void put(std::string_view bytes);

    std::FILE* stream_;
    bool coloured_;
};

/// Shows the error, or its diagnostics if it has any, on standard error.
Exit fail(const Error& error, Exit status = Exit::bad_input);
Exit fail(std::string message, Exit status = Exit::bad_input);

/// Such as `1 war` and `2 wars`.
std::string counted(std::size_t count, std::string_view one, std::string_view many = "");

} // namespace entente::cli
