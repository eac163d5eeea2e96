// The host's reads and writes of facts, state and settings.
#pragma once

#include "engine/natives.hpp"

namespace entente::engine {

// Each throws a `Refusal` that names the cause.

/// What `name` or `name.member` means for such a subject.
rules::FieldAt field_named(const View& world, const Subject& subject, std::string_view name);
Cell locate(const View& world, const Subject& subject, const rules::FieldAt& field);
inline Cell locate(const View& world, const Subject& subject, std::string_view name) {
    return locate(world, subject, field_named(world, subject, name));
}
/// The value as the host may write it to that column.
double storable(const View& world, std::size_t column, const Value& value);
/// Calls `changed` with the place of each subject for which it changed anything.
void set_column(Transaction& world, const rules::FieldAt& field, std::span<const Subject> subjects,
                std::span<const double> values, const std::function<void(std::size_t)>& changed = {});

} // namespace entente::engine
