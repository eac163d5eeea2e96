#include "ruleset/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::rules {

Scope scope_of(std::span<const Kind> kinds) {
    if (kinds.size() < 2) {
        return kinds.empty()              ? Scope::world
               : kinds[0] == Kind::entity ? Scope::other
                                          : static_cast<Scope>(static_cast<int>(kinds[0]) + 1);
    }
    return kinds[0] != Kind::faction     ? Scope::other
           : kinds[1] == Kind::faction   ? Scope::pair
           : kinds[1] == Kind::region    ? Scope::faction_in_region
           : kinds[1] == Kind::knowledge ? Scope::faction_with_knowledge
                                         : Scope::other;
}

std::string range_of(const FieldInfo& field) {
    return lang::is_none(field.highest)  ? fmt::format("{} or more", field.lowest)
           : lang::is_none(field.lowest) ? fmt::format("at most {}", field.highest)
                                         : fmt::format("from {} to {}", field.lowest, field.highest);
}

const EntityKind* Rules::find_entity(std::string_view name) const {
    const auto [first, last] = program.symbols.equal_range(fmt::format("type {}", name));
    for (auto it = first; it != last; ++it) {
        if (const lang::TypeInfo& info = program.info(it->second.type); info.presence >= 0 && info.name == name) {
            return &entity_of(it->second.type);
        }
    }
    return nullptr;
}

std::optional<std::size_t> Rules::find_member(lang::Type type, std::string_view name) const {
    const auto [first, last] = program.symbols.equal_range(name);
    for (auto it = first; it != last; ++it) {
        const lang::Symbol& symbol = it->second;
        if (symbol.form == lang::Symbol::Form::constant && symbol.type == type && program.name_of(symbol) == name) {
            return symbol.at();
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> Rules::find_column(std::string_view scope, std::string_view name) const {
    const auto [first, last] = program.symbols.equal_range(name);
    for (auto it = first; it != last; ++it) {
        const lang::Symbol& symbol = it->second;
        if (symbol.form == lang::Symbol::Form::column && fields[symbol.at()].scope_name == scope &&
            program.name_of(symbol) == name) {
            return symbol.at();
        }
    }
    return std::nullopt;
}

Result<FieldAt> Rules::field(std::string_view name, std::string_view scope,
                             const std::function<bool(std::span<const lang::Type>)>& fits) const {
    const auto belongs = [&](std::size_t column) {
        std::array<lang::Type, 2> things;
        const std::vector<lang::Type>& keys = program.columns[column].keys;
        const auto end = std::copy_if(keys.begin(), keys.end(), things.begin(), [&](auto key) { return kind_of(key); });
        return !fields[column].former && fits({things.begin(), end});
    };
    std::string hint;
    // The whole name first, since a quoted one can hold a dot.
    for (const std::string_view stem : {name, name.substr(0, name.find('.'))}) {
        for (auto [it, last] = program.symbols.equal_range(stem); it != last; ++it) {
            const std::size_t column = it->second.at();
            if (it->second.form != lang::Symbol::Form::column || program.columns[column].name != stem) {
                continue;
            }
            FieldAt found{column};
            std::string_view rest = name.substr(stem.size());
            hint = fmt::format("; it has one for '{}'", fields[column].scope_name);
            bool is_whole = belongs(column);
            const std::vector<lang::Type>& keys = program.columns[column].keys;
            for (std::size_t i = 0; is_whole && i < keys.size(); ++i) {
                if (!kind_of(keys[i])) {
                    const std::string_view given = rest.substr(rest.empty() ? 0 : 1, rest.find('.', 1) - 1);
                    const std::optional<std::size_t> member = find_member(keys[i], given);
                    rest.remove_prefix(std::min(rest.size(), given.size() + 1));
                    found.members.at(i) = static_cast<double>(member.value_or(0));
                    is_whole = member.has_value();
                    hint = fmt::format("; name the {} too, as in '{}.NAME'{}", program.name_of(keys[i]), stem,
                                       base::did_you_mean(given, program.info(keys[i]).members));
                }
            }
            if (is_whole && rest.empty()) {
                return found;
            }
        }
    }
    std::vector<std::string> names;
    for (std::size_t column = 0; hint.empty() && column < fields.size(); ++column) {
        if (belongs(column)) {
            names.push_back(program.columns[column].name);
        }
    }
    return Error{"unknown_field", fmt::format("the ruleset declares no '{}' for scope '{}'{}", name, scope,
                                              hint.empty() ? base::did_you_mean(name, names) : hint)};
}

std::optional<std::uint32_t> Rules::handle_of(const FieldAt& field) const {
    double handle = 0;
    const std::vector<lang::Type>& keys = program.columns[field.column].keys;
    for (std::size_t i = keys.size(); i-- > 0;) {
        if (!kind_of(keys[i])) {
            handle = handle * static_cast<double>(program.info(keys[i]).members.size()) + field.members.at(i);
        }
    }
    handle = handle * static_cast<double>(fields.size()) + static_cast<double>(field.column);
    return handle < 0x1p32 ? std::optional(static_cast<std::uint32_t>(handle)) : std::nullopt;
}

std::optional<FieldAt> Rules::field_at(std::uint32_t handle) const {
    FieldAt field{handle < fields.size() ? handle : handle % fields.size()};
    std::size_t rest = handle < fields.size() ? 0 : handle / fields.size();
    const std::vector<lang::Type>& keys = program.columns[field.column].keys;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (const std::size_t count = program.info(keys[i]).members.size(); count > 0) {
            field.members.at(i) = static_cast<double>(rest % count);
            rest /= count;
        }
    }
    return rest == 0 ? std::optional(field) : std::nullopt;
}

std::string Rules::name_of(const FieldAt& field) const {
    const lang::Column& column = program.columns[field.column];
    std::string name = column.name;
    for (std::size_t i = 0; i < column.keys.size(); ++i) {
        name += kind_of(column.keys[i]) ? "" : "." + member(column.keys[i], lang::index_of(field.members.at(i)));
    }
    return name;
}

Result<std::string> Rules::language(std::string_view code) const {
    for (const std::string_view tried : {code, code.substr(0, code.find_first_of("-_"))}) {
        if (!texts.lines(tried).empty()) {
            return std::string(tried);
        }
    }
    return Error{"unknown_language",
                 fmt::format("the ruleset has no language '{}'; it has {}", code, fmt::join(texts.languages(), ", "))};
}

std::optional<std::size_t> Rules::find_rung(Rung::When when) const {
    const auto found = std::find_if(ladder.begin(), ladder.end(), [&](const Rung& rung) { return rung.when == when; });
    return found == ladder.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - ladder.begin()));
}

} // namespace entente::rules
