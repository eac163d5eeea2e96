// XML's entities, and those of HTML for western letters and punctuation, which people type from habit.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace entente::rules {

/// The `&name;` or `&#number;` that `text` starts with; empty if there is none.
std::string_view leading_entity(std::string_view text);

/// In UTF-8. Nothing for an unknown name, or a number that is no character.
std::optional<std::string> character_of(std::string_view entity);

} // namespace entente::rules
