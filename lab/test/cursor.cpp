#include "test/cursor.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lab::test {
namespace {

// Expressions are read and worked out by recursion, so their size is bounded.
constexpr std::size_t most_tokens = 600;

} // namespace

bool Cursor::accept(std::string_view spelling) {
    const bool found = peek().is(spelling);
    at_ += found ? 1 : 0;
    return found;
}

void Cursor::require(std::string_view spelling) {
    if (!accept(spelling)) {
        expected(fmt::format("'{}'", spelling));
    }
}

Token Cursor::name(std::string_view what) {
    if (peek().form != Token::Form::word && peek().form != Token::Form::text) {
        expected(what);
    }
    return next();
}

void Cursor::expected(std::string_view what) const {
    const Token& found = peek();
    if (found.form == Token::Form::placeholder) {
        throw Mistake{found.place, fmt::format("this test has no column of cases named '{}'", found.text)};
    }
    throw Mistake{found.place, found.form == Token::Form::end ? fmt::format("expected {}, but the line ends", what)
                                                              : fmt::format("expected {}, not '{}'", what, found.text)};
}

Expression Cursor::chain(std::initializer_list<std::string_view> operators, Expression (Cursor::*operand)()) {
    Expression left = (this->*operand)();
    while (std::any_of(operators.begin(), operators.end(), [&](std::string_view each) { return peek().is(each); })) {
        const Token& sign = next();
        left = {Expression::Form::operation, sign.text, sign.place, {left, (this->*operand)()}};
    }
    return left;
}

Expression Cursor::expression() {
    if (line_.size() > most_tokens) {
        throw Mistake{line_[0].place, "this step is too long; name its parts with 'let'"};
    }
    return chain({"or"}, &Cursor::conjunction);
}

Expression Cursor::conjunction() {
    return chain({"and"}, &Cursor::comparison);
}

Expression Cursor::comparison() {
    if (const Place place = peek().place; accept("not")) {
        return {Expression::Form::operation, "not", place, {comparison()}};
    }
    Expression left = sum();
    std::optional<Expression> compared = bound();
    if (!compared) {
        return left;
    }
    compared->form = Expression::Form::operation;
    compared->operands.insert(compared->operands.begin(), std::move(left));
    return std::move(*compared);
}

std::optional<Expression> Cursor::bound() {
    const Token& sign = peek();
    for (const char* spelling : {"==", "!=", "<", "<=", ">", ">=", "has", "between"}) {
        if (accept(spelling)) {
            Expression found{Expression::Form::bound, sign.text, sign.place, {sum()}};
            if (sign.is("between")) {
                require("and");
                found.operands.push_back(sum());
            }
            return found;
        }
    }
    return std::nullopt;
}

Expression Cursor::sum() {
    return chain({"+", "-"}, &Cursor::product);
}

Expression Cursor::product() {
    return chain({"*", "/"}, &Cursor::signed_term);
}

Expression Cursor::signed_term() {
    if (const Place place = peek().place; accept("-")) {
        return {Expression::Form::operation, "-", place, {{.value = 0}, signed_term()}};
    }
    Expression found = term();
    while (true) {
        const Place place = peek().place;
        if (accept(".")) {
            const Token field = name("the name of a field");
            found = {Expression::Form::member, field.text, field.place, {found}};
        } else if (accept("[")) {
            found = {Expression::Form::slice, "", place, {found, sum()}};
            if (accept("to")) {
                found.operands.push_back(sum());
            }
            require("]");
        } else {
            return found;
        }
    }
}

Expression Cursor::term() {
    const Token& first = peek();
    if (first.form == Token::Form::number) {
        const std::optional<double> number = sandbox::parse_number(first.text);
        if (!number) {
            expected("a number");
        }
        return {.place = next().place, .value = *number};
    }
    if (first.is("true") || first.is("false") || first.is("none")) {
        return {.place = next().place, .value = first.is("none") ? Value() : Value(first.is("true"))};
    }
    if (first.form == Token::Form::text) {
        return {.text = first.text, .place = next().place, .value = first.text};
    }
    if (accept("(")) {
        Expression inner = expression();
        require(")");
        return inner;
    }
    if (accept("[")) {
        return {Expression::Form::list, "", first.place, arguments("]")};
    }
    if ((first.is("count") || first.is("sum") || first.is("any")) && peek(2).is("in")) {
        return aggregate();
    }
    if (peek(1).form == Token::Form::word && accept("count")) {
        return {Expression::Form::tally, "", first.place, {call("an event")}};
    }
    if (peek(1).form == Token::Form::word && accept("last")) {
        Expression pattern = call("an event");
        require(".");
        return {Expression::Form::latest, name("an argument of the event").text, first.place, {std::move(pattern)}};
    }
    if (peek(1).form == Token::Form::word && peek(2).is("(") && accept("find")) {
        Expression found = call("a kind of thing");
        found.form = Expression::Form::search;
        return found;
    }
    return call("a value");
}

Expression Cursor::aggregate() {
    const Token& keyword = next();
    Expression found{Expression::Form::aggregate, keyword.text, keyword.place};
    found.variable = name("a name").text;
    require("in");
    found.operands.push_back(sum());
    found.operands.push_back(accept("where") ? expression() : Expression{.value = true});
    if (keyword.is("sum")) {
        require("of");
    }
    found.operands.push_back(keyword.is("sum") ? product() : Expression{.value = 1});
    return found;
}

Expression Cursor::call(std::string_view what) {
    if (peek().form != Token::Form::word) {
        expected(what);
    }
    const Token& word = next();
    if (!accept("(")) {
        return {Expression::Form::name, word.text, word.place};
    }
    return {Expression::Form::call, word.text, word.place, arguments(")")};
}

std::vector<Expression> Cursor::arguments(std::string_view closing) {
    std::vector<Expression> found;
    while (!accept(closing)) {
        std::string label;
        if (peek(1).is(":")) {
            label = name("a name").text;
            next();
        }
        std::optional<Expression> argument = bound();
        found.push_back(argument ? std::move(*argument) : expression());
        found.back().label = std::move(label);
        if (!peek().is(closing) && !accept(",")) {
            expected(fmt::format("',' or '{}'", closing));
        }
    }
    return found;
}

} // namespace entente::lab::test
