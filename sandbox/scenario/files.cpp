#include "scenario/files.hpp"

#include "scenario/mistakes.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace entente::sandbox {
namespace {

std::error_code write_in_place(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream out(path, std::ios::binary);
    out << bytes;
    out.close();
    return out ? std::error_code() : std::error_code(errno, std::generic_category());
}

std::error_code write_and_rename(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    std::filesystem::path partial = path;
    do {
        partial += ".part";
    } while (std::filesystem::exists(partial, error));

    error = write_in_place(partial, bytes);
    if (!error) {
        std::filesystem::rename(partial, path, error);
    }
    std::error_code ignored;
    std::filesystem::remove(partial, ignored);
    return error;
}

} // namespace

Result<File> read_file(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        return file_error(path, "this is a folder, and a file is needed");
    }
    const std::ifstream in(path, std::ios::binary);
    if (!in) {
        return file_error(path, "cannot be read: " + std::generic_category().message(errno));
    }
    std::ostringstream bytes;
    bytes << in.rdbuf();
    return File{path, bytes.str()};
}

Result<> write_file(const std::string& path, std::string_view bytes) {
    // Renaming would replace a link, a pipe or a device, where the user meant to write through it.
    std::error_code error;
    if (std::filesystem::is_other(path, error)) {
        error = write_in_place(path, bytes);
    } else {
        const std::filesystem::path target = std::filesystem::weakly_canonical(path, error);
        error = error ? error : write_and_rename(target, bytes);
    }
    if (error) {
        return file_error(path, "cannot be written: " + error.message());
    }
    return {};
}

} // namespace entente::sandbox
