#include "lang/parser.hpp"

#include <algorithm>
#include <array>

namespace entente::lang {
namespace {

using syntax::Expr;

void begin_as(Expr& expr, Expr::Form form, const Token& token) {
    expr.form = form;
    expr.text.append(token.text);
    expr.place = token.place;
}

/// Makes `expr` the first operand of a new expression in its place.
ENTENTE_OUT_OF_LINE void wrap(Expr& expr, Expr::Form form, const Token& token) {
    std::vector<Expr> operands;
    operands.reserve(form == Expr::Form::binary ? 2 : 1);
    operands.push_back(std::move(expr));
    expr = Expr{form, token.text, std::move(operands), token.place};
}

/// Words that can follow a whole expression, so that `new` before one is a variable's name.
bool begins_clause(const Token& token) {
    static constexpr Spellings words{"within", "default", "as", "from", "at", "unless"};
    return words.has(token);
}

} // namespace

Parser::Level Parser::level_ahead() const {
    static constexpr Spellings operators{"otherwise", "or", "and", "+", "-",  "*", "/",  "//",
                                         "%",         "==", "!=",  "<", "<=", ">", ">=", "in"};
    static constexpr std::array levels{fallback, either, both, sum, sum, product, product, product, product};
    const std::size_t at = operators.find(peek());
    return at < levels.size() ? levels[at] : operators.has(peek()) || at_test_comparison() ? comparison : no_operator;
}

Expr Parser::expression() {
    Expr expr;
    expression(expr);
    return expr;
}

void Parser::expression(Expr& into) {
    const Nesting nesting(*this);
    operation(into, fallback);
}

void Parser::operation(Expr& into, int level) {
    if (peek().is("-") || (level <= negation && peek().is("not"))) {
        const Nesting nesting(*this);
        const Level of_operand = peek().is("-") ? sign : negation;
        begin_as(into, Expr::Form::unary, take());
        operation(into.operands.emplace_back(), of_operand);
    } else {
        postfix(into);
    }
    for (Level found = level_ahead(); found >= level; found = level_ahead()) {
        const Nesting nesting(*this);
        wrap(into, Expr::Form::binary, peek());
        while (level_ahead() == found) {
            if (found == comparison && into.operands.size() > 1) {
                fail("'and' between two comparisons");
            }
            const Token& joint = take();
            operation(into.operands.emplace_back(), found + 1);
            into.operands.back().label = joint.text;
            into.place = joint.place;
            if (joint.is("between")) {
                expect("and", "and the upper bound");
                operation(into.operands.emplace_back(), sum);
            }
        }
    }
}

void Parser::postfix(Expr& into) {
    primary(into);
    suffixes(into);
}

void Parser::suffixes(Expr& into) {
    if (accept(".")) {
        const Token& member = peek();
        name("a name after the dot");
        const Nesting nesting(*this);
        wrap(into, Expr::Form::member, member);
        suffixes(into);
        return;
    }
    if (is_in_test_ && peek().is("[")) {
        const Nesting nesting(*this);
        wrap(into, Expr::Form::call, take());
        slice(into);
        suffixes(into);
        return;
    }
    const bool is_rate = peek().is("per") && peek(1).is("turn");
    if (is_rate || peek().is("turns") || peek().is("turn")) {
        wrap(into, Expr::Form::binary, peek());
        into.text = is_rate ? "/" : "*";
        into.operands.push_back({.form = Expr::Form::pace, .place = peek().place, .label = into.text});
        at_ += is_rate ? 2 : 1;
    }
}

void Parser::primary(Expr& into) {
    const Token& token = peek();
    if (token.form == Token::Form::number) {
        begin_as(into, Expr::Form::number, take());
        into.number = token.number;
    } else if (accept("(")) {
        skip_newline();
        expression(into);
        if (peek(1).is(")")) {
            skip_newline();
        }
        expect(")", "to close the bracket");
    } else if (accept("[")) {
        into.form = Expr::Form::list;
        into.place = token.place;
        sequence(into.operands, "]", false);
    } else if (at_declaration()) {
        fail("a value"); // The line before ended in an operator.
    } else if (token.is("if")) {
        conditional(into);
    } else if (token.form == Token::Form::word && at_name() && at_name(1) && peek(2).is("in")) {
        aggregate(into);
    } else if (!event_query(into) && named(into)) {
        sequence(into.operands, ")", into.form == Expr::Form::find);
    }
}

bool Parser::named(Expr& into) {
    const Token& first = peek();
    into.place = first.place;
    const bool is_prefixed = at_name(1) && peek(2).is("(") && !begins_clause(peek(1));
    if (is_prefixed && (first.is("new") || first.is("act") || first.is("find"))) {
        into.form = first.is("find") ? Expr::Form::find : Expr::Form::call;
        into.text = first.is("find") ? peek(1).text : first.text + " " + peek(1).text;
        at_ += 3;
        return true;
    }
    into.is_quoted = first.form == Token::Form::quoted;
    into.text = name("a value");
    // A bracket that begins with a label holds a declaration's attributes.
    const bool is_call = peek().is("(") && (is_in_test_ || !(at_name(1) && peek(2).is(":"))) && accept("(");
    into.form = is_call ? Expr::Form::call : Expr::Form::name;
    return is_call;
}

void Parser::conditional(Expr& into) {
    begin_as(into, Expr::Form::conditional, take());
    into.operands.resize(3);
    expression(into.operands[0]);
    expect("then", "after the condition");
    expression(into.operands[1]);
    if (peek(1).is("else")) {
        skip_newline();
    }
    expect("else", "with the value for the other case");
    skip_newline();
    expression(into.operands[2]);
}

void Parser::aggregate(Expr& into) {
    const Nesting nesting(*this);
    begin_as(into, Expr::Form::aggregate, take());
    into.variable = take().text;
    take();
    operation(into.operands.emplace_back(), sum);
    for (const char* clause : {"where", "of", "by", "above", "ties"}) {
        if (accept(clause)) {
            operation(into.operands.emplace_back(), either);
            into.operands.back().label = clause;
        }
    }
}

const Token& Parser::argument_label(std::string_view close) {
    // `(amount)` is short for `(amount: amount)`.
    const bool spelt_out = peek(1).is(":");
    const bool is_name = peek().form == Token::Form::word || (is_in_test_ && at_name());
    if (!is_name || !(spelt_out || peek(1).is(",") || peek(1).is(close))) {
        fail("a named argument, such as 'amount: 10'");
    }
    const Token& label = peek();
    at_ += spelt_out ? 2 : 0;
    return label;
}

void Parser::sequence(std::vector<Expr>& into, std::string_view close, bool labelled) {
    skip_newline();
    into.reserve(peek().is(close) ? 0 : peek(1).is(close) ? 1 : 2);
    while (!accept(close)) {
        const Token* label = labelled || (is_in_test_ && peek(1).is(":")) ? &argument_label(close) : nullptr;
        is_in_test_ ? test_argument(into.emplace_back()) : expression(into.emplace_back());
        if (label != nullptr) {
            into.back().label = label->text;
            into.back().label_place = label->place;
        }
        if (peek(1).is(close)) {
            skip_newline();
        }
        if (!accept(",") && !peek().is(close)) {
            fail_to_close(close);
        }
    }
}

std::vector<Expr> Parser::labelled_arguments() {
    constexpr std::size_t most_arguments = 100;
    std::vector<Expr> arguments;
    if (accept("(")) {
        sequence(arguments, ")", true);
    }
    if (arguments.size() > most_arguments) {
        diagnostics_.error(arguments[most_arguments].place, "there can be at most 100 named arguments");
        throw Abandon{};
    }
    return arguments;
}

bool Parser::at_condition() const {
    // A variable may be named `unless`.
    const Token& next = peek(1);
    const bool begins_value = at_name(1) || next.form == Token::Form::number || next.is("not") || next.is("(");
    return peek().is("if") || (peek().is("unless") && begins_value);
}

std::optional<Expr> Parser::condition() {
    if (!at_condition()) {
        return std::nullopt;
    }
    const Token& word = take();
    Expr test = expression();
    if (word.is("unless")) {
        wrap(test, Expr::Form::unary, word);
        test.text = "not";
    }
    return test;
}

} // namespace entente::lang
