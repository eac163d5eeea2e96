// The one way in which a command writes a file. Neither a slip of the hand nor a full disk may cost a user their work.
#pragma once

#include <entente/result.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>

namespace entente::cli {

/// What becomes of a file that is already where the output is to go. An empty one is always replaced.
enum class Earlier : std::uint8_t {
    stays,       ///< It is not this kind of output, or it was edited since: the command is refused.
    steps_aside, ///< It is, but could not be made again: it is kept, as `PATH.1` or the next free number.
    is_replaced, ///< It is, and could be.
};

struct OutputKind {
    std::string name; ///< Completes "this file is not ...".
    std::function<Earlier(const std::string& path)> judge;
};

/// Whether `mark` is among the first 128 bytes of a file.
bool opens_with(const std::string& path, std::string_view mark);

/// A page that `opens_with` the mark, and was written `with_length`. One that has been edited since steps aside.
OutputKind page_output(std::string name, std::string mark);
std::string with_length(std::string page);

/// A CSV that `opens_with` the mark. One with a row that is not laid out as ours are has been edited, and stays.
OutputKind csv_output(std::string name, std::string mark);

/// Grows beside its path, as `PATH.part`, and takes its name only once it is whole and on the disk.
class OutputFile {
public:
    OutputFile(std::string path, OutputKind kind);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// For output that is of use even if it is never finished: a failure then leaves `PATH.part`, and says so.
    void keep_if_unfinished() { keeps_part_ = true; }

    /// Each gives the first failure so far.
    Result<> outcome() const;
    Result<> append(std::string_view bytes);
    Result<> commit();

private:
    Earlier judge_earlier();
    void take_name();
    void fail_with(std::error_code error);

    std::string path_;
    OutputKind kind_;
    std::filesystem::path target_;
    std::filesystem::path part_; ///< Empty when writing through to a pipe or a device, and once committed.
    int descriptor_ = -1;
    bool keeps_part_ = false;
    std::string failure_;
};

/// Writes the file whole, or leaves things as they were.
Result<> write_file(const std::string& path, const OutputKind& kind, std::string_view bytes);

/// Adds to the end of a file that `write_file` began.
Result<> append_to_file(const std::string& path, std::string_view bytes);

} // namespace entente::cli
