// The values in which two worlds differ, in a designer's words.
#pragma once

#include <entente/world.hpp>

namespace entente::lab {

struct Difference {
    std::string what; ///< Such as `military of Rome`.
    std::string one;
    std::string other;
};

/// Causes come before their effects, as far as that can be told: the seed, things, fields, then the engine's records.
std::vector<Difference> differences(const World& one, const World& other);

} // namespace entente::lab
