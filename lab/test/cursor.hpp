// Reading one line: its words, and the expressions among them, which the rule language's parser reads.
#pragma once

#include "test/syntax.hpp"

#include <entente/expressions.hpp>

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

    Expression expression() { return read(reading::Reach::whole); }
    /// An expression with no comparison, `and` or `or` outside brackets.
    Expression sum() { return read(reading::Reach::sum); }
    /// A name, with or without arguments.
    Expression call(std::string_view what);
    /// Those in the brackets that follow, if any do. Any may have a label, and any may be a bound.
    std::vector<Expression> arguments();
    /// Such as `> 5`, `has x` or `between 1 and 2`, if that is what follows.
    std::optional<Expression> bound();

private:
    Expression read(reading::Reach reach);

    const Line& line_;
    std::size_t at_ = 0;
};

} // namespace entente::lab::test
