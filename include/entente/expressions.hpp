/// The rule language's parser of expressions, for designers' tests. `entente.hpp` leaves this header out.
#pragma once

#include <entente/reading.hpp>

namespace entente::reading {

struct Token {
    enum class Form { word, quoted, number, symbol, invalid, newline, end };

    Form form = Form::end;
    std::string text;
    double number = 0;
    Place place;

    /// A quoted name is never a keyword.
    bool is(std::string_view spelling) const {
        return text.size() == spelling.size() && (form == Form::word || form == Form::symbol) &&
               text[0] == spelling[0] && text == spelling;
    }
};

/// As it is written, before any name is resolved.
struct Expression {
    /// `broken` stands where a mistake has been reported already, and `pace` for the ticks in a turn.
    enum class Form { broken, number, name, call, member, unary, binary, conditional, list, aggregate, find, pace };

    Form form = Form::broken;
    std::string text{};                 ///< The name, first operator or kind of aggregate.
    std::vector<Expression> operands{}; ///< A run of operators of one level, as in `a + b - c`, is one expression.
    Place place{};
    double number = 0;
    std::string variable{}; ///< What an aggregate calls each element.
    std::string label{};    ///< The name of the argument or clause that this is; in a run, the operator before it.
    Place label_place{};    ///< Of an argument's name.
    bool is_quoted = false; ///< Of a name.

    /// Whether it is written `(amount)`, for `(amount: amount)`.
    bool is_shorthand() const { return label_place.line == place.line && label_place.column == place.column; }
    /// Whether its outermost operator compares, or is one of logic.
    bool is_test() const {
        const bool is_operation = form == Form::unary || form == Form::binary;
        return is_operation && (text == "not" || text == "and" || text == "or" || text.find_first_of("=<>") <= 1);
    }
};

/// How much to read.
enum class Reach {
    whole,
    sum,       ///< No comparison, `and` or `or` outside brackets.
    call,      ///< A name, with or without arguments.
    argument,  ///< The whole, or a comparison with no left side.
    arguments, ///< Those in the brackets that follow, as a list.
};

/// Reads from `line[at]`, and moves `at` past what it has read. A mistake is the error's one diagnostic.
///
/// Tests add to what rules can say. Any argument can have a label. `has` and `between` compare. A comparison with no
/// left side, such as `> 5`, is `unary`, and so are `count EVENT` and `last EVENT`. `list[1 to 3]` is a call of `[`.
ENTENTE_API Result<Expression> read_test_expression(std::vector<Token> line, std::size_t& at, Reach reach);

} // namespace entente::reading
