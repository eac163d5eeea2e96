// The declarations that hold steps or statements.
#include "lang/parser.hpp"

namespace entente::lang {

using syntax::Declaration;
using syntax::Expr;

void Parser::rule(Declaration& declaration) {
    declaration.name = name("the rule's name");
    const bool changing = declaration.action == Declaration::Action::change;
    const bool one_line = line_has("=");
    declaration.broken = !line([&] {
        signature(declaration);
        if (accept("=")) {
            declaration.value = expression();
        }
    });
    if (one_line) {
        return;
    }
    while (!peek().is("end") && !at_declaration()) {
        syntax::Step read;
        if (line([&] { step(read, changing); }) || (read.verb == "let" && !read.amounts.empty())) {
            declaration.steps.push_back(std::move(read));
        }
    }
    close_block(declaration.place, "rule");
}

void Parser::step(syntax::Step& step, bool changing) {
    step.place = peek().place;
    step.position = changing ? position() : syntax::Position{};
    if (step.position.form == syntax::Position::Form::removed) {
        step.name = take().text;
        return;
    }
    if (accept("let")) {
        step.verb = "let";
        step.name = name("the variable's name");
        step.amounts.emplace_back();
        expect("=", "and the variable's value");
        step.amounts[0] = expression();
        return;
    }
    step.name = name("a step, such as 'stronger: add 10'");
    if (!line_has(":") && !peek().is("(")) {
        diagnostics_.error(step.place, "a step begins with its name and a colon, such as 'stronger: add 10'");
        throw Abandon{};
    }
    step.details = labelled_arguments();
    expect(":", "after the step's name");
    skip_newline();
    step.verb = name("what the step does, such as 'add' or 'veto'");
    const bool takes_none = step.verb == "veto" || step.verb == "note";
    if (!at_line_end() && (!at_condition() || (!takes_none && (!peek().is("if") || line_has("then"))))) {
        do {
            step.amounts.push_back(expression());
        } while (accept(","));
    }
    if (peek(1).is("if") || (peek(1).is("unless") && !peek(2).is(":") && !peek(2).is("("))) {
        // Among a deed's guards, an `if` on the next line begins its statements.
        if (peek(1).place.column > step.place.column || step.verb != "require") {
            skip_newline();
        }
    }
    step.guard = condition();
}

void Parser::body(Declaration& declaration) {
    declaration.has_body = true;
    if (declaration.action == Declaration::Action::change) {
        scene_changes(declaration.body);
    } else {
        statements(declaration.body, false);
    }
    if (peek().is("finally")) {
        if (const Token& word = take(); shape_ == syntax::Grammar::Shape::upgrade) {
            diagnostics_.error(word.place, "an upgrade has no 'finally'");
        } else if (declaration.name.empty()) {
            diagnostics_.error(word.place,
                               "a trigger with a 'finally' needs a label, by which a save can find it after "
                               "an edit; write 'NAME: on ...' or 'NAME: every ...'");
        }
        line([] {});
        statements(declaration.finally, false);
    }
    close_block(declaration.place, declaration.keyword);
}

void Parser::scene(Declaration& declaration) {
    const bool is_named = declaration.keyword == "scene" || declaration.action == Declaration::Action::change;
    if (is_named) {
        declaration.name = name("the scene's name");
    }
    declaration.broken = !line([&] { is_named ? signature(declaration) : trigger(declaration); });
    body(declaration);
}

void Parser::trigger(Declaration& declaration) {
    const auto attach = [&](const char* label, Expr expr) {
        expr.label = label;
        declaration.attributes.push_back(std::move(expr));
    };
    if (accept("on")) {
        const syntax::Place place = peek().place;
        attach("on", {Expr::Form::name, name("the name of an event or report"), {}, place});
        signature(declaration);
        return;
    }
    take();
    attach("every", expression());
    const bool is_in_turns = tokens_[at_ - 1].is("turns") || tokens_[at_ - 1].is("turn");
    if (!accept("tick") && !accept("ticks") && !is_in_turns) {
        fail("'ticks' or 'turns' after the period");
    }
    if (accept("for")) {
        if (accept("all")) {
            attach("all", {});
        }
        const syntax::Place place = peek().place;
        declaration.parameters.push_back({name("a name for each faction, such as 'us'"), {}, place});
    }
    if (accept("at")) {
        attach("at", expression());
    }
}

bool Parser::at_guard(std::size_t ahead) const {
    if (peek(ahead).is("hide")) {
        return peek(ahead + 1).is("if") || peek(ahead + 1).is("unless");
    }
    if (peek(ahead).is("each")) {
        return at_name(ahead + 1);
    }
    // A step's name, perhaps its details, a colon, and one of the two verbs that a guard can have.
    std::size_t next = ahead + 1;
    for (int open = peek(next).is("(") ? 1 : 0; open > 0 && peek(next).form != Token::Form::end;) {
        ++next;
        open += static_cast<int>(peek(next).is("(")) - static_cast<int>(peek(next).is(")"));
        next += open == 0 ? 1 : 0;
    }
    next += peek(next + 1).form == Token::Form::newline && peek(next).is(":") ? 1 : 0;
    const bool has_colon = peek(next).is(":") || peek(next - 1).is(":");
    return at_name(ahead) && has_colon && (peek(next + 1).is("veto") || peek(next + 1).is("require"));
}

void Parser::guards(Declaration& declaration) {
    // `dim` continues the line before it, so all the guards are read as one line.
    while (peek().is("dim") || (peek().form == Token::Form::newline && at_guard(1))) {
        skip_newline();
        declaration.has_body = true;
        syntax::Step guard{.place = peek().place};
        if (at_name(1) && accept("each")) {
            const Token& parameter = take();
            expect("in", "and a collection");
            declaration.attributes.push_back(expression());
            declaration.attributes.back().label = parameter.text;
            declaration.attributes.back().label_place = parameter.place;
            continue;
        }
        if (peek().is("dim") || (peek().is("hide") && !peek(1).is(":"))) {
            const bool hides = take().is("hide");
            guard.verb = hides ? "hide" : "veto";
            guard.name = hides ? "" : name("the key of the reason for dimming it");
            guard.details = labelled_arguments();
            guard.guard = condition();
            if (!guard.guard) {
                fail("'if' and the condition");
            }
        } else {
            step(guard, false);
        }
        declaration.steps.push_back(std::move(guard));
    }
}

void Parser::deed(Declaration& declaration, bool needs_body) {
    declaration.name = name("a name");
    declaration.broken = !line([&] {
        signature(declaration);
        guards(declaration);
    });
    const bool is_indented = peek().form != Token::Form::end && peek().place.column > 1;
    if (needs_body || declaration.has_body || is_indented || peek().is("end")) {
        body(declaration);
    }
}

bool Parser::at_directive() const {
    return (peek().is("rename") || peek().is("discard") || peek().is("resume")) && at_name(1);
}

void Parser::check_order() {
    if (shape_ == syntax::Grammar::Shape::upgrade && at_directive()) {
        diagnostics_.error(peek().place, "'rename', 'discard' and 'resume' come before an upgrade's statements");
        throw Abandon{};
    }
    if (is_in_deed() && (peek().is("dim") || at_guard(0))) {
        diagnostics_.error(peek().place, "'dim', 'hide', 'each' and vetoes come before the statements");
        throw Abandon{};
    }
}

void Parser::upgrade(Declaration& declaration) {
    declaration.broken = !line([&] { declaration.name = name("the upgrade's name"); });
    while (at_directive()) {
        line([&] {
            Declaration directive;
            directive.place = peek().place;
            directive.keyword = take().text;
            if (directive.keyword == "rename") {
                directive.name = take().text;
                expect("to", "and the new name");
            }
            names(directive.members);
            declaration.members.push_back(std::move(directive));
        });
    }
    body(declaration);
}

} // namespace entente::lang
