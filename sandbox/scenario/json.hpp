// JSON that remembers where each value stood, so that a mistake can be given its line.
#pragma once

#include "scenario/mistakes.hpp"

#include <cstdint>

namespace entente::sandbox {

struct JsonNode {
    enum class Type : std::uint8_t { null, boolean, number, text, list, object };

    Type type = Type::null;
    std::string key{}; ///< Its name in the object that holds it.
    Place place{};     ///< Of its key, if it has one.
    double number = 0; ///< 0 or 1 for a boolean.
    std::string text{};
    std::vector<JsonNode> children{};
};

/// Allows comments. Gives nothing if the text is not JSON; a repeated key is a mistake too, but reading goes on.
std::optional<JsonNode> parse_json(std::string_view text, Mistakes& mistakes);

/// As a JSON string, or nothing if the text is not UTF-8.
std::optional<std::string> quote_json(const std::string& text);

/// Converts UTF-16, as Windows' editors and shells write it.
std::string in_utf8(const std::string& bytes);

} // namespace entente::sandbox
