// The symbol table, and the order in which things are compiled.
#include "base/hash.hpp"
#include "lang/compiler.hpp"
#include "lang/scene_compiler.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::lang {
namespace {

constexpr std::size_t most_parameters = 12;

template <class T> int append(std::vector<T>& items, T item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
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

int Compiler::Frame::add(const std::string& name, Type type) {
    const bool taken =
        name.empty() || std::any_of(slots.begin(), slots.end(), [&](const Variable& v) { return v.name == name; });
    const int slot = append(slots, {taken ? fmt::format("{}#{}", name, slots.size()) : name, type});
    if (!name.empty()) {
        visible.push_back({name, slot});
    }
    return slot;
}

int Compiler::Frame::find(std::string_view name) const {
    const auto found = std::find_if(visible.rbegin(), visible.rend(), [&](const Visible& v) { return v.name == name; });
    return found == visible.rend() ? -1 : found->slot;
}

int Compiler::declare_variable(Frame& frame, const std::string& name, Type type, Place place) {
    if (frame.find(name) >= 0 || (frame.in_scene && program_.find(name, Symbol::Form::shared) >= 0)) {
        diagnostics_.error(place, fmt::format("there is already a variable named '{}' here", name));
    }
    return frame.add(name, type);
}

/// A keyed symbol is written after a dot, so it competes only with others of the same owner.
bool Compiler::is_keyed(const Symbol& symbol) const {
    const auto at = static_cast<std::size_t>(symbol.index);
    return (symbol.form == Symbol::Form::column && program_.columns[at].keys.size() == 1) ||
           (symbol.form == Symbol::Form::native && program_.natives[at].form == Native::Form::member);
}

void Compiler::add_symbol(const std::string& name, Symbol symbol) {
    const auto keys = [&](const Symbol& each) {
        return each.form == Symbol::Form::column ? program_.columns[static_cast<std::size_t>(each.index)].keys
                                                 : std::vector<Type>{};
    };
    const auto clashes = [&](const Symbol& other) {
        if (symbol.form == Symbol::Form::constant || other.form == Symbol::Form::constant) {
            return symbol.form == other.form && symbol.type == other.type;
        }
        if (symbol.form == Symbol::Form::die || other.form == Symbol::Form::die) {
            return symbol.form == other.form;
        }
        if (symbol.form == Symbol::Form::column && other.form == Symbol::Form::column) {
            return keys(symbol) == keys(other);
        }
        return !is_keyed(symbol) && !is_keyed(other);
    };
    const auto [first, last] = program_.symbols.equal_range(name);
    const auto clash = std::find_if(first, last, [&](const auto& entry) { return clashes(entry.second); });
    const auto& intrinsics = intrinsic_names();
    if (clash != last) {
        // The later file is the one that its author can mend.
        const auto [earlier, later] = std::minmax(clash->second.place, symbol.place,
                                                  [](const Place& a, const Place& b) { return a.file < b.file; });
        diagnostics_.error(later, earlier.file < 0 ? fmt::format("the name '{}' is taken", name)
                                                   : fmt::format("the name '{}' is taken, at {}:{}", name,
                                                                 diagnostics_.path(earlier.file), earlier.line));
    } else if (symbol.form != Symbol::Form::constant && !is_keyed(symbol) &&
               std::count(intrinsics.begin(), intrinsics.end(), name) > 0) {
        diagnostics_.error(symbol.place, fmt::format("'{}' is a word of the language; choose another name", name));
    } else {
        program_.symbols.emplace(name, symbol);
    }
}

Type Compiler::add_type(const std::string& name, TypeInfo::Form form, Place place) {
    const Type type{append(program_.types, {name, form})};
    if (!program_.type_names.emplace(name, type).second) {
        diagnostics_.error(place, fmt::format("there is already a type named '{}'", name));
    }
    return type;
}

int Compiler::add_member(Type enumeration, const std::string& name, Place place) {
    const int index = append(program_.types[static_cast<std::size_t>(enumeration.base)].members, name);
    add_symbol(name, {Symbol::Form::constant, index, enumeration, place});
    return index;
}

int Compiler::add_column(Column column, Place place) {
    const int index = append(program_.columns, std::move(column));
    add_symbol(program_.columns.back().name, {Symbol::Form::column, index, {}, place});
    return index;
}

int Compiler::add_native(Native native, Place place) {
    const int index = append(program_.natives, std::move(native));
    const Native& added = program_.natives.back();
    if (added.form != Native::Form::signal) {
        add_symbol(added.name, {Symbol::Form::native, index, {}, place});
    }
    // What is only listened for leaves its plain name free.
    if (added.form >= Native::Form::signal) {
        add_symbol("on " + added.name, {Symbol::Form::native, index, {}, place});
    }
    return index;
}

void Compiler::add_die(const std::string& name, double faces, Place place) {
    add_symbol(name, {Symbol::Form::die, append(program_.dice, {name, faces, base::hash_of(name)}), {}, place});
}

Type Compiler::resolve(const syntax::TypeName& name, Type if_left_out) {
    if (name.name.empty()) {
        return if_left_out;
    }
    const auto found = program_.type_names.find(name.name);
    if (found == program_.type_names.end()) {
        std::vector<std::string> names;
        for (const auto& entry : program_.type_names) {
            names.push_back(entry.first);
        }
        return error(name.place, fmt::format("unknown type '{}'{}", name.name, base::did_you_mean(name.name, names)))
            .type;
    }
    if (name.list && found->second.list) {
        return error(name.place, "a list cannot hold lists").type;
    }
    return name.list ? found->second.as_list() : found->second;
}

std::vector<Variable> Compiler::resolve(const std::vector<syntax::Parameter>& parameters) {
    std::vector<Variable> out;
    for (const syntax::Parameter& parameter : parameters) {
        if (std::any_of(out.begin(), out.end(), [&](const Variable& v) { return v.name == parameter.name; })) {
            diagnostics_.error(parameter.place, fmt::format("two parameters are named '{}'", parameter.name));
        }
        if (out.size() == most_parameters) {
            diagnostics_.error(parameter.place, fmt::format("there can be at most {} parameters", most_parameters));
        }
        out.push_back({parameter.name, resolve(parameter.type, program_.actor)});
    }
    return out;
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

void Compiler::declare_logic(const syntax::Declaration& declaration) {
    Symbol symbol{Symbol::Form::rule, 0, {}, declaration.place};
    if (declaration.keyword == "rule") {
        Rule rule;
        rule.name = declaration.name;
        rule.parameters = resolve(declaration.parameters);
        rule.place = declaration.place;
        symbol.index = append(program_.rules, std::move(rule));
        rule_sources_.push_back(&declaration);
        rule_progress_.push_back(Progress::waiting);
    } else if (declaration.keyword == "scene" || declaration.keyword == "trigger") {
        Scene scene;
        scene.name = declaration.name;
        scene.slots = resolve(declaration.parameters);
        scene.parameter_count = scene.slots.size();
        scene.result = resolve(declaration.type, none_type);
        scene.hash = declaration.hash;
        scene.place = declaration.place;
        scene.broken = declaration.broken;
        symbol.form = Symbol::Form::scene;
        symbol.index = append(program_.scenes, std::move(scene));
        scene_sources_.push_back(&declaration);
    } else if (declaration.keyword == "conversation") {
        const Node value = initial_value(declaration);
        symbol.form = Symbol::Form::shared;
        symbol.index = append(program_.shared, {declaration.name, value.type, value.number});
    } else {
        return;
    }
    add_symbol(declaration.name, symbol);
}

void Compiler::compile(const std::vector<syntax::Declaration>& declarations) {
    for (const syntax::Declaration& declaration : declarations) {
        declare_logic(declaration);
    }
    for (std::size_t rule = 0; rule < program_.rules.size(); ++rule) {
        compile_rule(rule, {});
    }
    // Triggers first: their parameters take their types from what they listen for.
    for (const bool triggers : {true, false}) {
        for (std::size_t scene = 0; scene < program_.scenes.size(); ++scene) {
            if (!scene_sources_[scene]->broken && (scene_sources_[scene]->keyword == "trigger") == triggers) {
                SceneCompiler(*this, scene).compile(*scene_sources_[scene]);
            }
        }
    }
    program_.files = diagnostics_.paths();
    if (!diagnostics_.failed()) {
        compile_blocks(program_);
    }
}

} // namespace entente::lang
