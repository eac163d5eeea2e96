#include "ruleset/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::rules {

std::vector<Kind> kinds_of(Scope scope) {
    switch (scope) {
    case Scope::world: return {};
    case Scope::pair: return {Kind::faction, Kind::faction};
    case Scope::faction_in_region: return {Kind::faction, Kind::region};
    case Scope::faction_with_knowledge: return {Kind::faction, Kind::knowledge};
    default: return {static_cast<Kind>(static_cast<int>(scope) - 1)};
    }
}

std::optional<Kind> Rules::kind_of(lang::Type type) const {
    const auto found = std::find(types.things.begin(), types.things.end(), type);
    return found == types.things.end() ? std::nullopt : std::optional(static_cast<Kind>(found - types.things.begin()));
}

std::optional<std::size_t> Rules::find_member(lang::Type type, std::string_view name) const {
    const auto& members = program.info(type).members;
    const auto found = std::find(members.begin(), members.end(), name);
    return found == members.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - members.begin()));
}

std::optional<std::size_t> Rules::find_column(Scope scope, std::string_view name) const {
    const auto [first, last] = program.symbols.equal_range(name);
    for (auto it = first; it != last; ++it) {
        const auto index = static_cast<std::size_t>(it->second.index);
        if (it->second.form == lang::Symbol::Form::column && fields[index].scope == scope) {
            return index;
        }
    }
    return std::nullopt;
}

Result<std::size_t> Rules::column(Scope scope, std::string_view name) const {
    if (const auto found = find_column(scope, name)) {
        return *found;
    }
    std::vector<std::string> names;
    std::string elsewhere;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (fields[i].scope == scope) {
            names.push_back(program.columns[i].name);
        } else if (program.columns[i].name == name && elsewhere.empty()) {
            elsewhere = fmt::format("; it has one for '{}'", scope_names.at(static_cast<std::size_t>(fields[i].scope)));
        }
    }
    return Error{"unknown_field", fmt::format("the ruleset declares no '{}' for scope '{}'{}", name,
                                              scope_names.at(static_cast<std::size_t>(scope)),
                                              elsewhere.empty() ? base::did_you_mean(name, names) : elsewhere)};
}

std::optional<std::size_t> Rules::find_rung(Rung::When when) const {
    const auto found = std::find_if(ladder.begin(), ladder.end(), [&](const Rung& rung) { return rung.when == when; });
    return found == ladder.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - ladder.begin()));
}

} // namespace entente::rules
