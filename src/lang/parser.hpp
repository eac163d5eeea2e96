// Reads a `.rules` file. After a mistake it goes on from the next line, so that one pass finds them all.
#pragma once

#include "lang/lexer.hpp"
#include "lang/syntax.hpp"

namespace entente::lang {

class Parser {
public:
    Parser(int file, const syntax::Grammar& grammar, base::Diagnostics& diagnostics);
    std::vector<syntax::Declaration> parse();

private:
    /// Thrown once a mistake is reported, to abandon the line.
    struct Abandon {};

    /// Bounds how deep the syntax tree grows, and with it every later recursion.
    class Nesting {
    public:
        explicit Nesting(Parser& parser) : parser_(parser), depth_(parser.depth_) { deepen(); }
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { parser_.depth_ = depth_; }
        void deepen();

    private:
        Parser& parser_;
        int depth_;
    };

    // parse_tokens.cpp
    const Token& peek(std::size_t ahead = 0) const;
    const Token& take();
    bool accept(std::string_view spelling);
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

    // parse_expression.cpp
    syntax::Expr expression();
    syntax::Expr operation(int level);
    syntax::Expr postfix();
    syntax::Expr primary();
    syntax::Expr conditional();
    syntax::Expr aggregate();
    std::vector<syntax::Expr> sequence(std::string_view close, bool labelled);
    std::vector<syntax::Expr> labelled_arguments();

    // parse_scene.cpp
    std::vector<syntax::Statement> statements(bool in_choice);
    void statement(std::vector<syntax::Statement>& into);
    void simple_statement(std::vector<syntax::Statement>& into);
    syntax::Statement action();
    syntax::Statement branch();
    syntax::Statement loop();
    syntax::Statement ask();
    void speech(syntax::Statement& statement, const std::vector<std::string>& clauses);
    bool at_choice() const;
    syntax::Choice choice();

    // parse_declaration.cpp
    void declaration();
    void heading(syntax::Declaration& declaration);
    void listed(syntax::Declaration declaration, syntax::Grammar::Shape shape);
    void block(syntax::Declaration& declaration);
    void rule(syntax::Declaration& declaration);
    void step(syntax::Step& step, bool changing);
    void trigger(syntax::Declaration& declaration);
    void signature(syntax::Declaration& declaration);
    syntax::TypeName type_name();
    std::string scope();

    const syntax::Grammar& grammar_;
    base::Diagnostics& diagnostics_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
    std::vector<syntax::Declaration> declarations_;
};

} // namespace entente::lang
