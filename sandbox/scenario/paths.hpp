// Paths are UTF-8 in every string. Left to itself, MinGW's library would read one as Latin-1.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace entente::sandbox {

inline std::filesystem::path on_disk(std::string_view path) {
    return std::u8string(path.begin(), path.end());
}

/// With forward slashes.
inline std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace entente::sandbox
