// `--record FILE`, for any command that runs a world.
#pragma once

#include "output_file.hpp"

#include <entente/world.hpp>

namespace entente::cli {

/// Whether the same command would record the same game again, as it would not if a player or a host took part.
enum class Repeatable : bool { no, yes };

/// Does nothing without a path. Until `finish`, the recording is in `FILE.part`, where a crash or a full disk leaves it
/// playable.
template <class AnyWorld> class RecordingFile {
public:
    RecordingFile(const std::optional<std::string>& path, AnyWorld& world, Repeatable repeatable = Repeatable::no)
        : world_(world), lacks_mark_(repeatable == Repeatable::yes) {
        if (path) {
            file_.emplace(*path, OutputKind{"a recording", judge});
            file_->keep_if_unfinished();
            world_.start_recording();
        }
    }

    /// Call it before playing, to fail early, and then after every turn or request.
    Result<> flush() {
        if (!file_) {
            return {};
        }
        std::string lines = world_.recording();
        if (const std::size_t header_end = lines.find("}\n"); lacks_mark_ && header_end != std::string::npos) {
            lines.insert(header_end, repeatable_mark);
            lacks_mark_ = false;
        }
        return file_->append(lines);
    }

    Result<> finish() {
        if (!file_) {
            return {};
        }
        world_.stop_recording();
        const Result<> written = flush();
        return written ? file_->commit() : written;
    }

private:
    static constexpr std::string_view repeatable_mark = R"(,"repeatable":true)";

    static Earlier judge(const std::string& path) {
        if (!opens_with(path, R"("format":"entente-recording")")) {
            return Earlier::stays;
        }
        return opens_with(path, repeatable_mark) ? Earlier::is_replaced : Earlier::steps_aside;
    }

    AnyWorld& world_;
    bool lacks_mark_;
    std::optional<OutputFile> file_;
};

} // namespace entente::cli
