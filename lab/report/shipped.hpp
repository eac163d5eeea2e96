// The report's page, which `./dev web bundle` generates from web/ and the build compiles into the program.
#pragma once

#include <span>
#include <string_view>

namespace entente::report {

struct ShippedFile {
    std::string_view path;
    std::string_view bytes;
};

/// The one file in lab/report/generated/.
std::span<const ShippedFile> shipped_files();

} // namespace entente::report
