// Rules as they are written, before any name is resolved.
#pragma once

#include "base/diagnostics.hpp"

#include <map>

namespace entente::lang::syntax {

using base::Place;

struct Expr {
    /// `broken` stands where a mistake has been reported already.
    enum class Form { broken, number, name, call, member, unary, binary, conditional, list, aggregate };

    Form form = Form::broken;
    std::string text{}; ///< The name, operator or kind of aggregate.
    std::vector<Expr> operands{};
    Place place{};
    double number = 0;
    std::string variable{}; ///< What an aggregate calls each element.
    std::string label{};    ///< The name of the argument or clause that this is.
};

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

struct Step {
    std::string name; ///< The label, or the variable of a `let`.
    std::string verb;
    std::vector<Expr> amounts;
    std::optional<Expr> guard;
    std::vector<Expr> details; ///< The labelled arguments of its reason.
    Place place;
    std::string position; ///< In a `change`: `before` or `after` the anchor.
    std::string anchor;
};

struct Statement;

struct Choice {
    std::string name; ///< The key, or the variable of a computed option.
    std::optional<Expr> source;
    std::optional<Expr> shown;
    std::vector<Expr> dims; ///< Conditions, each labelled with its reason.
    std::optional<Expr> score;
    std::vector<Statement> body;
    Place place;
};

struct Statement {
    enum class Form {
        let,
        assign,
        call,
        start,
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
        because
    };

    Form form = Form::call;
    Place place{};
    std::string name{}; ///< The variable, the assignment's operator, or the line's key.
    TypeName type{};
    std::vector<Expr> operands{};
    std::vector<Expr> arguments{};
    std::map<std::string, Expr> clauses{};
    std::vector<Statement> body{};
    std::vector<Statement> otherwise{};
    std::vector<Choice> choices{};
};

struct Declaration {
    enum class Action { add, change, remove };

    Action action = Action::add;
    std::string keyword;
    std::string qualifier; ///< A word before the keyword, such as `secret`.
    std::string scope;
    std::string name;
    Place place;
    int layer = 0;
    bool replaces = false; ///< An earlier layer had one of this name.
    bool broken = false;   ///< Its heading has a mistake, so its uses cannot be checked.

    TypeName type;
    std::optional<Expr> value;
    std::vector<Expr> attributes; ///< Labelled. A trigger's are `on`, or `every`, `at` and `all`.
    std::vector<Declaration> members;
    std::vector<Parameter> parameters;
    std::vector<Step> steps;
    std::vector<Statement> body;
    std::uint64_t hash = 0; ///< Of its tokens, so comments and spacing do not count.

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
    };

    std::map<std::string, Shape, std::less<>> keywords;
    std::vector<std::string> qualifiers;
    std::vector<std::vector<std::string>> scopes; ///< Each as its words; a longer one before its prefix.
};

} // namespace entente::lang::syntax
