// The host's reads and writes of facts, state and settings.
#include "engine/game.hpp"

#include <fmt/format.h>

namespace entente::engine {

Game::Cell Game::locate(const Subject& subject, std::size_t column) {
    const lang::Column& declared = rules.program.columns[column];
    if (subject.count != declared.keys.size()) {
        throw Refusal{{"wrong_subject",
                       fmt::format("'{}' has the scope '{}'", declared.name,
                                   rules::scope_names.at(static_cast<std::size_t>(rules.fields[column].scope)))}};
    }
    const auto key = [&](std::size_t i, Thing given) {
        if (i >= subject.count) {
            return 0.0;
        }
        const bool sound = exists(given) && rules.type_of(given.kind) == declared.keys[i];
        return sound ? given.index : index(rules.kind_of(declared.keys[i]).value_or(Kind::faction), given);
    };
    return {column, key(0, subject.first), key(1, subject.second)};
}

Game::Cell Game::locate(const Subject& subject, std::string_view name) {
    for (std::size_t scope = 0; scope < rules::scope_names.size(); ++scope) {
        const std::vector<Kind> kinds = rules::kinds_of(static_cast<Scope>(scope));
        if (kinds.size() == subject.count && (kinds.empty() || kinds[0] == subject.first.kind) &&
            (kinds.size() < 2 || kinds[1] == subject.second.kind)) {
            return locate(subject, or_refuse(rules.column(static_cast<Scope>(scope), name)));
        }
    }
    throw Refusal{{"wrong_subject", "two things share a field only if they are a faction and then a faction, a region "
                                    "or a piece of knowledge"}};
}

double Game::storable(std::size_t column, const Value& value) {
    const lang::Column& declared = rules.program.columns[column];
    if (rules.fields[column].kept) {
        throw Refusal{{"read_only", fmt::format("the engine keeps '{}'; a command changes it", declared.name)}};
    }
    if (value.is_none() && !is_none(declared.initial)) {
        throw Refusal{{"wrong_type", fmt::format("'{}' cannot be none", declared.name)}};
    }
    try {
        return from_value(declared.type, value);
    } catch (Refusal& refusal) {
        refusal.error.message = fmt::format("'{}': {}", declared.name, refusal.error.message);
        throw;
    }
}

void Game::set_column(std::size_t column, std::span<const Subject> subjects, std::span<const double> values) {
    if (subjects.size() != values.size()) {
        throw Refusal{
            {"bad_argument", fmt::format("there are {} subjects but {} values", subjects.size(), values.size())}};
    }
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        locate(subjects[i], column);
        storable(column, values[i]);
    }
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        const Subject& subject = subjects[i];
        write(column, subject.count > 0 ? subject.first.index : 0, subject.count > 1 ? subject.second.index : 0,
              values[i]);
    }
}

} // namespace entente::engine
