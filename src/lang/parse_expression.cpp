#include "lang/parser.hpp"

#include <algorithm>
#include <array>

namespace entente::lang {
namespace {

using syntax::Expr;

enum Level { fallback, either, both, negation, comparison, sum, product, sign };

constexpr std::array<std::pair<std::string_view, Level>, 16> binary_operators{{
    {"otherwise", fallback},
    {"or", either},
    {"and", both},
    {"==", comparison},
    {"!=", comparison},
    {"<", comparison},
    {"<=", comparison},
    {">", comparison},
    {">=", comparison},
    {"in", comparison},
    {"+", sum},
    {"-", sum},
    {"*", product},
    {"/", product},
    {"//", product},
    {"%", product},
}};

bool is_operator_of(const Token& token, int level) {
    return std::any_of(binary_operators.begin(), binary_operators.end(),
                       [&](const auto& entry) { return entry.second == level && token.is(entry.first); });
}

Expr wrap(Expr::Form form, const Token& token, Expr operand) {
    Expr expr{form, token.text, {}, token.place};
    expr.operands.push_back(std::move(operand));
    return expr;
}

} // namespace

Expr Parser::expression() {
    const Nesting nesting(*this);
    return operation(fallback);
}

Expr Parser::operation(int level) {
    if (level == negation || level == sign) {
        if (peek().is(level == sign ? "-" : "not")) {
            const Nesting nesting(*this);
            const Token& token = take();
            return wrap(Expr::Form::unary, token, operation(level));
        }
        return level == sign ? postfix() : operation(level + 1);
    }
    Expr left = operation(level + 1);
    if (!is_operator_of(peek(), level)) {
        return left;
    }
    Nesting nesting(*this);
    while (is_operator_of(peek(), level)) {
        left = wrap(Expr::Form::binary, take(), std::move(left));
        left.operands.push_back(operation(level + 1));
        if (level == comparison && is_operator_of(peek(), level)) {
            fail("'and' between two comparisons");
        }
        nesting.deepen();
    }
    return left;
}

Expr Parser::postfix() {
    Expr expr = primary();
    if (!peek().is(".")) {
        return expr;
    }
    Nesting nesting(*this);
    while (accept(".")) {
        if (!at_name()) {
            fail("a name after the dot");
        }
        expr = wrap(Expr::Form::member, take(), std::move(expr));
        nesting.deepen();
    }
    return expr;
}

Expr Parser::primary() {
    const Token& token = peek();
    if (token.form == Token::Form::number) {
        return {Expr::Form::number, take().text, {}, token.place, token.number};
    }
    if (accept("(")) {
        skip_newline();
        Expr inner = expression();
        if (peek(1).is(")")) {
            skip_newline();
        }
        expect(")", "to close the bracket");
        return inner;
    }
    if (accept("[")) {
        return {Expr::Form::list, "", sequence("]", false), token.place};
    }
    if (at_declaration()) {
        fail("a value"); // The line before ended in an operator.
    }
    if (token.is("if")) {
        return conditional();
    }
    if (token.form == Token::Form::word && at_name() && at_name(1) && peek(2).is("in")) {
        return aggregate();
    }
    Expr expr{Expr::Form::name, name("a value"), {}, token.place};
    if (accept("(")) {
        expr.form = Expr::Form::call;
        expr.operands = sequence(")", false);
    }
    return expr;
}

Expr Parser::conditional() {
    Expr expr{Expr::Form::conditional, "if", {}, take().place};
    expr.operands.push_back(expression());
    expect("then", "after the condition");
    expr.operands.push_back(expression());
    if (peek(1).is("else")) {
        skip_newline();
    }
    expect("else", "with the value for the other case");
    skip_newline();
    expr.operands.push_back(expression());
    return expr;
}

Expr Parser::aggregate() {
    const Nesting nesting(*this);
    const Token& token = take();
    Expr expr{Expr::Form::aggregate, token.text, {}, token.place};
    expr.variable = take().text;
    take();
    expr.operands.push_back(operation(sum));
    for (const char* clause : {"where", "of", "by", "above", "ties"}) {
        if (accept(clause)) {
            expr.operands.push_back(operation(either));
            expr.operands.back().label = clause;
        }
    }
    return expr;
}

std::vector<Expr> Parser::sequence(std::string_view close, bool labelled) {
    std::vector<Expr> out;
    skip_newline();
    while (!accept(close)) {
        std::string label;
        if (labelled) {
            // `(amount)` is short for `(amount: amount)`.
            const bool spelt_out = peek(1).is(":");
            if (peek().form != Token::Form::word || !(spelt_out || peek(1).is(",") || peek(1).is(close))) {
                fail("a named argument, such as 'amount: 10'");
            }
            label = peek().text;
            at_ += spelt_out ? 2 : 0;
        }
        out.push_back(expression());
        out.back().label = label;
        if (peek(1).is(close)) {
            skip_newline();
        }
        if (!accept(",") && !peek().is(close)) {
            fail("',' or '" + std::string(close) + "'");
        }
    }
    return out;
}

std::vector<Expr> Parser::labelled_arguments() {
    return accept("(") ? sequence(")", true) : std::vector<Expr>{};
}

} // namespace entente::lang
