// Top-level declarations, and the steps of rules.
#include "base/hash.hpp"
#include "lang/parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lang {

using syntax::Declaration;
using Shape = syntax::Grammar::Shape;

std::vector<Declaration> Parser::parse() {
    while (peek().form != Token::Form::end) {
        const std::size_t first = at_;
        try {
            declaration();
        } catch (const Abandon&) {
            // What is indented under an unreadable heading would only raise more noise.
            at_ = std::max(at_, first + 1) - 1;
            do {
                take();
            } while (peek().form != Token::Form::end && (peek().place.column != 1 || peek().is("end")));
        }
    }
    return std::move(declarations_);
}

void Parser::declaration() {
    const std::size_t first = at_;
    Declaration declaration;
    heading(declaration);
    const auto shape = grammar_.keywords.find(declaration.keyword);
    if (shape != grammar_.keywords.end() && shape->second == Shape::fields) {
        declaration.scope = scope();
    }
    if (declaration.action == Declaration::Action::remove) {
        declaration.name = name("the name of what to remove");
        end_line();
    } else if (declaration.keyword == "rule") {
        rule(declaration);
    } else if (declaration.keyword == "scene" || declaration.keyword == "trigger") {
        if (declaration.keyword == "scene") {
            declaration.name = name("the scene's name");
        }
        declaration.broken =
            !line([&] { declaration.keyword == "scene" ? signature(declaration) : trigger(declaration); });
        declaration.body = statements(false);
        close_block(declaration.place, declaration.keyword);
    } else if (declaration.keyword == "conversation") {
        listed(std::move(declaration), Shape::names);
        return;
    } else if (shape->second == Shape::block) {
        block(declaration);
    } else if (shape->second == Shape::signature) {
        declaration.name = name("a name");
        declaration.broken = !line([&] { signature(declaration); });
    } else {
        listed(std::move(declaration), shape->second);
        return;
    }
    base::Hasher hasher;
    for (std::size_t i = first; i < at_; ++i) {
        hasher.add(tokens_[i].text);
    }
    declaration.hash = hasher.finish();
    if (declaration.name.empty()) {
        declaration.name = fmt::format("trigger_{:08x}", declaration.hash >> 32U);
    }
    declarations_.push_back(std::move(declaration));
}

void Parser::heading(Declaration& declaration) {
    declaration.place = peek().place;
    if (at_name() && peek(1).is(":")) {
        declaration.name = take().text;
        take();
        if (!peek().is("on") && !peek().is("every")) {
            fail("'on' or 'every' after a trigger's name");
        }
    }
    if (peek().is("on") || peek().is("every")) {
        declaration.keyword = "trigger";
        return;
    }
    if (accept("remove")) {
        declaration.action = Declaration::Action::remove;
    } else if (accept("change")) {
        declaration.action = Declaration::Action::change;
        if (!peek().is("rule")) {
            fail("'rule' (to change anything else, declare it again)");
        }
    } else if (std::count(grammar_.qualifiers.begin(), grammar_.qualifiers.end(), peek().text) > 0) {
        declaration.qualifier = take().text;
    }
    std::vector<std::string> keywords{"rule", "scene", "conversation"};
    if (declaration.action == Declaration::Action::remove) {
        keywords.emplace_back("trigger");
    }
    for (const auto& entry : grammar_.keywords) {
        keywords.push_back(entry.first);
    }
    if (std::count(keywords.begin(), keywords.end(), peek().text) == 0) {
        if (peek().form != Token::Form::word) {
            fail("a declaration, such as 'rule' or 'fact'");
        }
        keywords.insert(keywords.end(), {"every", "on", "change", "remove"});
        diagnostics_.error(peek().place, fmt::format("'{}' does not begin a declaration{}", peek().text,
                                                     base::did_you_mean(peek().text, keywords)));
        throw Abandon{};
    }
    declaration.keyword = take().text;
}

std::string Parser::scope() {
    std::vector<std::string> known;
    for (const auto& words : grammar_.scopes) {
        std::size_t matched = 0;
        while (matched < words.size() && peek(matched).is(words[matched])) {
            ++matched;
        }
        known.push_back(fmt::format("{}", fmt::join(words, " ")));
        if (matched == words.size()) {
            at_ += matched;
            return known.back();
        }
    }
    fail(fmt::format("what it belongs to ({})", fmt::join(known, ", ")));
}

void Parser::listed(Declaration declaration, Shape shape) {
    std::vector<Declaration> named;
    if (shape == Shape::members) {
        declaration.name = name("a name");
    }
    declaration.broken = !line([&] {
        if (shape == Shape::members) {
            expect("=", "and its members");
        }
        do {
            Declaration member;
            member.place = peek().place;
            member.name = name("a name");
            named.push_back(std::move(member));
        } while (accept(","));
        if (shape == Shape::members) {
            return;
        }
        if (accept(":")) {
            declaration.type = type_name();
        }
        if (accept("=")) {
            // A bracket after a name opens the attributes, not a call.
            declaration.value =
                at_name() ? syntax::Expr{syntax::Expr::Form::name, peek().text, {}, take().place} : expression();
        }
        declaration.attributes = labelled_arguments();
    });
    if (shape == Shape::members) {
        declaration.members = std::move(named);
        declarations_.push_back(std::move(declaration));
        return;
    }
    for (const Declaration& member : named) {
        declaration.name = member.name;
        declaration.place = member.place;
        declarations_.push_back(declaration);
    }
}

void Parser::block(Declaration& declaration) {
    declaration.name = declaration.keyword;
    line([] {});
    while (!peek().is("end") && !at_declaration()) {
        line([&] {
            Declaration member;
            member.place = peek().place;
            member.name = name("a name");
            member.attributes = labelled_arguments();
            declaration.members.push_back(std::move(member));
        });
    }
    close_block(declaration.place, declaration.keyword);
}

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
    if (changing && (peek().is("before") || peek().is("after")) && at_name(1)) {
        step.position = take().text;
        step.anchor = take().text;
        skip_newline();
    }
    if (changing && at_name(1) && accept("remove")) {
        step.verb = "remove";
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
    if (!at_line_end() && (!peek().is("if") || (step.verb != "veto" && step.verb != "note" && line_has("then")))) {
        do {
            step.amounts.push_back(expression());
        } while (accept(","));
    }
    if (peek(1).is("if")) {
        skip_newline();
    }
    if (accept("if")) {
        step.guard = expression();
    }
}

void Parser::trigger(Declaration& declaration) {
    const auto attach = [&](const char* label, syntax::Expr expr) {
        expr.label = label;
        declaration.attributes.push_back(std::move(expr));
    };
    if (accept("on")) {
        const syntax::Place place = peek().place;
        attach("on", {syntax::Expr::Form::name, name("the name of an event or report"), {}, place});
        signature(declaration);
        return;
    }
    take();
    attach("every", expression());
    if (!accept("tick")) {
        expect("ticks", "after the period");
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

void Parser::signature(Declaration& declaration) {
    if (accept("(")) {
        skip_newline();
        while (!accept(")")) {
            syntax::Parameter parameter{"", {}, peek().place};
            parameter.name = name("a parameter's name");
            if (accept(":")) {
                parameter.type = type_name();
            }
            declaration.parameters.push_back(std::move(parameter));
            if (!peek().is(")")) {
                expect(",", "or ')' after a parameter");
            }
        }
    }
    if (accept("->")) {
        declaration.type = type_name();
    }
}

syntax::TypeName Parser::type_name() {
    syntax::TypeName type;
    if (peek(1).is("of") && accept("list")) {
        take();
        type.list = true;
    }
    type.place = peek().place;
    type.name = name("a type, such as 'number'");
    return type;
}

} // namespace entente::lang
