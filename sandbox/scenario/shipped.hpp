// The files under scenarios/, which the build compiles into the sandbox.
#pragma once

#include <span>
#include <string_view>

namespace entente::sandbox {

struct ShippedFile {
    std::string_view path; ///< Such as `continents.json`.
    std::string_view bytes;
};

/// Sorted by path.
std::span<const ShippedFile> shipped_files();

} // namespace entente::sandbox
