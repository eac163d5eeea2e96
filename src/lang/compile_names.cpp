// What names, members and calls refer to.
#include "lang/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lang {

Node Compiler::read(int column, std::vector<Node> keys, Place place) {
    Column& declared = program_.columns[static_cast<std::size_t>(column)];
    declared.used = true;
    return {Op::read, declared.type, std::move(keys), column, 0, place};
}

Node Compiler::unknown(const syntax::Expr& expr, const Frame& frame) {
    if (std::string hidden = why_hidden(expr.text, expr.place); !hidden.empty()) {
        return error(expr.place, std::move(hidden));
    }
    for (const char* prefix : {"new ", "act "}) {
        if (expr.form == syntax::Expr::Form::call && program_.symbols.contains(prefix + expr.text)) {
            return error(expr.place, fmt::format("write '{}{}(...)'", prefix, expr.text));
        }
    }
    const auto found = program_.symbols.find(expr.text);
    if (found != program_.symbols.end() && is_keyed(found->second)) {
        return error(expr.place, fmt::format("'{0}' belongs to something; write it as in 'us.{0}'", expr.text));
    }
    if (found != program_.symbols.end() && found->second.form == Symbol::Form::die) {
        return error(expr.place, fmt::format("'{0}' is a die; write 'roll({0})'", expr.text));
    }
    if (program_.symbols.contains("on " + expr.text)) {
        return error(expr.place, fmt::format("'{0}' cannot be called; listen for it with 'on {0}(...)'", expr.text));
    }
    const std::size_t verb = expr.text.starts_with("new ") || expr.text.starts_with("act ") ? 4 : 0;
    const std::string_view prefix = std::string_view(expr.text).substr(0, verb);
    const std::string hint = diagnostics_.did_you_mean(expr.text.substr(verb), [&] {
        std::vector<std::string> names = names_seen(expr.place, [&](std::string_view each, const Symbol& symbol) {
            // The compiler's own names have a space or a slash.
            const bool is_plain =
                symbol.form == Symbol::Form::constant || each.find_first_of(" /") == std::string::npos;
            return verb > 0 ? each.starts_with(prefix) : is_plain && !is_keyed(symbol);
        });
        for (const auto* more : {&frame.names(), &intrinsic_names()}) {
            names.insert(names.begin(), more->begin(), verb > 0 ? more->begin() : more->end());
        }
        return names;
    });
    if (frame.is_formula) { // Rules and built-ins are yet to be declared.
        return error(expr.place,
                     fmt::format("'{}' is not a setting, and only those can stand here{}", expr.text, hint));
    }
    const char* const noun = verb == 0 ? "name" : prefix == "new " ? "entity" : "action";
    return error(expr.place, fmt::format("unknown {} '{}'{}", noun, expr.text.substr(verb), hint));
}

void Compiler::name(Node& into, const syntax::Expr& expr, Frame& frame, Type hint) {
    if (const int slot = frame.find(expr.text); slot >= 0) {
        into = make_local(slot, frame.slots[static_cast<std::size_t>(slot)].type);
        mention(expr, frame.places[static_cast<std::size_t>(slot)]);
        return;
    }
    if (const std::string_view word = expr.text; word == "true" || word == "false" || word == "none") {
        into = word == "none" ? make_constant(none_type, none) : make_constant(bool_type, word == "true" ? 1 : 0);
        return;
    }
    std::vector<const Symbol*> members;
    const Symbol* other = nullptr;
    for (const Symbol* symbol : visible(expr.text, expr.place)) {
        if (symbol->form == Symbol::Form::constant && symbol->type == hint.element()) {
            into = make_constant(symbol->type, symbol->index);
            mention(expr, symbol->home.place);
            return;
        }
        if (symbol->form == Symbol::Form::constant) {
            if (members.empty() || members[0]->home.origin.layer == symbol->home.origin.layer) {
                members.push_back(symbol);
            }
        } else if (other == nullptr && symbol->form != Symbol::Form::die && !is_keyed(*symbol)) {
            const bool is_plain = symbol->form == Symbol::Form::shared ||
                                  (symbol->form == Symbol::Form::column && program_.columns[symbol->at()].keys.empty());
            const bool beats_members = members.empty() || members[0]->home.origin.layer == symbol->home.origin.layer ||
                                       hint == number_type || hint == bool_type;
            other = is_plain && !beats_members ? nullptr : symbol;
        }
    }
    const bool other_is_plain =
        other != nullptr && (other->form == Symbol::Form::shared ||
                             (other->form == Symbol::Form::column && program_.columns[other->at()].keys.empty()));
    if (other_is_plain || (other != nullptr && members.empty())) {
        invoke(into, expr, *other, frame);
    } else if (members.size() > 1) {
        into = error(expr.place, fmt::format("'{0}' could be {1}.{0} or {2}.{0}; write which", expr.text,
                                             program_.name_of(members[0]->type), program_.name_of(members[1]->type)));
    } else if (members.empty()) {
        into = unknown(expr, frame);
    } else {
        into = make_constant(members[0]->type, members[0]->index);
        mention(expr, members[0]->home.place);
    }
}

bool Compiler::enum_member(Node& into, const syntax::Expr& expr, const Frame& frame) {
    const syntax::Expr& before = expr.operands[0];
    if (before.form != syntax::Expr::Form::name || frame.find(before.text) >= 0) {
        return false;
    }
    const std::vector<const Symbol*> types = visible("type " + before.text, before.place);
    if (types.empty() || program_.info(types[0]->type).form != TypeInfo::Form::enumeration) {
        return false;
    }
    const Type type = types[0]->type;
    mention(before, types[0]->home.place);
    for (const Symbol* symbol : visible(expr.text, expr.place)) {
        if (symbol->form == Symbol::Form::constant && symbol->type == type) {
            into = make_constant(type, symbol->index);
            mention(expr, symbol->home.place);
            return true;
        }
    }
    if (std::string hidden = why_hidden(expr.text, expr.place); !hidden.empty()) {
        into = error(expr.place, std::move(hidden));
        return true;
    }
    into = error(expr.place, fmt::format("there is no {} named '{}'{}", before.text, expr.text,
                                         diagnostics_.did_you_mean(expr.text, program_.info(type).members)));
    return true;
}

void Compiler::member(Node& owner, const std::string& name, Place place) {
    if (owner.type == broken_type) {
        return;
    }
    const auto belongs = [&](const Symbol* symbol) {
        return is_keyed(*symbol) &&
               owner.type == (symbol->form == Symbol::Form::column ? program_.columns[symbol->at()].keys[0]
                                                                   : program_.natives[symbol->at()].parameters[0].type);
    };
    const std::vector<const Symbol*> named = visible(name, place);
    const auto found = std::find_if(named.begin(), named.end(), belongs);
    if (found != named.end() && (*found)->form == Symbol::Form::column) {
        program_.columns[(*found)->at()].used = true;
        wrap(owner, Op::read, program_.columns[(*found)->at()].type);
    } else if (found != named.end()) {
        wrap(owner, Op::native, program_.natives[(*found)->at()].result);
    } else if (std::string hidden = why_hidden(name, place); !hidden.empty()) {
        owner = error(place, std::move(hidden));
    } else {
        const std::string hint = diagnostics_.did_you_mean(name, [&] {
            return names_seen(place, [&](std::string_view each, const Symbol& symbol) {
                return belongs(&symbol) && each.find_first_of(" /") == std::string::npos;
            });
        });
        owner = error(place, fmt::format("{} has no '{}'{}", program_.name_of(owner.type), name, hint));
    }
    if (found != named.end()) {
        owner.index = (*found)->index;
        mention(name, place, **found);
    }
}

const Symbol* Compiler::callee_of(const syntax::Expr& expr) const {
    std::vector<const Symbol*> callable = visible(expr.text, expr.place);
    std::erase_if(callable, [&](const Symbol* symbol) {
        return symbol->form == Symbol::Form::constant || symbol->form == Symbol::Form::die || is_keyed(*symbol);
    });
    const auto is_column = [](const Symbol* symbol) { return symbol->form == Symbol::Form::column; };
    const bool is_shared = std::count_if(callable.begin(), callable.end(), is_column) > 1 && is_column(callable[0]);
    return callable.empty() || is_shared ? nullptr : callable[0];
}

void Compiler::field_by_keys(Node& keys, const syntax::Expr& expr, const Frame& frame) {
    std::vector<Type> types;
    for (const Node& key : keys.operands) {
        types.push_back(key.type);
    }
    bool is_field = false;
    for (const Symbol* symbol : visible(expr.text, expr.place)) {
        if (symbol->form == Symbol::Form::column && !is_keyed(*symbol)) {
            is_field = true;
            if (program_.columns[symbol->at()].keys == types) {
                mention(expr, symbol->home.place);
                keys = read(symbol->index, std::move(keys.operands), expr.place);
                return;
            }
        }
    }
    keys =
        is_field ? error(expr.place, fmt::format("no '{}' belongs to these things", expr.text)) : unknown(expr, frame);
}

void Compiler::call(Node& into, const syntax::Expr& expr, Frame& frame) {
    if (intrinsic(into, expr, frame)) {
        return;
    }
    const Symbol* callee = callee_of(expr);
    const std::vector<Type> parameters =
        callee != nullptr ? invoke(into, expr, *callee, frame) : std::vector<Type>(expr.operands.size(), broken_type);
    frame.may_suppose = false;
    into.operands.reserve(parameters.size());
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        // What follows a cell is a value for it.
        const bool follows_cell = i > 0 && into.operands.back().op == Op::cell;
        const Type wanted = follows_cell ? program_.columns[into.operands.back().at()].type : parameters[i];
        typed(into.operands.emplace_back(), expr.operands[i], frame, wanted);
    }
    if (callee == nullptr) {
        field_by_keys(into, expr, frame);
    }
}

std::vector<Type> Compiler::invoke(Node& into, const syntax::Expr& expr, const Symbol& symbol, Frame& frame) {
    const std::size_t at = symbol.at();
    Node node{Op::native, {}, {}, symbol.index, 0, expr.place};
    std::vector<Variable> keys;
    std::span<const Variable> parameters;
    bool usable = true;
    mention(expr, symbol.home.place);
    if (symbol.form == Symbol::Form::shared) {
        node.op = Op::shared;
        node.type = program_.shared[at].type;
        if (!frame.in_scene) {
            error(expr.place, fmt::format("'{}' belongs to a conversation, which a rule cannot see; pass it as an "
                                          "argument",
                                          expr.text));
            return {};
        }
    } else if (symbol.form == Symbol::Form::column) {
        node = read(symbol.index, {}, expr.place);
        for (const Type key : program_.columns[at].keys) {
            keys.push_back({"", key});
        }
        parameters = keys;
    } else if (symbol.form == Symbol::Form::rule) {
        usable = compile_rule(at, expr.place);
        node.op = Op::rule;
        node.type = program_.rules[at].result;
        parameters = program_.rules[at].parameters;
    } else if (symbol.form == Symbol::Form::scene) {
        const Scene& scene = program_.scenes[at];
        usable = !scene.broken;
        node.op = Op::scene;
        node.type = scene.result;
        parameters = {scene.slots.data(), scene.parameter_count};
    } else {
        const Native& native = program_.natives[at];
        usable = !native.broken;
        node.op = native.form == Native::Form::function ? Op::native : Op::verb;
        node.type = native.result;
        parameters = native.parameters;
    }
    if (!usable) {
        return {};
    }
    if ((node.op == Op::verb || node.op == Op::scene) && !frame.may_act && !frame.may_suppose) {
        error(expr.place, fmt::format("'{}' has effects, so only a scene's own statements can call it; rules, "
                                      "aggregates, options and 'wait until' are pure",
                                      expr.text));
        return {};
    }
    std::vector<Type> types;
    types.reserve(parameters.size());
    for (const Variable& parameter : parameters) {
        types.push_back(parameter.type);
    }
    if (types.size() != expr.operands.size()) {
        std::vector<std::string> names;
        for (const Variable& parameter : parameters) {
            names.push_back(parameter.name.empty() ? program_.name_of(parameter.type) : parameter.name);
        }
        error(expr.place,
              fmt::format("'{}' takes {} argument{}{}, but is given {}", expr.text, names.size(),
                          names.size() == 1 ? "" : "s",
                          names.empty() ? "" : fmt::format(" ({})", fmt::join(names, ", ")), expr.operands.size()));
        types.resize(mentions_.is_half_typed ? expr.operands.size() : 0, broken_type);
        return types;
    }
    into = std::move(node);
    return types;
}

} // namespace entente::lang
