// The parser's cursor over tokens, and its recovery from mistakes.
#include "lang/parser.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lang {
namespace {

constexpr int deepest_nesting = 100;

bool is_reserved(const Token& token) {
    static constexpr Spellings reserved{"and", "or", "not",   "if", "then", "else",  "end",       "in",  "let",
                                        "for", "of", "where", "by", "dim",  "above", "otherwise", "ties"};
    return reserved.has(token);
}

} // namespace

Parser::Parser(int file, const syntax::Grammar& grammar, base::Diagnostics& diagnostics)
    : grammar_(grammar), diagnostics_(diagnostics), tokens_(tokenize(file, diagnostics)), is_label_(tokens_.size()) {}

Parser::Nesting::Nesting(Parser& parser) : parser_(parser) {
    if (parser_.depth_ >= deepest_nesting) {
        parser_.diagnostics_.error(parser_.peek().place,
                                   fmt::format("this is nested more than {} deep; split it up", deepest_nesting));
        throw Abandon{};
    }
    ++parser_.depth_;
}

const Token& Parser::take() {
    const Token& token = peek();
    at_ = std::min(at_ + 1, tokens_.size() - 1);
    return token;
}

void Parser::expect(std::string_view spelling, std::string_view purpose) {
    if (!accept(spelling)) {
        fail(fmt::format("'{}' {}", spelling, purpose));
    }
}

bool Parser::at_name(std::size_t ahead) const {
    const Token& token = peek(ahead);
    return token.form == Token::Form::quoted || (token.form == Token::Form::word && !is_reserved(token));
}

std::string Parser::name(std::string_view what) {
    // A test may call its own things what it likes.
    if (!at_name() && !(is_in_test_ && peek().form == Token::Form::word)) {
        fail(what);
    }
    return take().text;
}

bool Parser::at_line_end() const {
    return peek().form == Token::Form::newline || peek().form == Token::Form::end;
}

void Parser::end_line() {
    if (!at_line_end()) {
        fail("the end of the line");
    }
    take();
}

void Parser::skip_line() {
    // A line that ends in an operator runs on into the next, which may close the block.
    const int line = tokens_[at_ > 0 ? at_ - 1 : 0].place.line;
    if (at_ > 0 && tokens_[at_ - 1].form != Token::Form::newline && peek().place.line > line &&
        (peek().is("end") || at_declaration())) {
        return;
    }
    while (!at_line_end()) {
        take();
    }
    take();
}

void Parser::skip_newline() {
    if (peek().form == Token::Form::newline) {
        take();
    }
}

bool Parser::line_has(std::string_view spelling) const {
    int brackets = 0;
    for (std::size_t i = at_; tokens_[i].form != Token::Form::newline && tokens_[i].form != Token::Form::end; ++i) {
        const Token& token = tokens_[i];
        brackets += static_cast<int>(token.is("(") || token.is("[")) - static_cast<int>(token.is(")") || token.is("]"));
        if (brackets == 0 && token.is(spelling)) {
            return true;
        }
    }
    return false;
}

bool Parser::at_declaration() const {
    const Token& token = peek();
    if (token.form == Token::Form::end) {
        return true;
    }
    if (is_in_test_ || token.place.column != 1 || token.form != Token::Form::word) {
        return false;
    }
    if (peek(1).is(":")) {
        return peek(2).is("on") || peek(2).is("every");
    }
    return (at_name(1) || peek(1).form == Token::Form::number) &&
           (token.is("rule") || token.is("scene") || token.is("on") || token.is("every") || token.is("change") ||
            grammar_.keywords.contains(token.text));
}

void Parser::close_block(syntax::Place opened, std::string_view what) {
    if (accept("end")) {
        line([] {});
    } else {
        diagnostics_.error(opened, fmt::format("this {} is never closed with 'end'", what));
    }
}

void Parser::fail_to_close(std::string_view close) {
    fail(fmt::format("',' or '{}'", close));
}

void Parser::fail(std::string_view expected) {
    const Token& token = peek();
    if (token.form != Token::Form::invalid) {
        const std::string found = token.form == Token::Form::newline ? "the end of the line"
                                  : token.form == Token::Form::end   ? "the end of the file"
                                                                     : fmt::format("'{}'", token.text);
        // What is missing belongs to the line before, if that line was left unfinished.
        const Token& before = tokens_[at_ > 0 ? at_ - 1 : 0];
        const bool unfinished =
            !is_in_test_ && before.form != Token::Form::newline && before.place.line < token.place.line;
        diagnostics_.error(unfinished ? before.place : token.place,
                           fmt::format("expected {}, but found {}", expected, found));
    }
    throw Abandon{};
}

} // namespace entente::lang
