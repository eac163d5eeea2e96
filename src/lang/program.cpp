#include "lang/program.hpp"

#include "lang/operations.hpp"

#include <algorithm>

namespace entente::lang {

std::string Program::name_of(Type type) const {
    return type == change ? "deal" : (type.list ? "list of " : "") + info(type).name;
}

const std::string& Program::name_of(const Symbol& symbol) const {
    switch (symbol.form) {
    case Symbol::Form::constant: return info(symbol.type).members[symbol.at()];
    case Symbol::Form::column: return columns[symbol.at()].name;
    case Symbol::Form::native: return natives[symbol.at()].name;
    case Symbol::Form::rule: return rules[symbol.at()].name;
    case Symbol::Form::scene: return scenes[symbol.at()].name;
    case Symbol::Form::shared: return shared[symbol.at()].name;
    case Symbol::Form::die: return dice[symbol.at()].name;
    case Symbol::Form::type: break;
    }
    return info(symbol.type).name;
}

int Program::find(std::string_view name, Symbol::Form form) const {
    const Symbol* latest = nullptr;
    const auto [first, last] = symbols.equal_range(name);
    for (auto it = first; it != last; ++it) {
        if (it->second.form == form && (latest == nullptr || it->second.home.origin.layer > latest->home.origin.layer ||
                                        (name_of(*latest) != name && name_of(it->second) == name))) {
            latest = &it->second;
        }
    }
    return latest == nullptr ? -1 : latest->index;
}

int Program::find_built_in(std::string_view name, Symbol::Form form) const {
    const auto [first, last] = symbols.equal_range(name);
    const auto found = std::find_if(first, last, [&](const auto& entry) {
        return entry.second.form == form && entry.second.home.origin.layer == 0;
    });
    return found == last ? -1 : found->second.index;
}

bool is_formula(const Program& program, const Node& node) {
    if (node.op == Op::read) {
        return node.operands.empty() && node.index != program.clock && !program.columns[node.at()].read_only.empty();
    }
    return (node.op == Op::constant || is_arithmetic(node.op)) &&
           std::all_of(node.operands.begin(), node.operands.end(),
                       [&](const Node& operand) { return is_formula(program, operand); });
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
