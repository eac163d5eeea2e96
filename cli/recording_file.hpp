// `--record FILE`, for any command that runs a world.
#pragma once

#include "replacing.hpp"

#include <entente/world.hpp>

namespace entente::cli {

/// Does nothing without a path. Until `finish`, the recording is in `FILE.part`, where a crash leaves it playable.
template <class AnyWorld> class RecordingFile {
public:
    RecordingFile(const std::optional<std::string>& path, AnyWorld& world)
        : may_write_(path ? check_replaceable(*path, "\"entente-recording\"", "a recording") : Result<>()),
          world_(world) {
        if (path && may_write_) {
            file_.emplace(*path);
            world_.start_recording();
        }
    }

    /// Call it before playing, to fail early, and then after every turn or request.
    Result<> flush() { return file_ ? file_->append(world_.recording()) : may_write_; }

    Result<> finish() {
        if (!file_) {
            return may_write_;
        }
        world_.stop_recording();
        flush();
        return file_->commit();
    }

private:
    Result<> may_write_;
    AnyWorld& world_;
    std::optional<sandbox::PendingFile> file_;
};

} // namespace entente::cli
