// `--report FILE`, for any command that runs a world.
#pragma once

#include "report/annals.hpp"

#include "scenario/files.hpp"

namespace entente::report {

/// Does nothing without a path.
class ReportFile {
public:
    ReportFile(const std::optional<std::string>& path, std::string language);

    /// Ask before playing, to fail early.
    Result<> check();
    /// Null without a path.
    Annals* annals() { return file_ ? &annals_ : nullptr; }
    Result<> finish(const World& world, const Heading& heading);

private:
    Annals annals_;
    Result<> may_write_;
    std::optional<sandbox::PendingFile> file_;
};

} // namespace entente::report
