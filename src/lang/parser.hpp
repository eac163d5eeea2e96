// Reads a `.rules` file. After a mistake it goes on from the next line, so that one pass finds them all.
#pragma once

#include "base/stack.hpp"
#include "lang/lexer.hpp"
#include "lang/syntax.hpp"

#include <algorithm>

namespace entente::lang {

class Parser {
public:
    Parser(int file, const syntax::Grammar& grammar, base::Diagnostics& diagnostics);
    std::vector<syntax::Declaration> parse();

    /// For one line of a designer's test.
    Parser(std::vector<Token> line, base::Diagnostics& diagnostics);
    std::optional<syntax::Expr> test_expression(std::size_t& at, reading::Reach reach);

private:
    /// Thrown once a mistake is reported, to abandon the line.
    struct Abandon {};

    enum Level { no_operator = -1, fallback, either, both, negation, comparison, sum, product, sign };

    /// Bounds how deep the syntax tree grows, and with it every later recursion.
    class Nesting {
    public:
        explicit Nesting(Parser& parser);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --parser_.depth_; }

    private:
        Parser& parser_;
    };

    // parse_tokens.cpp
    ENTENTE_IN_LINE const Token& peek() const { return tokens_[at_]; }
    const Token& peek(std::size_t ahead) const { return tokens_[std::min(at_ + ahead, tokens_.size() - 1)]; }
    const Token& take();
    ENTENTE_IN_LINE bool accept(std::string_view spelling) {
        const bool is_next = peek().is(spelling);
        at_ += is_next ? 1 : 0;
        return is_next;
    }
    void expect(std::string_view spelling, std::string_view purpose);
    bool at_name(std::size_t ahead = 0) const;
    std::string name(std::string_view what);
    bool at_line_end() const;
    void end_line();
    void skip_line();
    void skip_newline();
    bool line_has(std::string_view spelling) const;
    bool at_declaration() const;
    void close_block(syntax::Place opened, std::string_view what);
    [[noreturn]] void fail(std::string_view expected);
    [[noreturn]] void fail_to_close(std::string_view close);

    /// Runs `read`, which consumes one line. False if the line had a mistake.
    template <class Read> bool line(Read read) {
        try {
            read();
            end_line();
            return true;
        } catch (const Abandon&) {
            skip_line();
            return false;
        }
    }

    // parse_expression.cpp. What recurses fills in its argument, which keeps its frame small.
    syntax::Expr expression();
    void expression(syntax::Expr& into);
    Level level_ahead() const;
    void operation(syntax::Expr& into, int level);
    void postfix(syntax::Expr& into);
    void primary(syntax::Expr& into);
    /// True if arguments follow.
    ENTENTE_OUT_OF_LINE bool named(syntax::Expr& into);
    ENTENTE_OUT_OF_LINE void suffixes(syntax::Expr& into);
    void conditional(syntax::Expr& into);
    void aggregate(syntax::Expr& into);
    void sequence(std::vector<syntax::Expr>& into, std::string_view close, bool labelled);
    ENTENTE_OUT_OF_LINE const Token& argument_label(std::string_view close);
    std::vector<syntax::Expr> labelled_arguments();
    bool at_condition() const;
    /// Reads `if c` or `unless c`, if one is next.
    std::optional<syntax::Expr> condition();

    // parse_test.cpp: what tests add to expressions.
    bool at_test_comparison() const;
    /// False if `count EVENT` or `last EVENT` is not next.
    bool event_query(syntax::Expr& into);
    void test_call(syntax::Expr& into);
    void test_argument(syntax::Expr& into);
    void slice(syntax::Expr& into);

    // parse_scene.cpp
    void statements(std::vector<syntax::Statement>& into, bool in_choice);
    void statement(syntax::Statement& into);
    ENTENTE_OUT_OF_LINE void label(syntax::Statement& into);
    ENTENTE_OUT_OF_LINE void simple_statement(syntax::Statement& into);
    void action(syntax::Statement& into);
    void branch(syntax::Statement& into);
    void loop(syntax::Statement& into);
    ENTENTE_OUT_OF_LINE void block_heading(syntax::Statement& into);
    void ask(syntax::Statement& into);
    void speech(syntax::Statement& statement, const std::vector<std::string>& clauses);
    bool at_choice() const;
    ENTENTE_OUT_OF_LINE void choice_heading(syntax::Choice& choice, bool changing);
    void scene_changes(std::vector<syntax::Statement>& into);
    /// Reads `before NAME`, `after NAME` or `remove`, if one is next.
    syntax::Position position();

    // parse_declaration.cpp
    void declaration();
    void heading(syntax::Declaration& declaration);
    void listed(syntax::Declaration declaration, syntax::Grammar::Shape shape);
    void names(std::vector<syntax::Declaration>& into);
    void block(syntax::Declaration& declaration);
    void signature(syntax::Declaration& declaration);
    syntax::TypeName type_name();
    std::string scope();

    // parse_logic.cpp
    void rule(syntax::Declaration& declaration);
    void step(syntax::Step& step, bool changing);
    void scene(syntax::Declaration& declaration);
    void trigger(syntax::Declaration& declaration);
    void deed(syntax::Declaration& declaration, bool needs_body);
    bool is_in_deed() const { return shape_ == syntax::Grammar::Shape::deed || shape_ == syntax::Grammar::Shape::item; }
    bool at_guard(std::size_t ahead) const;
    void guards(syntax::Declaration& declaration);
    bool at_directive() const;
    void upgrade(syntax::Declaration& declaration);
    /// Abandons the line if what is next belongs above the statements.
    void check_order();
    void body(syntax::Declaration& declaration);

    const syntax::Grammar& grammar_;
    base::Diagnostics& diagnostics_;
    std::vector<Token> tokens_;
    std::vector<bool> is_label_; ///< By token.
    std::size_t at_ = 0;
    int depth_ = 0;
    bool is_in_test_ = false;
    syntax::Grammar::Shape shape_{}; ///< Of the declaration being read.
    std::vector<syntax::Declaration> declarations_;
};

} // namespace entente::lang
