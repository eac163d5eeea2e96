// The player's keyboard and screen, or a pipe in place of either.
#pragma once

#include "terminal.hpp"

namespace entente::cli::play {

class Console {
public:
    using Row = std::vector<std::string>;

    /// On a screen, breaks the text between words. Further lines start under the end of `lead`.
    void say(std::string_view text = "", Style style = Style::plain, std::string_view lead = "");
    /// Lines up the columns under the first row, which is the heading.
    void table(const std::vector<Row>& rows);
    /// The next line, trimmed, or nothing when the input ends. A piped line is echoed, as if it had been typed.
    std::optional<std::string> read(std::string_view prompt);

    bool is_typed() const { return is_typed_; }
    Terminal& terminal() { return out_; }

private:
    static bool has_keyboard();

    Terminal out_{stdout};
    bool is_typed_ = has_keyboard();
};

std::string_view trimmed(std::string_view text);

} // namespace entente::cli::play
