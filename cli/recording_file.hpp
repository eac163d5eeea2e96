// `--record FILE`, for any command that runs a world.
#pragma once

#include "scenario/files.hpp"
#include "scenario/mistakes.hpp"

#include <entente/world.hpp>

namespace entente::cli {

/// Does nothing without a path. Until `finish`, the recording is in `FILE.part`, where a crash leaves it playable.
template <class AnyWorld> class RecordingFile {
public:
    RecordingFile(const std::optional<std::string>& path, AnyWorld& world) : world_(world) {
        if (path && !may_replace(*path)) {
            refusal_ = sandbox::file_error(*path, "this file is not a recording, so it is not replaced");
        } else if (path) {
            file_.emplace(*path);
            world_.start_recording();
        }
    }

    /// Call it before playing, to fail early, and then after every turn or request.
    Result<> flush() { return file_ ? file_->append(world_.recording()) : refusal_; }

    Result<> finish() {
        if (!file_) {
            return refusal_;
        }
        world_.stop_recording();
        flush();
        return file_->commit();
    }

private:
    /// A slip of the hand must not cost a scenario, a mod or a save.
    static bool may_replace(const std::string& path) {
        std::error_code ignored;
        std::string first_line;
        return !std::filesystem::is_regular_file(path, ignored) || !std::getline(std::ifstream(path), first_line) ||
               first_line.find("\"entente-recording\"") != std::string::npos;
    }

    Result<> refusal_;
    AnyWorld& world_;
    std::optional<sandbox::PendingFile> file_;
};

} // namespace entente::cli
