// Files, in and out.
#pragma once

#include <entente/ruleset.hpp>

#include <filesystem>
#include <fstream>

namespace entente::sandbox {

Result<File> read_file(const std::string& path);

/// Grows beside its path, as `PATH.part`, and replaces the file there only once it is whole.
class PendingFile {
public:
    explicit PendingFile(std::string path);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    /// Gives the first failure so far, as `commit` does.
    Result<> append(std::string_view bytes);
    Result<> commit();

private:
    Result<> outcome();

    std::string path_;
    std::filesystem::path target_;
    std::filesystem::path partial_; ///< Empty when writing through to a pipe or a device.
    std::ofstream out_;
    std::error_code error_;
};

/// Replaces the file whole, or leaves it as it was.
Result<> write_file(const std::string& path, std::string_view bytes);

} // namespace entente::sandbox
