// JSON text, through nlohmann-json.
#pragma once

#include "engine/tape.hpp"

#include <nlohmann/json.hpp>

namespace entente::archive {

using Json = nlohmann::json;

/// Values are read by recursion.
constexpr std::size_t deepest_json = 600;

/// Whatever the locale. Throws `Malformed` for nesting that is too deep, and the library's own failure for the rest.
Json parse(std::string_view text);
/// Without the library's own tag for the failure.
std::string cause_of(const Json::exception& failure);
/// Bytes that are not UTF-8 are replaced, as JSON cannot hold them.
std::string dump(const Json& json);

} // namespace entente::archive
