// Whole files, in and out.
#pragma once

#include <entente/ruleset.hpp>

namespace entente::sandbox {

Result<File> read_file(const std::string& path);

/// Replaces the file whole, or leaves it as it was.
Result<> write_file(const std::string& path, std::string_view bytes);

} // namespace entente::sandbox
