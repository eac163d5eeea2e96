// The files under rulesets/, which the build compiles into the library.
#pragma once

#include <span>
#include <string_view>

namespace entente::rules {

struct ShippedFile {
    std::string_view path; ///< Such as `standard/war.rules`.
    std::string_view bytes;
};

/// Sorted by path.
std::span<const ShippedFile> shipped_files();

} // namespace entente::rules
