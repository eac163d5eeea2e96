// What designers' tests add to the expressions of rules.
#include "lang/parser.hpp"

namespace entente::lang {

using syntax::Expr;

namespace {

const syntax::Grammar& no_declarations() {
    static const syntax::Grammar grammar;
    return grammar;
}

} // namespace

Parser::Parser(std::vector<Token> line, base::Diagnostics& diagnostics)
    : grammar_(no_declarations()), diagnostics_(diagnostics), tokens_(std::move(line)), is_in_test_(true) {
    tokens_.push_back({Token::Form::end, "", 0, tokens_.empty() ? base::Place{} : tokens_.back().place});
}

std::optional<Expr> Parser::test_expression(std::size_t& at, reading::Reach reach) try {
    at_ = std::min(at, tokens_.size() - 1);
    Expr read;
    switch (reach) {
    case reading::Reach::whole: expression(read); break;
    case reading::Reach::sum: operation(read, sum); break;
    case reading::Reach::call: test_call(read); break;
    case reading::Reach::argument: test_argument(read); break;
    case reading::Reach::arguments:
        read = {.form = Expr::Form::list, .place = peek().place};
        expect("(", "and the arguments");
        sequence(read.operands, ")", false);
        break;
    }
    at = at_;
    return read;
} catch (const Abandon&) {
    return std::nullopt;
}

bool Parser::at_test_comparison() const {
    return is_in_test_ && (peek().is("has") || peek().is("between"));
}

bool Parser::event_query(Expr& into) {
    if (!is_in_test_ || !(peek().is("count") || peek().is("last")) || peek(1).form != Token::Form::word ||
        !at_name(1)) {
        return false;
    }
    const Token& word = take();
    into = {.form = Expr::Form::unary, .text = word.text, .place = word.place};
    const Nesting nesting(*this);
    test_call(into.operands.emplace_back());
    if (word.is("last") && !peek().is(".")) {
        fail("'.' and an argument of the event");
    }
    return true;
}

void Parser::test_call(Expr& into) {
    if (named(into)) {
        sequence(into.operands, ")", false);
    }
}

void Parser::test_argument(Expr& into) {
    if (level_ahead() != comparison) {
        expression(into);
        return;
    }
    const Nesting nesting(*this);
    const Token& comparer = take();
    into = {.form = Expr::Form::unary, .text = comparer.text, .place = comparer.place};
    operation(into.operands.emplace_back(), sum);
    if (comparer.is("between")) {
        expect("and", "and the upper bound");
        operation(into.operands.emplace_back(), sum);
    }
}

void Parser::slice(Expr& into) {
    operation(into.operands.emplace_back(), sum);
    if (accept("to")) {
        operation(into.operands.emplace_back(), sum);
    }
    expect("]", "to close the bracket");
}

} // namespace entente::lang

namespace entente::reading {

Result<Expression> read_test_expression(std::vector<Token> line, std::size_t& at, Reach reach) {
    for (Token& token : line) {
        token.place.file = -1;
    }
    Diagnostics diagnostics;
    if (std::optional<Expression> read = lang::Parser(std::move(line), diagnostics).test_expression(at, reach)) {
        return std::move(*read);
    }
    std::vector<Diagnostic> found = diagnostics.sorted();
    found.resize(1);
    std::string message = found[0].message;
    return Error{"bad_expression", std::move(message), std::move(found)};
}

} // namespace entente::reading
