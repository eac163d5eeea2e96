// One reference case of the `classic` ruleset, translated to the public API and back. ../README.md has the format.
#pragma once

#include <entente/entente.hpp>

#include <nlohmann/json.hpp>

namespace entente::cases {

using Json = nlohmann::ordered_json;

/// Gives what happened, in the form of the case's `expect`. Throws if the case is malformed or the world refuses it.
/// With `reload`, the world is saved at every prompt, and a new one that has loaded the save takes the answer.
Json run_case(const Ruleset& ruleset, const std::string& kind, const Json& given, bool reload);

} // namespace entente::cases
