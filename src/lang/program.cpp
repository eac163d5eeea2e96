#include "lang/program.hpp"

namespace entente::lang {

std::string Program::name_of(Type type) const {
    for (const auto& [name, named] : type_names) {
        if (named == type) {
            return name;
        }
    }
    return (type.list ? "list of " : "") + info(type).name;
}

int Program::find(std::string_view name, Symbol::Form form) const {
    const auto [first, last] = symbols.equal_range(name);
    for (auto it = first; it != last; ++it) {
        if (it->second.form == form) {
            return it->second.index;
        }
    }
    return -1;
}

std::vector<std::string> Program::names_of(Symbol::Form form) const {
    std::vector<std::string> names;
    for (const auto& [name, symbol] : symbols) {
        if (symbol.form == form) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace entente::lang
