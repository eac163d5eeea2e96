// The statements of scenes and triggers.
#include "lang/parser.hpp"

#include <algorithm>

namespace entente::lang {

using syntax::Expr;
using syntax::Position;
using syntax::Statement;

void Parser::statements(std::vector<Statement>& into, bool in_choice) {
    const auto at_finally = [&] { return peek().is("finally") && peek(1).form == Token::Form::newline; };
    while (!peek().is("end") && !peek().is("else") && !at_finally() && !at_declaration() &&
           !(in_choice && at_choice())) {
        statement(into.emplace_back());
    }
}

void Parser::label(Statement& into) {
    if (at_name() && peek(1).is(":") && !(is_in_deed() && at_guard(0))) {
        is_label_[at_] = is_label_[at_ + 1] = true;
        into.label_place = peek().place;
        into.label = take().text;
        take();
    }
    into.place = peek().place;
}

void Parser::statement(Statement& into) {
    try {
        const Nesting nesting(*this);
        label(into);
        if (peek().is("if")) {
            branch(into);
        } else if (peek().is("for") || peek().is("while")) {
            loop(into);
        } else if (peek().is("ask")) {
            ask(into);
        } else {
            simple_statement(into);
        }
    } catch (const Abandon&) {
        // Too deep to read: give up on the whole declaration.
        into.form = Statement::Form::call;
        into.operands.clear();
        into.operands.emplace_back();
        while (!at_declaration()) {
            take();
        }
    }
}

void Parser::simple_statement(Statement& into) {
    // After a mistake it stays a call of nothing, or a `let` of nothing, whose uses then raise nothing more.
    into.operands.emplace_back();
    line([&] {
        check_order();
        if (accept("let")) {
            into.name = name("the variable's name");
            into.form = Statement::Form::let;
            if (accept(":")) {
                into.type = type_name();
            }
            expect("=", "and the variable's value");
            into.operands[0] = expression();
            return;
        }
        Statement read{.place = into.place};
        action(read);
        if (std::optional<Expr> guard = condition()) {
            into.form = Statement::Form::branch;
            into.operands[0] = std::move(*guard);
            into.body.push_back(std::move(read));
        } else {
            read.label = std::move(into.label);
            read.label_place = into.label_place;
            read.position = std::move(into.position);
            into = std::move(read);
        }
        check_order(); // A `dim` continues the line before it.
    });
}

void Parser::action(Statement& into) {
    if (accept("break")) {
        into.form = Statement::Form::leave;
    } else if (accept("continue")) {
        into.form = Statement::Form::skip;
    } else if (accept("return")) {
        into.form = Statement::Form::give;
        if (!at_line_end() && (!at_condition() || (peek().is("if") && line_has("then")))) {
            into.operands.push_back(expression());
        }
    } else if (accept("say")) {
        into.form = Statement::Form::say;
        speech(into, {"from"});
    } else if (accept("wait")) {
        into.form = accept("until") ? Statement::Form::until : Statement::Form::wait;
        into.operands.push_back(expression());
        if (into.form == Statement::Form::until && accept("within")) {
            into.clauses["within"] = expression();
        }
    } else if (peek().is("because") && peek(1).is("reason") && at_name(2)) {
        at_ += 2;
        into.form = Statement::Form::reason;
        into.name = take().text;
        into.arguments = labelled_arguments();
    } else if (peek().is("start") || peek().is("because") || (peek().is("drop") && at_name(1))) {
        into.form = peek().is("start")  ? Statement::Form::start
                    : peek().is("drop") ? Statement::Form::drop
                                        : Statement::Form::because;
        take();
        into.operands.push_back(expression());
    } else {
        postfix(into.operands.emplace_back());
        if (peek().is("=") || peek().is("+=") || peek().is("-=")) {
            into.form = Statement::Form::assign;
            into.name = take().text;
            into.operands.push_back(expression());
        }
    }
}

void Parser::block_heading(Statement& into) {
    into.place = take().place;
    into.operands.emplace_back();
    line([&] {
        if (into.form == Statement::Form::ask) {
            speech(into, {"from", "as", "within", "while", "default", "urgent"});
            return;
        }
        if (into.form == Statement::Form::loop) {
            into.name = name("the loop's variable");
            expect("in", "and a collection");
        }
        into.operands[0] = expression();
        if (into.form == Statement::Form::loop && accept("where")) {
            into.clauses["where"] = expression();
        }
    });
}

void Parser::branch(Statement& into) {
    into.form = Statement::Form::branch;
    block_heading(into);
    statements(into.body, false);
    if (accept("else")) {
        if (peek().is("if")) {
            const Nesting nesting(*this);
            branch(into.otherwise.emplace_back());
            return;
        }
        line([] {});
        statements(into.otherwise, false);
    }
    close_block(into.place, "'if'");
}

void Parser::loop(Statement& into) {
    into.form = peek().is("for") ? Statement::Form::loop : Statement::Form::repeat;
    block_heading(into);
    statements(into.body, false);
    close_block(into.place, "loop");
}

void Parser::speech(Statement& statement, const std::vector<std::string>& clauses) {
    Expr listener;
    if (at_name() && at_name(1)) {
        // The key follows at once, and may be any word.
        listener = {Expr::Form::name, peek().text, {}, peek().place};
        take();
    } else {
        postfix(listener);
    }
    statement.name = name("the line's key, after the faction that hears it");
    statement.operands = {std::move(listener)};
    statement.arguments = labelled_arguments();
    while (peek().form == Token::Form::word && std::count(clauses.begin(), clauses.end(), peek().text) > 0) {
        const Token& clause = take();
        statement.clauses[clause.text] = clause.is("urgent") ? Expr{} : expression();
    }
}

void Parser::ask(Statement& into) {
    const bool changing = into.form == Statement::Form::options;
    if (!changing) {
        into.form = Statement::Form::ask;
        block_heading(into);
    }
    while (!peek().is("end") && !at_declaration()) {
        const std::size_t first = at_;
        choice_heading(into.choices.emplace_back(), changing);
        if (into.choices.back().position.form != Position::Form::removed) {
            statements(into.choices.back().body, true);
        }
        at_ = std::max(at_, first + 1);
    }
    close_block(into.place, changing ? "'options'" : "'ask'");
}

bool Parser::at_choice() const {
    const bool is_removal = peek().is("remove") && at_name(1);
    return is_removal || (!peek().is("let") && line_has(":"));
}

void Parser::choice_heading(syntax::Choice& choice, bool changing) {
    choice.place = peek().place;
    try {
        choice.position = changing ? position() : Position{};
        const bool computed = at_name(1) && accept("each");
        choice.name = name("an option, such as 'accept:'");
        if (choice.position.form == Position::Form::removed) {
            end_line();
            return;
        }
        if (computed) {
            expect("in", "and a collection");
            choice.source = expression();
        }
        choice.shown = accept("where") ? expression() : condition();
        while (accept("dim")) {
            std::string reason = name("the key of the reason for dimming it");
            std::optional<Expr> test = condition();
            if (!test) {
                fail("'if' and the condition");
            }
            choice.dims.push_back(std::move(*test));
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
}

Position Parser::position() {
    if ((peek().is("before") || peek().is("after")) && at_name(1)) {
        const bool before = take().is("before");
        const Token& anchor = take();
        Position read{before ? Position::Form::before : Position::Form::after, anchor.text, anchor.place};
        skip_newline();
        return read;
    }
    return {at_name(1) && accept("remove") ? Position::Form::removed : Position::Form::unstated};
}

void Parser::scene_changes(std::vector<Statement>& into) {
    while (!peek().is("end") && !peek().is("else") && !peek().is("finally") && !at_declaration()) {
        Statement& change = into.emplace_back();
        change.place = peek().place;
        change.position = position();
        if (change.position.form == Position::Form::removed) {
            change.label_place = peek().place;
            line([&] { change.label = take().text; });
        } else if (at_name(1) && accept("options")) {
            change.form = Statement::Form::options;
            line([&] { change.name = take().text; });
            ask(change);
        } else {
            statement(change);
        }
    }
}

} // namespace entente::lang
