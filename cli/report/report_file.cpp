#include "report/report_file.hpp"

#include "report/shipped.hpp"

#include "scenario/mistakes.hpp"

namespace entente::report {
namespace {

constexpr std::string_view report_mark = "<!-- entente-report -->";
constexpr std::string_view place_for_annals = "{{annals}}";

/// A slip of the hand must not cost a scenario, a recording or someone's own page.
bool may_replace(const std::string& path) {
    std::error_code ignored;
    std::string first_line;
    return !std::filesystem::is_regular_file(path, ignored) || !std::getline(std::ifstream(path), first_line) ||
           first_line.find(report_mark) != std::string::npos;
}

} // namespace

ReportFile::ReportFile(const std::optional<std::string>& path, std::string language) : annals_(std::move(language)) {
    if (path && !may_replace(*path)) {
        refusal_ = sandbox::file_error(*path, "this file is not a report, so it is not replaced");
    } else if (path) {
        file_.emplace(*path);
    }
}

Result<> ReportFile::check() {
    return file_ ? file_->append("") : refusal_;
}

Result<> ReportFile::finish(const World& world, const Heading& heading) {
    if (!file_) {
        return refusal_;
    }
    const std::string_view page = shipped_files().front().bytes;
    const std::size_t gap = page.find(place_for_annals);
    file_->append(page.substr(0, gap));
    file_->append(annals_.json(world, heading));
    file_->append(page.substr(gap + place_for_annals.size()));
    return file_->commit();
}

} // namespace entente::report
