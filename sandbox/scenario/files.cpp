#include "scenario/files.hpp"

#include "scenario/mistakes.hpp"
#include "scenario/paths.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

namespace entente::sandbox {

Result<File> read_bytes(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(on_disk(path), ignored)) {
        return file_error(path, "this is a folder, and a file is needed");
    }
    const std::ifstream in(on_disk(path), std::ios::binary);
    if (!in) {
        return file_error(path, "cannot be read: " + std::generic_category().message(errno));
    }
    std::ostringstream bytes;
    bytes << in.rdbuf();
    return File{path, bytes.str()};
}

Result<File> read_file(const std::string& path) {
    Result<File> file = read_bytes(path);
    if (file) {
        if (reading::Decoded decoded = reading::decode(file->bytes); !decoded.invalid_at) {
            file->bytes = std::move(decoded.text);
        }
    }
    return file;
}

} // namespace entente::sandbox
