// JSON in which every key and value knows where it stands.
#pragma once

#include "base/diagnostics.hpp"

namespace entente::rules {

struct JsonNode {
    enum class Kind { null, boolean, number, string, list, object };

    Kind kind = Kind::null;
    base::Place place;
    std::string key; ///< For a member of an object.
    base::Place key_place;
    std::string text;
    double number = 0;              ///< 1 or 0 for a boolean.
    std::vector<JsonNode> children; ///< In file order.
};

/// `a string`, `a list` and so on, for messages.
std::string_view describe(JsonNode::Kind kind);

/// Adds the file to `diagnostics` and reports bad syntax, repeated keys and excessive nesting. Members whose keys start
/// with `//` are remarks, and are left out. After bad syntax, gives what came before it, if anything did.
std::optional<JsonNode> read_json_tree(const std::string& path, std::string_view bytes, base::Diagnostics& diagnostics);

} // namespace entente::rules
