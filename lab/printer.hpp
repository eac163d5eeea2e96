// Text for a person, wherever a front shows it: styled, and with no control character from anyone's file.
#pragma once

#include <entente/result.hpp>

#include <string_view>

namespace entente::lab {

enum class Style { plain, bold, dim, red, green, yellow, cyan };

/// With each control character and each byte that is not UTF-8 written out, such as `\x1b`. Tabs stay.
std::string printable(std::string_view text);

/// Such as `1 war` and `2 wars`.
std::string counted(std::size_t count, std::string_view one, std::string_view many = "");

class Printer {
public:
    virtual ~Printer() = default;

    Printer& write(std::string_view text, Style style = Style::plain);
    void line(std::string_view text = "", Style style = Style::plain);
    void show(const Diagnostic& diagnostic);
    void show(const std::vector<Diagnostic>& diagnostics);

private:
    /// The text is printable, or a line's end.
    virtual void put(std::string_view text, Style style) = 0;
};

} // namespace entente::lab
