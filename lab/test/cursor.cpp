#include "test/cursor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace entente::lab::test {
namespace {

// Expressions are read and worked out by recursion, so their size is bounded.
constexpr std::size_t most_tokens = 600;

using Written = reading::Expression;

Mistake no_such_column(const Token& placeholder) {
    return {placeholder.place, fmt::format("this test has no column of cases named '{}'", placeholder.text)};
}

reading::Token as_in_rules(const Token& token) {
    using Theirs = reading::Token::Form;
    reading::Token same{Theirs::newline, token.text, 0, {-1, token.place.line, token.place.column}};
    switch (token.form) {
    case Token::Form::end: break;
    case Token::Form::word: same.form = Theirs::word; break;
    case Token::Form::text: same.form = Theirs::quoted; break;
    case Token::Form::symbol: same.form = Theirs::symbol; break;
    case Token::Form::placeholder: throw no_such_column(token);
    case Token::Form::number:
        same.form = Theirs::number;
        if (const std::optional<double> number = sandbox::parse_number(token.text)) {
            same.number = *number;
            break;
        }
        throw Mistake{token.place, "this number is too large"};
    }
    return same;
}

void settle_name(Expression& name, bool is_quoted) {
    if (is_quoted) {
        name.value = name.text;
    } else if (name.text == "true" || name.text == "false" || name.text == "none") {
        const std::string word = std::exchange(name.text, "");
        name.value = word == "none" ? Value() : Value(word == "true");
    } else {
        name.form = Expression::Form::name;
    }
}

void settle_unary(Expression& unary) {
    using Form = Expression::Form;
    if (unary.text == "-") {
        unary.operands.insert(unary.operands.begin(), {.value = 0});
    }
    unary.form = unary.text == "-" || unary.text == "not" ? Form::operation
                 : unary.text == "count"                  ? Form::tally
                 : unary.text == "last"                   ? Form::latest
                                                          : Form::bound;
    if (unary.form == Form::latest) {
        unary.text.clear();
    }
}

/// `a + b - c` becomes `(a + b) - c`.
void settle_run(Expression& run) {
    run.form = Expression::Form::operation;
    while (run.operands.size() > 2 && run.text != "between") {
        Expression& first = run.operands[0];
        first = {run.form, run.operands[1].label, run.place, {first, run.operands[1]}};
        run.operands.erase(run.operands.begin() + 1);
    }
    run.text = run.operands[1].label;
}

Expression meaning_of(const Written& written) {
    using Form = Expression::Form;
    Expression meant{.text = written.text,
                     .place = {written.place.line, written.place.column},
                     .label = written.label,
                     .variable = written.variable};
    for (const Written& operand : written.operands) {
        meant.operands.push_back(meaning_of(operand));
    }
    switch (written.form) {
    case Written::Form::broken: break;
    case Written::Form::number:
        meant.text.clear();
        meant.value = written.number;
        break;
    case Written::Form::name: settle_name(meant, written.is_quoted); break;
    case Written::Form::pace: meant.form = Form::pace; break;
    case Written::Form::call: meant.form = written.text == "[" ? Form::slice : Form::call; break;
    case Written::Form::unary: settle_unary(meant); break;
    case Written::Form::binary: settle_run(meant); break;
    case Written::Form::conditional: meant.form = Form::operation; break;
    case Written::Form::list: meant.form = Form::list; break;
    case Written::Form::aggregate: meant.form = Form::aggregate; break;
    case Written::Form::find: meant.form = Form::search; break;
    case Written::Form::member:
        meant.form = Form::member;
        if (const Expression owner = meant.operands[0]; owner.form == Form::latest && owner.text.empty()) {
            meant = {Form::latest, meant.text, owner.place, owner.operands, {}, meant.label};
        }
        break;
    }
    return meant;
}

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
        throw no_such_column(found);
    }
    throw Mistake{found.place,
                  fmt::format("expected {}, but found {}", what,
                              found.form == Token::Form::end ? "the end of the line" : "'" + found.text + "'")};
}

Expression Cursor::read(reading::Reach reach) {
    if (line_.size() > most_tokens) {
        throw Mistake{line_[0].place, "this step is too long; name its parts with 'let'"};
    }
    std::vector<reading::Token> tokens(line_.size());
    std::transform(line_.begin(), line_.end(), tokens.begin(), as_in_rules);
    const Result<Written> written = reading::read_test_expression(std::move(tokens), at_, reach);
    if (!written) {
        const Diagnostic& found = written.error().diagnostics.at(0);
        throw Mistake{{found.line, found.column}, found.message};
    }
    return meaning_of(*written);
}

Expression Cursor::call(std::string_view what) {
    if (peek().form != Token::Form::word) {
        expected(what);
    }
    return read(reading::Reach::call);
}

std::vector<Expression> Cursor::arguments() {
    return peek().is("(") ? read(reading::Reach::arguments).operands : std::vector<Expression>();
}

std::optional<Expression> Cursor::bound() {
    const std::array signs{"==", "!=", "<", "<=", ">", ">=", "has", "between"};
    const bool follows = std::any_of(signs.begin(), signs.end(), [&](const char* sign) { return peek().is(sign); });
    return follows ? std::optional(read(reading::Reach::argument)) : std::nullopt;
}

} // namespace entente::lab::test
