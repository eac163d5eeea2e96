// The table of names. Layers may each have their own of one name, and each then sees the nearest.
#include "base/hash.hpp"
#include "lang/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace entente::lang {
namespace {

template <class T> int append(std::vector<T>& items, T item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
}

/// The table has what follows one of these words under both, so that it competes with nothing else.
std::string_view as_written(std::string_view name) {
    static constexpr std::array<std::string_view, 4> prefixes{"type ", "on ", "new ", "act "};
    for (const std::string_view prefix : prefixes) {
        if (name.starts_with(prefix)) {
            return name.substr(prefix.size());
        }
    }
    return name;
}

} // namespace

Compiler::Compiler(Program& program, const Modules& modules, base::Diagnostics& diagnostics, Mentions& mentions)
    : program_(program), modules_(modules), diagnostics_(diagnostics), mentions_(mentions) {
    add_alias("number", number_type);
    add_alias("bool", bool_type);
}

/// A keyed symbol is written after a dot, so it competes only with others of the same owner.
bool Compiler::is_keyed(const Symbol& symbol) const {
    return (symbol.form == Symbol::Form::column && program_.columns[symbol.at()].keys.size() == 1) ||
           (symbol.form == Symbol::Form::native && program_.natives[symbol.at()].form == Native::Form::member);
}

bool Compiler::compete(const Symbol& one, const Symbol& other) const {
    const auto is_either = [&](Symbol::Form form) { return one.form == form || other.form == form; };
    if (is_either(Symbol::Form::constant)) {
        return one.form == other.form && one.type == other.type;
    }
    if (is_either(Symbol::Form::die)) {
        return one.form == other.form;
    }
    if (one.form == Symbol::Form::column && other.form == Symbol::Form::column) {
        return program_.columns[one.at()].keys == program_.columns[other.at()].keys;
    }
    return !is_keyed(one) && !is_keyed(other);
}

void Compiler::qualify(const Symbol& symbol) {
    // Every name lives in `program_`, which is not const.
    auto& name = const_cast<std::string&>(program_.name_of(symbol));
    if (symbol.form != Symbol::Form::native && name.find('/') == std::string::npos) {
        name = fmt::format("{}/{}", modules_.name_of(symbol.home.origin), name);
        program_.symbols.add(symbol.form == Symbol::Form::type ? "type " + name : name, symbol);
    }
}

void Compiler::add_symbol(const std::string& name, Symbol symbol) {
    const Place place = symbol.home.place;
    const auto& intrinsics = intrinsic_names();
    if (symbol.form != Symbol::Form::constant && !is_keyed(symbol) &&
        std::count(intrinsics.begin(), intrinsics.end(), name) > 0) {
        diagnostics_.error(place, fmt::format("'{}' is a word of the language; choose another name", name));
        return;
    }
    std::vector<Symbol> rivals;
    std::size_t namesakes = 0;
    for (auto [it, last] = program_.symbols.equal_range(name); it != last; ++it, ++namesakes) {
        if (compete(it->second, symbol)) {
            rivals.push_back(it->second);
        }
    }
    if (namesakes >= most_of_one_name) {
        diagnostics_.error(place, fmt::format("at most {} things can be named '{}'", most_of_one_name, name));
        return;
    }
    for (const Symbol& rival : rivals) {
        // The later file is the one that its author can mend.
        const auto [earlier, later] = std::minmax(rival, symbol, [](const Symbol& a, const Symbol& b) {
            return std::pair(a.home.origin.layer, a.home.place.file) <
                   std::pair(b.home.origin.layer, b.home.place.file);
        });
        const bool are_apart =
            earlier.home.origin.layer != later.home.origin.layer ||
            ((earlier.home.is_private || later.home.is_private) && !modules_.sees(later.home.place, earlier.home));
        if (!are_apart) {
            const Place taken = earlier.home.place;
            const std::string_view bare = as_written(name);
            diagnostics_.error(later.home.place, taken.file < 0
                                                     ? fmt::format("the name '{}' is taken", bare)
                                                     : fmt::format("the name '{}' is taken, at {}:{}", bare,
                                                                   diagnostics_.path(taken.file), taken.line));
            return;
        }
        if (earlier.form == later.form) {
            qualify(earlier);
        }
    }
    program_.symbols.add(name, symbol);
}

std::vector<const Symbol*> Compiler::visible(std::string_view name, Place use) const {
    std::vector<const Symbol*> found;
    for (auto [it, last] = program_.symbols.equal_range(name); it != last; ++it) {
        if (modules_.sees(use, it->second.home)) {
            found.push_back(&it->second);
        }
    }
    if (found.size() > 1) {
        const int here = modules_.origin_of(use).layer;
        const auto distance = [&](const Symbol* symbol) {
            const int layer = symbol->home.origin.layer;
            return layer <= here ? here - layer : layer;
        };
        std::stable_sort(found.begin(), found.end(), [&](auto* a, auto* b) { return distance(a) < distance(b); });
    }
    return found;
}

std::string Compiler::why_hidden(std::string_view name, Place use) const {
    for (auto [it, last] = program_.symbols.equal_range(name); it != last; ++it) {
        if (const Home& home = it->second.home; !modules_.sees(use, home)) {
            return modules_.why_unseen(as_written(name), &home);
        }
    }
    return modules_.why_unseen(as_written(name), nullptr);
}

std::vector<std::string> Compiler::names_seen(Place use,
                                              const std::function<bool(std::string_view, const Symbol&)>& test) const {
    std::vector<std::string> names;
    for (const auto& [name, symbol] : program_.symbols) {
        if (test(name, symbol) && modules_.sees(use, symbol.home)) {
            names.emplace_back(as_written(name));
        }
    }
    return names;
}

std::string Compiler::hint_at_signal(std::string_view name, Place use) {
    return diagnostics_.did_you_mean(name, [&] {
        return names_seen(use, [](std::string_view each, const Symbol& /*any*/) { return each.starts_with("on "); });
    });
}

void Compiler::mention(std::string_view name, Place use, const Symbol& symbol) {
    mentions_.note(as_written(name), use, symbol.home.place);
}

void Compiler::mention(const syntax::Expr& name, Place home) {
    if (mentions_.are_kept) {
        mentions_.note(as_written(name.text), name.place, home,
                       name.is_shorthand() ? Mention::Role::shorthand : Mention::Role::use);
    }
}

void Compiler::add_alias(const std::string& name, Type type) {
    program_.type_names.emplace(name, type);
    add_symbol("type " + name, {Symbol::Form::type, 0, type});
}

Type Compiler::add_type(const std::string& name, TypeInfo::Form form, const Home& home) {
    const Type type{append(program_.types, {name, form})};
    program_.type_names.emplace(name, type);
    add_symbol("type " + name, {Symbol::Form::type, 0, type, home});
    return type;
}

int Compiler::add_member(Type enumeration, const std::string& name, const Home& home) {
    const int index = append(program_.types[static_cast<std::size_t>(enumeration.base)].members, name);
    add_symbol(name, {Symbol::Form::constant, index, enumeration, home});
    return index;
}

int Compiler::add_column(Column column, const Home& home) {
    const std::string name = column.name;
    const int index = append(program_.columns, std::move(column));
    add_symbol(name, {Symbol::Form::column, index, {}, home});
    return index;
}

int Compiler::marker_of(int column) {
    const auto at = static_cast<std::size_t>(column);
    if (program_.columns[at].marker < 0) {
        const Column& marked = program_.columns[at];
        const int marker = add_column({"set " + marked.name, marked.keys, bool_type, 0, "the engine keeps it"}, {});
        program_.columns[at].marker = marker;
    }
    return program_.columns[at].marker;
}

int Compiler::add_native(Native native, const Home& home) {
    const int index = append(program_.natives, std::move(native));
    const Native& added = program_.natives.back();
    if (added.form != Native::Form::signal) {
        add_symbol(added.name, {Symbol::Form::native, index, {}, home});
    }
    // What is only listened for leaves its plain name free.
    if (added.form >= Native::Form::signal) {
        add_symbol("on " + added.name, {Symbol::Form::native, index, {}, home});
    }
    return index;
}

void Compiler::add_native_again(std::size_t native, const Home& home) {
    add_symbol(program_.natives[native].name, {Symbol::Form::native, static_cast<int>(native), {}, home});
}

void Compiler::add_die(const std::string& name, double faces, const Home& home) {
    add_symbol(name, {Symbol::Form::die, append(program_.dice, {name, faces, base::hash_of(name)}), {}, home});
}

} // namespace entente::lang
