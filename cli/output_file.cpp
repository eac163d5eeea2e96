#include "output_file.hpp"

#include "terminal.hpp"

#include "scenario/files.hpp"
#include "scenario/mistakes.hpp"
#include "scenario/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <utility>
#include <vector>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#include <sys/stat.h>
#else
#include <unistd.h>
#endif

namespace entente::cli {
namespace {

// Streams can neither create a file only if it is new, nor wait until it is on the disk.
#ifdef _WIN32
int open_for_output(const std::filesystem::path& path, int flags) {
    return _wopen(path.c_str(), _O_WRONLY | _O_BINARY | flags, _S_IREAD | _S_IWRITE);
}
constexpr auto write_some = _write;
constexpr auto wait_for_disk = _commit;
constexpr auto close_output = _close;
#else
int open_for_output(const std::filesystem::path& path, int flags) {
    return open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666);
}
constexpr auto write_some = ::write;
constexpr auto wait_for_disk = ::fsync;
constexpr auto close_output = ::close;
#endif

std::error_code error_unless(bool has_worked) {
    return {has_worked ? 0 : errno, std::generic_category()};
}

std::error_code write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1U << 30U));
        const auto written = write_some(descriptor, bytes.data(), count);
        if (written < 0 && errno != EINTR) {
            return error_unless(false);
        }
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return {};
}

std::filesystem::path free_name_beside(const std::filesystem::path& path) {
    for (int number = 1;; ++number) {
        std::filesystem::path name = std::filesystem::path(path) += fmt::format(".{}", number);
        if (std::error_code ignored; !std::filesystem::exists(std::filesystem::symlink_status(name, ignored))) {
            return name;
        }
    }
}

/// Each of ours begins with a quote, and has as many cells as the heading.
bool has_only_our_rows(std::string_view csv) {
    std::vector<int> commas{0};
    bool is_quoted = false;
    for (std::size_t at = 0; at < csv.size(); ++at) {
        is_quoted = is_quoted != (csv[at] == '"');
        commas.back() += !is_quoted && csv[at] == ',' ? 1 : 0;
        if (!is_quoted && csv[at] == '\n' && at + 1 < csv.size()) {
            if (csv[at + 1] != '"') {
                return false;
            }
            commas.push_back(0);
        }
    }
    return std::all_of(commas.begin(), commas.end(), [&](int each) { return each == commas.front(); });
}

} // namespace

bool opens_with(const std::string& path, std::string_view mark) {
    std::array<char, 128> start{};
    if (std::error_code ignored; std::filesystem::is_regular_file(sandbox::on_disk(path), ignored)) {
        std::ifstream(sandbox::on_disk(path), std::ios::binary).read(start.data(), start.size());
    }
    return std::string_view(start.data(), start.size()).find(mark) != std::string_view::npos;
}

std::string with_length(std::string page) {
    page += fmt::format("<!-- {} bytes -->\n", page.size());
    return page;
}

OutputKind page_output(std::string name, std::string mark) {
    return {std::move(name), [mark = std::move(mark)](const std::string& path) {
                if (!opens_with(path, mark)) {
                    return Earlier::stays;
                }
                const Result<File> page = sandbox::read_bytes(path);
                const bool is_unedited =
                    page && page->bytes == with_length(page->bytes.substr(0, page->bytes.rfind("<!--")));
                return is_unedited ? Earlier::is_replaced : Earlier::steps_aside;
            }};
}

OutputKind csv_output(std::string name, std::string mark) {
    return {std::move(name), [mark = std::move(mark)](const std::string& path) {
                if (!opens_with(path, mark)) {
                    return Earlier::stays;
                }
                const Result<File> csv = sandbox::read_bytes(path);
                return csv && has_only_our_rows(csv->bytes) ? Earlier::is_replaced : Earlier::stays;
            }};
}

OutputFile::OutputFile(std::string path, OutputKind kind) : path_(std::move(path)), kind_(std::move(kind)) {
    // Renaming would replace a link, a pipe or a device, where the user meant to write through it.
    std::error_code error;
    const std::filesystem::path given = sandbox::on_disk(path_);
    if (std::filesystem::is_other(given, error) || std::filesystem::is_directory(given, error)) {
        descriptor_ = open_for_output(given, 0);
        fail_with(error_unless(descriptor_ >= 0));
        return;
    }
    target_ = std::filesystem::weakly_canonical(given, error);
    fail_with(error);
    if (judge_earlier() == Earlier::stays) {
        return;
    }
    // One that is there already may be what a crash left of a recording.
    std::filesystem::path part = target_;
    do {
        descriptor_ = open_for_output(part += ".part", O_CREAT | O_EXCL);
    } while (descriptor_ < 0 && errno == EEXIST);
    fail_with(error_unless(descriptor_ >= 0));
    part_ = descriptor_ >= 0 ? part : "";
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) {
        close_output(descriptor_);
    }
    if (std::error_code ignored; !part_.empty() && (!keeps_part_ || std::filesystem::is_empty(part_, ignored))) {
        std::filesystem::remove(part_, ignored);
    }
}

Earlier OutputFile::judge_earlier() {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(target_, ignored);
    if (!failure_.empty() || !std::filesystem::exists(status)) {
        return failure_.empty() ? Earlier::is_replaced : Earlier::stays;
    }
    const Earlier earlier =
        std::filesystem::file_size(target_, ignored) == 0 ? Earlier::is_replaced : kind_.judge(path_);
    if (earlier == Earlier::stays) {
        failure_ = fmt::format("this file is not {}, so it is not replaced", kind_.name);
    } else if ((status.permissions() & std::filesystem::perms::owner_write) == std::filesystem::perms::none) {
        failure_ = "this file is read-only, so it is not replaced";
    }
    return failure_.empty() ? earlier : Earlier::stays;
}

void OutputFile::fail_with(std::error_code error) {
    if (error && failure_.empty()) {
        failure_ = "cannot be written: " + error.message();
    }
}

Result<> OutputFile::outcome() const {
    if (failure_.empty()) {
        return {};
    }
    std::error_code ignored;
    const bool is_kept = keeps_part_ && !part_.empty() && !std::filesystem::is_empty(part_, ignored);
    return sandbox::file_error(
        path_, failure_ + (is_kept ? "; what was written is in " + sandbox::path_text(part_.filename()) : ""));
}

Result<> OutputFile::append(std::string_view bytes) {
    if (failure_.empty()) {
        fail_with(write_all(descriptor_, bytes));
    }
    return outcome();
}

Result<> OutputFile::commit() {
    if (descriptor_ >= 0) {
        // Some disks say that they are full only now. Others cannot be waited for, which is no failure.
        fail_with(error_unless(part_.empty() || wait_for_disk(descriptor_) == 0 || errno == EINVAL));
        fail_with(error_unless(close_output(std::exchange(descriptor_, -1)) == 0));
    }
    if (!part_.empty()) {
        take_name();
    }
    return outcome();
}

void OutputFile::take_name() {
    // Asked again, since a game or a sweep can take hours.
    const Earlier earlier = judge_earlier();
    if (earlier == Earlier::stays) {
        return;
    }
    std::error_code error;
    if (const std::filesystem::file_status old = std::filesystem::status(target_, error); !error) {
        std::filesystem::permissions(part_, old.permissions(), error);
    }
    if (earlier == Earlier::steps_aside) {
        const std::filesystem::path aside = free_name_beside(target_);
        std::filesystem::rename(target_, aside, error);
        if (error) {
            fail_with(error);
            return;
        }
        Terminal(stderr).line(
            fmt::format("The earlier {} is kept as {}.", path_, sandbox::path_text(aside.filename())));
    }
    std::filesystem::rename(part_, target_, error);
    fail_with(error);
    part_ = error ? part_ : "";
}

Result<> write_file(const std::string& path, const OutputKind& kind, std::string_view bytes) {
    OutputFile file(path, kind);
    const Result<> written = file.append(bytes);
    return written ? file.commit() : written;
}

Result<> append_to_file(const std::string& path, std::string_view bytes) {
    const int descriptor = open_for_output(path, O_APPEND);
    std::error_code error = descriptor < 0 ? error_unless(false) : write_all(descriptor, bytes);
    if (descriptor >= 0 && close_output(descriptor) != 0 && !error) {
        error = error_unless(false);
    }
    return error ? sandbox::file_error(path, "cannot be written: " + error.message() + "; what it holds is kept")
                 : Result<>();
}

} // namespace entente::cli
