#include "scenario/files.hpp"

#include "scenario/mistakes.hpp"

#include <cerrno>
#include <sstream>
#include <utility>

namespace entente::sandbox {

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

PendingFile::PendingFile(std::string path) : path_(std::move(path)) {
    // Renaming would replace a link, a pipe or a device, where the user meant to write through it.
    std::error_code ignored;
    if (std::filesystem::is_other(path_, ignored) || std::filesystem::is_directory(path_, ignored)) {
        out_.open(path_, std::ios::binary);
    } else if (target_ = std::filesystem::weakly_canonical(path_, error_); !error_) {
        partial_ = target_;
        do {
            partial_ += ".part";
        } while (std::filesystem::exists(partial_, ignored));
        out_.open(partial_, std::ios::binary);
    }
    outcome();
}

PendingFile::~PendingFile() {
    out_.close();
    std::error_code ignored;
    std::filesystem::remove(partial_, ignored);
}

Result<> PendingFile::append(std::string_view bytes) {
    out_ << bytes << std::flush;
    return outcome();
}

Result<> PendingFile::commit() {
    out_.close();
    if (outcome() && !partial_.empty()) {
        std::filesystem::rename(partial_, target_, error_);
    }
    return outcome();
}

Result<> PendingFile::outcome() {
    if (!error_ && !out_) {
        error_ = std::error_code(errno == 0 ? EIO : errno, std::generic_category());
    }
    return error_ ? file_error(path_, "cannot be written: " + error_.message()) : Result<>();
}

Result<> write_file(const std::string& path, std::string_view bytes) {
    PendingFile file(path);
    file.append(bytes);
    return file.commit();
}

} // namespace entente::sandbox
