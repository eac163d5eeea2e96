// What names, members and calls refer to.
#include "lang/compiler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lang {
namespace {

struct MathFunction {
    Op op;
    std::size_t fewest;
    std::size_t most;
};

const std::map<std::string, MathFunction>& math_functions() {
    static const std::map<std::string, MathFunction> functions{
        {"abs", {Op::absolute, 1, 1}}, {"floor", {Op::floor, 1, 1}},      {"ceil", {Op::ceil, 1, 1}},
        {"round", {Op::round, 1, 1}},  {"sqrt", {Op::square_root, 1, 1}}, {"min", {Op::min, 2, 16}},
        {"max", {Op::max, 2, 16}},     {"clamp", {Op::max, 3, 3}},
    };
    return functions;
}

std::string count_mistake(const syntax::Expr& call, const std::string& wanted) {
    return fmt::format("'{}' takes {}, but is given {}", call.text, wanted, call.operands.size());
}

std::string arguments_phrase(std::size_t count) {
    return fmt::format("{} argument{}", count, count == 1 ? "" : "s");
}

} // namespace

const std::vector<std::string>& intrinsic_names() {
    static const std::vector<std::string> names{"abs",    "floor", "ceil",      "round", "sqrt", "min",
                                                "max",    "clamp", "one_if",    "size",  "roll", "reversed",
                                                "values", "true",  "supposing", "false", "none", "leading"};
    return names;
}

Node Compiler::read(int column, std::vector<Node> keys, Place place) {
    Column& declared = program_.columns[static_cast<std::size_t>(column)];
    declared.used = true;
    return {Op::read, declared.type, std::move(keys), column, 0, place};
}

Node Compiler::unknown(const syntax::Expr& expr, const Frame& frame) {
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
    std::vector<std::string> names = intrinsic_names();
    for (const Frame::Visible& variable : frame.visible) {
        names.push_back(variable.name);
    }
    for (const auto& [name, symbol] : program_.symbols) {
        if (!is_keyed(symbol)) {
            names.push_back(name);
        }
    }
    return error(expr.place, fmt::format("unknown name '{}'{}", expr.text, base::did_you_mean(expr.text, names)));
}

Node Compiler::name(const syntax::Expr& expr, Frame& frame, Type hint) {
    if (const int slot = frame.find(expr.text); slot >= 0) {
        return make_local(slot, frame.slots[static_cast<std::size_t>(slot)].type);
    }
    if (expr.text == "true" || expr.text == "false") {
        return make_constant(bool_type, expr.text == "true" ? 1 : 0);
    }
    if (expr.text == "none") {
        return make_constant(none_type, none);
    }
    std::vector<const Symbol*> members;
    const Symbol* other = nullptr;
    const auto [first, last] = program_.symbols.equal_range(expr.text);
    for (auto it = first; it != last; ++it) {
        const Symbol& symbol = it->second;
        if (symbol.form == Symbol::Form::constant && symbol.type == hint.element()) {
            return make_constant(symbol.type, symbol.index);
        }
        if (symbol.form == Symbol::Form::constant) {
            members.push_back(&symbol);
        } else if (symbol.form != Symbol::Form::die && !is_keyed(symbol)) {
            other = &symbol;
        }
    }
    const bool other_is_plain =
        other != nullptr && (other->form == Symbol::Form::shared ||
                             (other->form == Symbol::Form::column &&
                              program_.columns[static_cast<std::size_t>(other->index)].keys.empty()));
    if (other_is_plain || (other != nullptr && members.empty())) {
        return invoke(expr, *other, frame);
    }
    if (members.size() > 1) {
        return error(expr.place, fmt::format("'{0}' could be {1}.{0} or {2}.{0}; write which", expr.text,
                                             program_.name_of(members[0]->type), program_.name_of(members[1]->type)));
    }
    return members.empty() ? unknown(expr, frame) : make_constant(members[0]->type, members[0]->index);
}

Node Compiler::member(const syntax::Expr& expr, Frame& frame) {
    const syntax::Expr& before = expr.operands[0];
    const auto named = program_.type_names.find(before.text);
    if (before.form == syntax::Expr::Form::name && frame.find(before.text) < 0 && named != program_.type_names.end() &&
        program_.info(named->second).form == TypeInfo::Form::enumeration) {
        const auto& members = program_.info(named->second).members;
        const auto found = std::find(members.begin(), members.end(), expr.text);
        if (found == members.end()) {
            return error(expr.place, fmt::format("there is no {} named '{}'{}", before.text, expr.text,
                                                 base::did_you_mean(expr.text, members)));
        }
        return make_constant(named->second, static_cast<double>(found - members.begin()));
    }
    Node owner = expression(before, frame);
    if (owner.type == broken_type) {
        return owner;
    }
    const auto belongs = [&](const Symbol& symbol) {
        const auto at = static_cast<std::size_t>(symbol.index);
        return is_keyed(symbol) &&
               owner.type == (symbol.form == Symbol::Form::column ? program_.columns[at].keys[0]
                                                                  : program_.natives[at].parameters[0].type);
    };
    const auto [first, last] = program_.symbols.equal_range(expr.text);
    const auto found = std::find_if(first, last, [&](const auto& entry) { return belongs(entry.second); });
    if (found == last) {
        std::vector<std::string> names;
        for (const auto& [name, symbol] : program_.symbols) {
            if (belongs(symbol)) {
                names.push_back(name);
            }
        }
        return error(expr.place, fmt::format("{} has no '{}'{}", program_.name_of(owner.type), expr.text,
                                             base::did_you_mean(expr.text, names)));
    }
    const int index = found->second.index;
    if (found->second.form == Symbol::Form::column) {
        return read(index, {std::move(owner)}, expr.place);
    }
    return {Op::native, program_.natives[static_cast<std::size_t>(index)].result, {std::move(owner)}, index};
}

Node Compiler::call(const syntax::Expr& expr, Frame& frame) {
    if (std::optional<Node> node = intrinsic(expr, frame)) {
        return std::move(*node);
    }
    std::vector<const Symbol*> candidates;
    const auto [first, last] = program_.symbols.equal_range(expr.text);
    for (auto it = first; it != last; ++it) {
        const Symbol& symbol = it->second;
        if (symbol.form != Symbol::Form::constant && symbol.form != Symbol::Form::die && !is_keyed(symbol)) {
            candidates.push_back(&symbol);
        }
    }
    if (candidates.size() == 1) {
        return invoke(expr, *candidates[0], frame);
    }
    // Only columns share a name, and their keys tell them apart.
    std::vector<Node> keys;
    std::vector<Type> types;
    for (const syntax::Expr& operand : expr.operands) {
        keys.push_back(expression(operand, frame));
        types.push_back(keys.back().type);
    }
    for (const Symbol* symbol : candidates) {
        if (program_.columns[static_cast<std::size_t>(symbol->index)].keys == types) {
            return read(symbol->index, std::move(keys), expr.place);
        }
    }
    return candidates.empty() ? unknown(expr, frame)
                              : error(expr.place, fmt::format("no '{}' belongs to these things", expr.text));
}

Node Compiler::invoke(const syntax::Expr& expr, const Symbol& symbol, Frame& frame) {
    const auto at = static_cast<std::size_t>(symbol.index);
    Node node{Op::native, {}, {}, symbol.index};
    std::vector<Variable> parameters;
    bool usable = true;
    if (symbol.form == Symbol::Form::shared) {
        node.op = Op::shared;
        node.type = program_.shared[at].type;
        if (!frame.in_scene) {
            return error(expr.place, fmt::format("'{}' belongs to a conversation, which a rule cannot see; pass it "
                                                 "as an argument",
                                                 expr.text));
        }
    } else if (symbol.form == Symbol::Form::column) {
        node = read(symbol.index, {}, expr.place);
        for (const Type key : program_.columns[at].keys) {
            parameters.push_back({program_.name_of(key), key});
        }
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
        parameters.assign(scene.slots.begin(),
                          scene.slots.begin() + static_cast<std::ptrdiff_t>(scene.parameter_count));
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
    if ((node.op == Op::verb || node.op == Op::scene) && !frame.may_act) {
        return error(expr.place, fmt::format("'{}' has effects, so only a scene's own statements can call it; rules, "
                                             "aggregates, options and 'wait until' are pure",
                                             expr.text));
    }
    if (parameters.size() != expr.operands.size()) {
        std::vector<std::string> names;
        names.reserve(parameters.size());
        for (const Variable& parameter : parameters) {
            names.push_back(parameter.name);
        }
        return error(expr.place,
                     count_mistake(expr, arguments_phrase(names.size()) +
                                             (names.empty() ? "" : fmt::format(" ({})", fmt::join(names, ", ")))));
    }
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        node.operands.push_back(typed(expr.operands[i], frame, parameters[i].type));
    }
    return node;
}

Node Compiler::roll(const syntax::Expr& expr, Frame& frame) {
    if (expr.operands.empty() || expr.operands[0].form != syntax::Expr::Form::name) {
        return error(expr.place, "'roll' takes the name of a die, and then what it is rolled for");
    }
    const std::string& die = expr.operands[0].text;
    Node node{Op::roll, number_type, {}, program_.find(die, Symbol::Form::die)};
    if (node.index < 0) {
        const std::string advice = base::did_you_mean(die, program_.names_of(Symbol::Form::die));
        return error(expr.operands[0].place,
                     fmt::format("unknown die '{}'{}", die, advice.empty() ? "; declare it with 'dice'" : advice));
    }
    node.number = frame.in_scene ? ++frame.rolls : 0;
    for (std::size_t i = 1; i < expr.operands.size(); ++i) {
        node.operands.push_back(expression(expr.operands[i], frame));
        if (program_.on_heap(node.operands.back().type)) {
            return error(expr.operands[i].place, "a die is rolled for numbers, enum members and things");
        }
    }
    return node;
}

std::optional<Node> Compiler::intrinsic(const syntax::Expr& expr, Frame& frame) {
    const std::string& word = expr.text;
    const auto& operands = expr.operands;
    if (word == "roll") {
        return roll(expr, frame);
    }
    if (const auto found = math_functions().find(word); found != math_functions().end()) {
        const auto [op, fewest, most] = found->second;
        if (operands.size() < fewest || operands.size() > most) {
            return error(expr.place, count_mistake(expr, (fewest == most ? "" : fmt::format("{} to ", fewest)) +
                                                             arguments_phrase(most)));
        }
        Node node = typed(operands[0], frame, number_type);
        for (std::size_t i = 1; i < operands.size(); ++i) {
            node = make_operation(word == "clamp" && i == 2 ? Op::min : op, number_type, expr.place, std::move(node),
                                  typed(operands[i], frame, number_type));
        }
        return most == 1 ? make_operation(op, number_type, expr.place, std::move(node)) : node;
    }
    if (word != "one_if" && word != "size" && word != "reversed" && word != "values" && word != "supposing" &&
        word != "leading") {
        return std::nullopt;
    }
    const std::size_t wanted = word == "supposing" || word == "leading" ? 2 : 1;
    if (operands.size() != wanted) {
        return error(expr.place, count_mistake(expr, arguments_phrase(wanted)));
    }
    if (word == "one_if") {
        return make_operation(Op::truth, number_type, expr.place, condition(operands[0], frame));
    }
    if (word == "supposing") {
        const bool could_act = std::exchange(frame.may_act, false);
        Node node = make_operation(Op::supposing, {}, expr.place, typed(operands[0], frame, program_.change));
        node.operands.push_back(expression(operands[1], frame));
        node.type = node.operands[1].type;
        frame.may_act = could_act;
        return node;
    }
    if (word == "values") {
        const Type type = resolve({operands[0].text.empty() ? "?" : operands[0].text, false, operands[0].place}, {});
        if (program_.info(type).form != TypeInfo::Form::enumeration && type != broken_type) {
            return error(expr.place, "'values' takes the name of an enum");
        }
        Node node{Op::list, type.as_list()};
        for (std::size_t i = 0; i < program_.info(type).members.size(); ++i) {
            node.operands.push_back(make_constant(type, static_cast<double>(i)));
        }
        return node;
    }
    Node items = collection(operands[0], frame);
    const Type type = word == "size" ? number_type : items.type;
    if (word == "leading") {
        return make_operation(Op::leading, type, expr.place, std::move(items), typed(operands[1], frame, number_type));
    }
    return make_operation(word == "size" ? Op::size : Op::reversed, type, expr.place, std::move(items));
}

} // namespace entente::lang
