// Which files a command may write over.
#pragma once

#include "scenario/files.hpp"
#include "scenario/mistakes.hpp"

namespace entente::cli {

/// A slip of the hand must not cost a scenario, a mod or a save. So a file is replaced only if it is empty, or has
/// `mark` in its first line and is thus an earlier `kind` of output.
inline Result<> check_replaceable(const std::string& path, std::string_view mark, const std::string& kind) {
    std::error_code ignored;
    std::string first_line;
    if (std::filesystem::is_regular_file(path, ignored) && std::getline(std::ifstream(path), first_line) &&
        first_line.find(mark) == std::string::npos) {
        return sandbox::file_error(path, "this file is not " + kind + ", so it is not replaced");
    }
    return {};
}

} // namespace entente::cli
