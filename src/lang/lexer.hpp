// Turns a `.rules` file into tokens.
#pragma once

#include "base/diagnostics.hpp"

namespace entente::lang {

struct Token {
    enum class Form { word, quoted, number, symbol, invalid, newline, end };

    Form form = Form::end;
    std::string text;
    double number = 0;
    base::Place place;

    /// A quoted name is never a keyword.
    bool is(std::string_view spelling) const {
        return (form == Form::word || form == Form::symbol) && text == spelling;
    }
};

/// Leaves out comments, blank lines and the breaks inside a continued line. The last token is `end`.
std::vector<Token> tokenize(int file, base::Diagnostics& diagnostics);

} // namespace entente::lang
