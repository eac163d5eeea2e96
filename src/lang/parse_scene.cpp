// The statements of scenes and triggers.
#include "lang/parser.hpp"

#include <algorithm>

namespace entente::lang {

using syntax::Expr;
using syntax::Statement;

std::vector<Statement> Parser::statements(bool in_choice) {
    std::vector<Statement> out;
    while (!peek().is("end") && !peek().is("else") && !at_declaration() && !(in_choice && at_choice())) {
        statement(out);
    }
    return out;
}

void Parser::statement(std::vector<Statement>& into) {
    try {
        const Nesting nesting(*this);
        if (peek().is("if")) {
            into.push_back(branch());
        } else if (peek().is("for") || peek().is("while")) {
            into.push_back(loop());
        } else if (peek().is("ask")) {
            into.push_back(ask());
        } else {
            line([&] { simple_statement(into); });
        }
    } catch (const Abandon&) {
        // Too deep to read: give up on the whole declaration.
        while (!at_declaration()) {
            take();
        }
    }
}

void Parser::simple_statement(std::vector<Statement>& into) {
    const syntax::Place place = peek().place;
    if (accept("let")) {
        // The variable is declared even if its value is broken, so that its uses raise nothing more.
        into.push_back({Statement::Form::let, place, name("the variable's name"), {}, {Expr{}}});
        if (accept(":")) {
            into.back().type = type_name();
        }
        expect("=", "and the variable's value");
        into.back().operands[0] = expression();
        return;
    }
    Statement statement = action();
    if (accept("if")) {
        Statement guarded{Statement::Form::branch, place, "", {}, {expression()}};
        guarded.body.push_back(std::move(statement));
        statement = std::move(guarded);
    }
    into.push_back(std::move(statement));
}

Statement Parser::action() {
    Statement statement{Statement::Form::call, peek().place};
    if (accept("break")) {
        statement.form = Statement::Form::leave;
    } else if (accept("continue")) {
        statement.form = Statement::Form::skip;
    } else if (accept("return")) {
        statement.form = Statement::Form::give;
        if (!at_line_end() && (!peek().is("if") || line_has("then"))) {
            statement.operands.push_back(expression());
        }
    } else if (accept("say")) {
        statement.form = Statement::Form::say;
        speech(statement, {"from"});
    } else if (accept("wait")) {
        statement.form = accept("until") ? Statement::Form::until : Statement::Form::wait;
        statement.operands.push_back(expression());
        if (statement.form == Statement::Form::until && accept("within")) {
            statement.clauses["within"] = expression();
        }
    } else if (peek().is("start") || peek().is("because")) {
        statement.form = take().is("start") ? Statement::Form::start : Statement::Form::because;
        statement.operands.push_back(expression());
    } else {
        statement.operands.push_back(postfix());
        if (peek().is("=") || peek().is("+=") || peek().is("-=")) {
            statement.form = Statement::Form::assign;
            statement.name = take().text;
            statement.operands.push_back(expression());
        }
    }
    return statement;
}

Statement Parser::branch() {
    Statement statement{Statement::Form::branch, take().place, "", {}, {Expr{}}};
    line([&] { statement.operands[0] = expression(); });
    statement.body = statements(false);
    if (accept("else")) {
        if (peek().is("if")) {
            const Nesting nesting(*this);
            statement.otherwise.push_back(branch());
            return statement;
        }
        line([] {});
        statement.otherwise = statements(false);
    }
    close_block(statement.place, "'if'");
    return statement;
}

Statement Parser::loop() {
    const bool counted = peek().is("for");
    Statement statement{counted ? Statement::Form::loop : Statement::Form::repeat, take().place, "", {}, {Expr{}}};
    line([&] {
        if (counted) {
            statement.name = name("the loop's variable");
            expect("in", "and a collection");
        }
        statement.operands[0] = expression();
        if (counted && accept("where")) {
            statement.clauses["where"] = expression();
        }
    });
    statement.body = statements(false);
    close_block(statement.place, "loop");
    return statement;
}

void Parser::speech(Statement& statement, const std::vector<std::string>& clauses) {
    Expr listener = postfix();
    statement.name = name("the line's key, after the faction that hears it");
    statement.operands = {std::move(listener)};
    statement.arguments = labelled_arguments();
    while (peek().form == Token::Form::word && std::count(clauses.begin(), clauses.end(), peek().text) > 0) {
        const Token& clause = take();
        statement.clauses[clause.text] = clause.is("urgent") ? Expr{} : expression();
    }
}

Statement Parser::ask() {
    Statement statement{Statement::Form::ask, take().place, "", {}, {Expr{}}};
    line([&] { speech(statement, {"from", "as", "within", "default", "urgent"}); });
    while (!peek().is("end") && !at_declaration()) {
        statement.choices.push_back(choice());
    }
    close_block(statement.place, "'ask'");
    return statement;
}

bool Parser::at_choice() const {
    return !peek().is("let") && line_has(":");
}

syntax::Choice Parser::choice() {
    syntax::Choice choice;
    choice.place = peek().place;
    try {
        const bool computed = at_name(1) && accept("each");
        choice.name = name("an option, such as 'accept:'");
        if (computed) {
            expect("in", "and a collection");
            choice.source = expression();
        }
        if (accept("if") || accept("where")) {
            choice.shown = expression();
        }
        while (accept("dim")) {
            std::string reason = name("the key of the reason for dimming it");
            expect("if", "and the condition");
            choice.dims.push_back(expression());
            choice.dims.back().label = std::move(reason);
        }
        if (accept("by")) {
            choice.score = expression();
        }
        expect(":", "after the option");
        skip_newline();
    } catch (const Abandon&) {
        skip_line();
    }
    choice.body = statements(true);
    return choice;
}

} // namespace entente::lang
