// Rules as they are written, before any name is resolved.
#pragma once

#include "lang/modules.hpp"

#include <entente/expressions.hpp>

#include <algorithm>
#include <map>

namespace entente::lang::syntax {

using base::Place;

using Expr = reading::Expression;

struct TypeName {
    std::string name{}; ///< Empty if it was left out.
    bool list = false;
    Place place{};
};

struct Parameter {
    std::string name;
    TypeName type;
    Place place;
};

/// Where a part of a `change` goes.
struct Position {
    enum class Form { unstated, before, after, removed };

    Form form = Form::unstated;
    std::string anchor{};
    Place place{};
};

struct Step {
    std::string name{}; ///< The label, or the variable of a `let`.
    std::string verb{};
    std::vector<Expr> amounts{};
    std::optional<Expr> guard{};
    std::vector<Expr> details{}; ///< The labelled arguments of its reason.
    Place place{};
    Position position{};
};

/// The verb of the step that a one-line rule becomes when it is changed.
constexpr std::string_view whole_value = "whole value";

struct Statement;

struct Choice {
    std::string name; ///< The key, or the variable of a computed option.
    std::optional<Expr> source;
    std::optional<Expr> shown;
    std::vector<Expr> dims; ///< Conditions, each labelled with its reason.
    std::optional<Expr> score;
    std::vector<Statement> body;
    Place place;
    Position position;
};

struct Statement {
    enum class Form {
        let,
        assign,
        call,
        start,
        drop,
        branch,
        loop,
        repeat,
        leave,
        skip,
        give,
        say,
        ask,
        wait,
        until,
        because,
        reason,
        options, ///< In a `change`: edits to the options of the `ask` with that key.
    };

    Form form = Form::call;
    Place place{};
    std::string name{}; ///< The variable, the assignment's operator, or the key of the line or reason.
    TypeName type{};
    std::vector<Expr> operands{};
    std::vector<Expr> arguments{};
    std::map<std::string, Expr> clauses{};
    std::vector<Statement> body{};
    std::vector<Statement> otherwise{};
    std::vector<Choice> choices{};
    std::string label{};
    Place label_place{};
    Position position{};
};

struct Declaration {
    enum class Action { add, change, extend, remove };

    Action action = Action::add;
    std::string keyword;
    std::vector<std::string> qualifiers; ///< Words before the keyword, such as `secret`.
    std::string scope;
    Place scope_place;
    std::string name;
    Place place;
    int last_line = 0;
    int layer = 0;         ///< That of its file.
    Origin origin;         ///< Whose name it is. A replacement keeps that of what it replaces.
    bool replaces = false; ///< An earlier layer had one of this name.
    bool broken = false;   ///< Its heading has a mistake, so its uses cannot be checked.
    bool has_body = false;
    bool succeeds_by_default = false; ///< A scene that gives true unless it says otherwise.

    TypeName type;
    std::optional<Expr> value;
    std::vector<Expr> attributes; ///< Labelled. A trigger's are `on`, or `every`, `at` and `all`.
    std::vector<Declaration> members;
    std::vector<Parameter> parameters;
    std::vector<Step> steps;
    std::vector<Statement> body;
    std::vector<Statement> finally;
    std::uint64_t hash = 0; ///< Of its tokens, so comments, spacing and labels do not count.

    bool is(std::string_view qualifier) const {
        return std::find(qualifiers.begin(), qualifiers.end(), qualifier) != qualifiers.end();
    }
    Home home() const { return {place, origin, is("private")}; }
    const Expr* attribute(std::string_view label) const {
        for (const Expr& expr : attributes) {
            if (expr.label == label) {
                return &expr;
            }
        }
        return nullptr;
    }
};

/// The declarations that the embedding engine adds to `rule`, `scene`, `on`, `every` and `conversation`.
struct Grammar {
    enum class Shape {
        names,     ///< `keyword a, b: type = value (attribute: value)`
        fields,    ///< The same, after a scope.
        members,   ///< `keyword name = a, b, c`
        signature, ///< `keyword name(parameters) -> type`
        block,     ///< `keyword`, then a name and its attributes on each line, then `end`
        rule,      ///< As `rule`.
        deed,      ///< A signature, guards, statements and `end`.
        item,      ///< A deed, or a signature alone.
        feature,   ///< `keyword name needs a, b`
        upgrade,   ///< `keyword name`, directives, statements and `end`.
    };

    std::map<std::string, Shape, std::less<>> keywords;
    std::vector<std::string> qualifiers;
};

/// `a rule`, `an action`.
inline std::string with_article(const std::string& keyword) {
    return (keyword.find_first_of("aeiou") == 0 ? "an " : "a ") + keyword;
}

} // namespace entente::lang::syntax
