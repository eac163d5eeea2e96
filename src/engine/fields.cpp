#include "engine/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace entente::engine {

rules::FieldAt field_named(const View& world, const Subject& subject, std::string_view name) {
    std::array<lang::Type, 2> types;
    std::array<Kind, 2> kinds{subject.first.kind, subject.second.kind};
    for (std::size_t i = 0; i < subject.count; ++i) {
        const Thing thing = i == 0 ? subject.first : subject.second;
        if (!world.exists(thing)) {
            throw Refusal{
                {"stale_id", thing ? "that thing does not exist, or has been removed" : "the subject's id is null"}};
        }
        types.at(i) = world.type_of(thing);
    }
    const Scope scope = rules::scope_of({kinds.data(), subject.count});
    std::string scope_name(rules::scope_names.at(static_cast<std::size_t>(scope)));
    if (scope == Scope::other) {
        scope_name = world.rules.program.name_of(types[0]) +
                     (subject.count > 1 ? " with " + world.rules.program.name_of(types[1]) : "");
    }
    return or_refuse(world.rules.field(name, scope_name, [&](std::span<const lang::Type> keys) {
        return std::equal(keys.begin(), keys.end(), types.begin(), types.begin() + subject.count);
    }));
}

Cell locate(const View& world, const Subject& subject, const rules::FieldAt& field) {
    const lang::Column& declared = world.rules.program.columns[field.column];
    std::array<double, 2> keys{};
    std::size_t given = 0;
    for (std::size_t i = 0; i < declared.keys.size(); ++i) {
        if (!is_none(field.members.at(i))) {
            keys.at(i) = field.members.at(i);
        } else if (const Thing thing = given++ == 0 ? subject.first : subject.second; given <= subject.count) {
            const bool is_sound = world.exists(thing) && world.type_of(thing) == declared.keys[i];
            keys.at(i) = is_sound ? thing.index
                         : thing  ? world.from_value(declared.keys[i], thing)
                                  : world.index(Kind::faction, thing);
        }
    }
    if (given != subject.count) {
        throw Refusal{{"wrong_subject", fmt::format("'{}' has the scope '{}'", declared.name,
                                                    world.rules.fields[field.column].scope_name)}};
    }
    return {field.column, keys[0], keys[1]};
}

double storable(const View& world, std::size_t column, const Value& value) {
    const lang::Column& declared = world.rules.program.columns[column];
    const rules::FieldInfo& field = world.rules.fields[column];
    if (field.is_kept()) {
        const bool has_command = column == world.columns.controller || column == world.columns.personality;
        throw Refusal{{"read_only", fmt::format("the engine keeps '{}', so it cannot be set{}", declared.name,
                                                has_command ? "; use set_" + declared.name : "")}};
    }
    if (value.is_none() && !is_none(declared.initial)) {
        throw Refusal{{"wrong_type", fmt::format("'{}' cannot be none", declared.name)}};
    }
    if (value.is<double>() && (value.number() < field.lowest || value.number() > field.highest)) {
        throw Refusal{
            {"out_of_range", fmt::format("'{}' is {}, not {}", declared.name, rules::range_of(field), value.number())}};
    }
    try {
        return world.from_value(declared.type, value);
    } catch (Refusal& refusal) {
        refusal.error.message = fmt::format("'{}': {}", declared.name, refusal.error.message);
        throw;
    }
}

void set_column(Transaction& world, const rules::FieldAt& field, std::span<const Subject> subjects,
                std::span<const double> values, const std::function<void(std::size_t)>& changed) {
    if (subjects.size() != values.size()) {
        throw Refusal{
            {"bad_argument", fmt::format("there are {} subjects but {} values", subjects.size(), values.size())}};
    }
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        const Cell cell = locate(world, subjects[i], field);
        if (world.set(cell, storable(world, field.column, values[i])) && changed) {
            changed(i);
        }
    }
}

} // namespace entente::engine
