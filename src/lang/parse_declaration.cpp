// Top-level declarations.
#include "base/hash.hpp"
#include "lang/parser.hpp"

#include <fmt/format.h>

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
    Declaration declaration;
    declaration.place = peek().place;
    while (!peek(1).is(":") && std::count(grammar_.qualifiers.begin(), grammar_.qualifiers.end(), peek().text) > 0 &&
           !declaration.is(peek().text)) {
        declaration.qualifiers.push_back(take().text);
    }
    const std::size_t first = at_;
    heading(declaration);
    const auto known = grammar_.keywords.find(declaration.keyword);
    const Shape shape = known != grammar_.keywords.end() ? known->second
                        : declaration.keyword == "rule"  ? Shape::rule
                                                         : Shape::names;
    shape_ = shape;
    const bool is_scene = declaration.keyword == "scene" || declaration.keyword == "trigger";
    const bool changing = declaration.action == Declaration::Action::change;
    if (changing && !is_scene && shape != Shape::rule && shape != Shape::deed && shape != Shape::item) {
        diagnostics_.error(declaration.place,
                           fmt::format("to change {}, declare it again", syntax::with_article(declaration.keyword)));
        throw Abandon{};
    }
    if (shape == Shape::fields) {
        declaration.scope_place = peek().place;
        declaration.scope = scope();
    }
    if (declaration.action == Declaration::Action::remove) {
        declaration.name = name("the name of what to remove");
        end_line();
    } else if (is_scene) {
        scene(declaration);
    } else if (shape == Shape::rule) {
        rule(declaration);
    } else if (shape == Shape::deed || shape == Shape::item) {
        deed(declaration, shape == Shape::deed || changing);
    } else if (shape == Shape::upgrade) {
        upgrade(declaration);
    } else if (shape == Shape::block) {
        block(declaration);
    } else if (shape == Shape::signature || shape == Shape::feature) {
        declaration.name = name("a name");
        declaration.broken = !line([&] {
            if (shape == Shape::signature) {
                signature(declaration);
            } else if (accept("needs")) {
                names(declaration.members);
            }
        });
    } else {
        listed(std::move(declaration), shape);
        return;
    }
    base::Hasher hasher;
    for (std::size_t i = first; i < at_; ++i) {
        if (!is_label_[i]) {
            hasher.add(tokens_[i].text);
        }
    }
    declaration.hash = hasher.finish();
    declaration.last_line = tokens_[at_ - 1].place.line;
    if (declaration.name.empty()) {
        declaration.name = fmt::format("trigger_{:08x}", declaration.hash >> 32U);
    }
    declarations_.push_back(std::move(declaration));
}

void Parser::heading(Declaration& declaration) {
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
    } else if (accept("extend")) {
        declaration.action = Declaration::Action::extend;
        if (!peek().is("enum")) {
            fail("'enum' (to build on a ruleset, write 'extends')");
        }
    }
    const Token& word = peek();
    if (word.is("rule") || word.is("scene") || word.is("conversation") || grammar_.keywords.contains(word.text) ||
        (word.is("trigger") && declaration.action != Declaration::Action::add)) {
        declaration.keyword = take().text;
        return;
    }
    if (word.form != Token::Form::word) {
        fail("a declaration, such as 'rule' or 'fact'");
    }
    const std::string hint = diagnostics_.did_you_mean(word.text, [&] {
        std::vector<std::string> keywords{"rule", "scene", "conversation", "every", "on", "change", "remove"};
        for (const auto& entry : grammar_.keywords) {
            keywords.push_back(entry.first);
        }
        return keywords;
    });
    diagnostics_.error(word.place, fmt::format("'{}' does not begin a declaration{}", word.text, hint));
    throw Abandon{};
}

std::string Parser::scope() {
    if (!at_name() || !(at_name(1) || peek(1).is("in"))) {
        fail("what it belongs to (world, faction, pair, region, holding, unit, knowledge, an entity or an enum, or "
             "two joined by 'in' or 'with')");
    }
    std::string first = take().text;
    if (!peek().is("in") && !(peek().is("with") && at_name(1))) {
        return first;
    }
    take();
    const std::string second = name("the second thing that it belongs to");
    // One spelling for each, since a mod and a save find a field by its scope.
    if (first == "faction" && (second == "faction" || second == "region")) {
        return second == "faction" ? "pair" : "faction in region";
    }
    return first + " with " + second;
}

void Parser::names(std::vector<Declaration>& into) {
    do {
        Declaration member;
        member.place = peek().place;
        member.name = name("a name");
        into.push_back(std::move(member));
    } while (accept(","));
}

void Parser::listed(Declaration declaration, Shape shape) {
    std::vector<Declaration> named;
    if (shape == Shape::members) {
        declaration.name = name("a name");
    }
    std::size_t shared_from = at_;
    declaration.broken = !line([&] {
        if (shape == Shape::members) {
            expect("=", "and its members");
        }
        names(named);
        shared_from = at_;
        if (shape == Shape::members) {
            return;
        }
        if (accept(":")) {
            declaration.type = type_name();
        }
        if (accept("=")) {
            declaration.value = expression();
        }
        declaration.attributes = labelled_arguments();
    });
    declaration.last_line = tokens_[at_ - 1].place.line;
    if (shape == Shape::members) {
        declaration.members = std::move(named);
        declarations_.push_back(std::move(declaration));
        return;
    }
    // Each name gets a copy of what follows the names.
    constexpr std::size_t most_shared_tokens = 200;
    if (named.size() > 1 && !declaration.broken && at_ - shared_from > most_shared_tokens) {
        diagnostics_.error(declaration.place, "this is too long for several names to share; declare each alone");
        return;
    }
    if (declaration.broken) {
        declaration.value.reset();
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

void Parser::signature(Declaration& declaration) {
    constexpr std::size_t most_parameters = 12;
    if (accept("(")) {
        skip_newline();
        while (!accept(")")) {
            syntax::Parameter parameter{"", {}, peek().place};
            if (declaration.parameters.size() == most_parameters) {
                diagnostics_.error(parameter.place, fmt::format("there can be at most {} parameters", most_parameters));
                throw Abandon{};
            }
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
