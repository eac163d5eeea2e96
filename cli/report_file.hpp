// `--report FILE`, for any command that runs a world.
#pragma once

#include "report/annals.hpp"

#include "output_file.hpp"

namespace entente::cli {

/// Does nothing without a path.
class ReportFile {
public:
    ReportFile(const std::optional<std::string>& path, std::string language);

    /// Ask before playing, to fail early.
    Result<> check() const { return file_ ? file_->outcome() : Result<>(); }
    /// Null without a path.
    report::Annals* annals() { return file_ ? &annals_ : nullptr; }
    Result<> finish(World& world, const report::Heading& heading);

private:
    report::Annals annals_;
    std::optional<OutputFile> file_;
};

} // namespace entente::cli
