// Reading one line: its tokens, and the expressions among them.
#pragma once

#include "test/syntax.hpp"

namespace entente::lab::test {

class Cursor {
public:
    explicit Cursor(const Line& line) : line_(line) {}

    const Token& peek(std::size_t ahead = 0) const { return line_[std::min(at_ + ahead, line_.size() - 1)]; }
    const Token& next() { return line_[std::min(at_++, line_.size() - 1)]; }
    bool accept(std::string_view spelling);
    void require(std::string_view spelling);
    /// A word, or text in quotes.
    Token name(std::string_view what);
    [[noreturn]] void expected(std::string_view what) const;

    Expression expression();
    /// An expression with no comparison, `and` or `or` outside brackets.
    Expression sum();
    /// A name, with or without arguments.
    Expression call(std::string_view what);
    /// Up to the closing bracket. Any may have a label, and any may be a bound.
    std::vector<Expression> arguments(std::string_view closing);
    /// Such as `> 5`, `has x` or `between 1 and 2`, if that is what follows.
    std::optional<Expression> bound();

private:
    Expression chain(std::initializer_list<std::string_view> operators, Expression (Cursor::*operand)());
    Expression conjunction();
    Expression comparison();
    Expression product();
    Expression signed_term();
    Expression term();
    Expression aggregate();

    const Line& line_;
    std::size_t at_ = 0;
};

} // namespace entente::lab::test
