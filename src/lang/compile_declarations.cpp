// Types and first values, frames of variables, and the order in which things are compiled.
#include "lang/compiler.hpp"
#include "lang/operations.hpp"
#include "lang/scene_compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lang {
namespace {

template <class Visit> void each_name(const syntax::Expr& expr, Visit& visit) {
    if (expr.form == syntax::Expr::Form::name || expr.form == syntax::Expr::Form::call) {
        visit(expr);
    }
    for (const syntax::Expr& operand : expr.operands) {
        each_name(operand, visit);
    }
}

void list_reads(const Node& node, std::vector<std::size_t>& columns) {
    if (node.op == Op::read) {
        columns.push_back(node.at());
    }
    for (const Node& operand : node.operands) {
        list_reads(operand, columns);
    }
}

bool has_mistake(const Node& node) {
    return node.type == broken_type || std::any_of(node.operands.begin(), node.operands.end(), has_mistake);
}

/// Each after those that it needs, where no cycle prevents that. It does not recurse, since a chain can be long.
std::vector<std::size_t> needed_first(const std::vector<std::vector<std::size_t>>& needs) {
    std::vector<std::size_t> order;
    std::vector<bool> seen(needs.size());
    std::vector<std::pair<std::size_t, std::size_t>> path;
    for (std::size_t root = 0; root < needs.size(); ++root) {
        for (std::size_t next = root; !seen[next] || !path.empty();) {
            if (!seen[next]) {
                seen[next] = true;
                path.emplace_back(next, 0);
            } else if (auto& [at, visited] = path.back(); visited < needs[at].size()) {
                next = needs[at][visited++];
            } else {
                order.push_back(at);
                path.pop_back();
            }
        }
    }
    return order;
}

} // namespace

Node make_constant(Type type, double value, Place place) {
    return {Op::constant, type, {}, 0, value, place};
}

Node make_local(int slot, Type type, Place place) {
    return {Op::local, type, {}, slot, 0, place};
}

Node make_operation(Op op, Type type, Place place, Node first) {
    Node node{op, type, {}, 0, 0, place};
    node.operands.push_back(std::move(first));
    return node;
}

Node make_operation(Op op, Type type, Place place, Node first, Node second) {
    Node node = make_operation(op, type, place, std::move(first));
    node.operands.push_back(std::move(second));
    return node;
}

void wrap(Node& node, Op op, Type type) {
    const Place place = node.place;
    node = make_operation(op, type, place, std::move(node));
}

int Compiler::Frame::add(const std::string& name, Type type, Place place) {
    const auto slot = static_cast<int>(slots.size());
    slots.push_back({name.empty() || by_name_.contains(name) ? fmt::format("{}#{}", name, slot) : name, type});
    places.push_back(place);
    if (!name.empty()) {
        visible_.push_back(name);
        by_name_[name].push_back(slot);
    }
    return slot;
}

int Compiler::Frame::find(const std::string& name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() || found->second.empty() ? -1 : found->second.back();
}

void Compiler::Frame::release(std::size_t mark) {
    for (; visible_.size() > mark; visible_.pop_back()) {
        by_name_[visible_.back()].pop_back();
    }
}

int Compiler::declare_variable(Frame& frame, const std::string& name, Type type, Place place) {
    const auto is_shared = [&](const Symbol* symbol) {
        return symbol->form == Symbol::Form::shared && symbol->home.origin.layer <= modules_.origin_of(place).layer;
    };
    const std::vector<const Symbol*> outer = frame.in_scene ? visible(name, place) : std::vector<const Symbol*>{};
    if (frame.find(name) >= 0 || std::any_of(outer.begin(), outer.end(), is_shared)) {
        diagnostics_.error(place, fmt::format("there is already a variable named '{}' here", name));
    }
    if (mentions_.are_kept) {
        mentions_.note(name, place, place, Mention::Role::variable, program_.name_of(type));
    }
    return frame.add(name, type, place);
}

void Compiler::close(const Frame& frame) {
    for (const std::size_t aggregate : frame.aggregates) {
        program_.aggregates[aggregate].frame_size = static_cast<int>(frame.slots.size());
    }
}

Type Compiler::resolve(const syntax::TypeName& name, Type if_left_out) {
    if (name.name.empty()) {
        return if_left_out;
    }
    const std::vector<const Symbol*> found = visible("type " + name.name, name.place);
    if (found.empty()) {
        const std::string hidden = why_hidden("type " + name.name, name.place);
        const std::string hint = diagnostics_.did_you_mean(name.name, [&] {
            return names_seen(name.place,
                              [](auto /*any*/, const Symbol& each) { return each.form == Symbol::Form::type; });
        });
        return error(name.place, hidden.empty() ? fmt::format("unknown type '{}'{}", name.name, hint) : hidden).type;
    }
    mention(name.name, name.place, *found[0]);
    if (name.list && found[0]->type.list) {
        return error(name.place, "a list cannot hold lists").type;
    }
    return name.list ? found[0]->type.as_list() : found[0]->type;
}

std::vector<Variable> Compiler::resolve(const std::vector<syntax::Parameter>& parameters) {
    std::vector<Variable> out;
    for (const syntax::Parameter& parameter : parameters) {
        if (std::any_of(out.begin(), out.end(), [&](const Variable& v) { return v.name == parameter.name; })) {
            diagnostics_.error(parameter.place, fmt::format("two parameters are named '{}'", parameter.name));
        }
        out.push_back({parameter.name, resolve(parameter.type, program_.actor)});
    }
    return out;
}

Node Compiler::formula(const syntax::Expr& expr, Type wanted) {
    Frame frame;
    frame.is_formula = true;
    Node node = typed(expr, frame, wanted);
    if (has_mistake(node)) {
        return {};
    }
    if (!is_formula(program_, node)) {
        return error(expr.place, "this must be a plain value, such as 10 or true, or arithmetic on settings");
    }
    return node;
}

void Compiler::settle_formulas() {
    std::vector<Column>& columns = program_.columns;
    std::vector<std::vector<std::size_t>> reads(columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].formula) {
            list_reads(*columns[column].formula, reads[column]);
        }
    }
    std::vector<bool> is_settled(columns.size());
    for (const std::size_t at : needed_first(reads)) {
        Column& column = columns[at];
        if (std::any_of(reads[at].begin(), reads[at].end(), [&](std::size_t read) { return !is_settled[read]; })) {
            error(column.formula->place, fmt::format("'{}' is computed from itself", column.name));
        } else if (column.formula) {
            column.initial = work_out(*column.formula, [&](std::size_t read) { return columns[read].initial; });
            program_.formulas.push_back(at);
        }
        is_settled[at] = true;
    }
}

Node Compiler::constant(const syntax::Expr& expr, Type wanted) {
    Frame frame;
    Node node = typed(expr, frame, wanted);
    if (node.op != Op::constant) {
        return error(expr.place, "this must be a plain value, such as 10, true or an enum member");
    }
    return node;
}

Node Compiler::initial_value(const syntax::Declaration& declaration) {
    const Type stated = resolve(declaration.type, declaration.value ? broken_type : number_type);
    if (declaration.broken) {
        return {};
    }
    if (program_.on_heap(stated)) {
        return error(declaration.type.place, "only a number, bool, enum member or thing can be stored");
    }
    if (!declaration.value) {
        const TypeInfo& info = program_.info(stated);
        const bool no_first = info.form == TypeInfo::Form::reference ||
                              (info.form == TypeInfo::Form::enumeration && info.members.empty());
        return make_constant(stated, no_first ? none : 0);
    }
    Node node = constant(*declaration.value, stated);
    if (node.type == none_type) {
        node.type = number_type;
    }
    return node;
}

int Compiler::declare_logic(const syntax::Declaration& declaration) {
    Symbol symbol{Symbol::Form::rule, 0, {}, declaration.home()};
    if (declaration.keyword == "rule") {
        symbol.index = static_cast<int>(program_.rules.size());
        Rule& rule = program_.rules.emplace_back();
        rule.name = declaration.name;
        rule.parameters = resolve(declaration.parameters);
        rule.place = declaration.place;
        rule_sources_.push_back(&declaration);
        rule_progress_.push_back(Progress::waiting);
    } else if (declaration.keyword == "scene" || declaration.keyword == "trigger") {
        Scene scene;
        scene.name = declaration.name;
        scene.slots = resolve(declaration.parameters);
        scene.parameter_count = scene.slots.size();
        scene.hash = declaration.hash;
        scene.place = declaration.place;
        scene.broken = declaration.broken;
        if (!declaration.finally.empty()) {
            scene.finally = static_cast<int>(program_.scenes.size());
            Scene& last = program_.scenes.emplace_back(scene);
            last.name += " finally";
            last.finally = -1;
            scene_sources_.push_back(nullptr);
            add_symbol(declaration.name + " finally", {Symbol::Form::scene, scene.finally, {}, symbol.home});
        }
        scene.result = resolve(declaration.type, none_type);
        symbol.form = Symbol::Form::scene;
        symbol.index = static_cast<int>(program_.scenes.size());
        program_.scenes.push_back(std::move(scene));
        scene_sources_.push_back(&declaration);
    } else if (declaration.keyword == "conversation") {
        const Node value = initial_value(declaration);
        symbol.form = Symbol::Form::shared;
        symbol.index = static_cast<int>(program_.shared.size());
        program_.shared.push_back({declaration.name, value.type, value.number});
    } else {
        return -1;
    }
    add_symbol(declaration.name, symbol);
    return symbol.index;
}

/// A call needs its callee's type. In this order that is seldom still to be compiled, so the stack stays shallow.
std::vector<std::size_t> Compiler::rules_callees_first() const {
    std::vector<std::vector<std::size_t>> callees;
    auto note = [&](const syntax::Expr& name) {
        for (auto [it, last] = program_.symbols.equal_range(name.text); it != last; ++it) {
            if (it->second.form == Symbol::Form::rule &&
                program_.rules[it->second.at()].parameters.size() == name.operands.size()) {
                callees.back().push_back(it->second.at());
            }
        }
    };
    const auto note_all = [&](std::span<const syntax::Expr> exprs) {
        for (const syntax::Expr& expr : exprs) {
            each_name(expr, note);
        }
    };
    for (const syntax::Declaration* rule : rule_sources_) {
        callees.emplace_back();
        if (rule->value) {
            each_name(*rule->value, note);
        }
        for (const syntax::Step& step : rule->steps) {
            note_all(step.amounts);
            note_all(step.details);
            if (step.guard) {
                each_name(*step.guard, note);
            }
        }
    }
    return needed_first(callees);
}

void Compiler::compile() {
    for (const std::size_t rule : rules_callees_first()) {
        compile_rule(rule, {});
    }
    // Triggers first: their parameters take their types from what they listen for.
    for (const bool triggers : {true, false}) {
        for (std::size_t scene = 0; scene < program_.scenes.size(); ++scene) {
            const syntax::Declaration* source = scene_sources_[scene];
            if (source != nullptr && !source->broken && (source->keyword == "trigger") == triggers) {
                SceneCompiler(*this, scene).compile(*source);
            }
        }
    }
    program_.files = diagnostics_.paths();
}

} // namespace entente::lang
