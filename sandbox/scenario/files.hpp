// Files on disk, for programs that read them.
#pragma once

#include <entente/ruleset.hpp>

namespace entente::sandbox {

/// For a reader that decodes the file itself, and so can say where it is not text.
Result<File> read_bytes(const std::string& path);

/// As UTF-8, though a Windows shell may have written it as UTF-16. What cannot be decoded is left for the reader to
/// judge: a recording that stops in the middle of a letter is sound up to there.
Result<File> read_file(const std::string& path);

} // namespace entente::sandbox
