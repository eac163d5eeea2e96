#include "report/report_file.hpp"

#include "report/shipped.hpp"

#include "replacing.hpp"

namespace entente::report {
namespace {

constexpr std::string_view report_mark = "<!-- entente-report -->";
constexpr std::string_view place_for_annals = "{{annals}}";

} // namespace

ReportFile::ReportFile(const std::optional<std::string>& path, std::string language) : annals_(std::move(language)) {
    may_write_ = path ? cli::check_replaceable(*path, report_mark, "a report") : Result<>();
    if (path && may_write_) {
        file_.emplace(*path);
    }
}

Result<> ReportFile::check() {
    return file_ ? file_->append("") : may_write_;
}

Result<> ReportFile::finish(const World& world, const Heading& heading) {
    if (!file_) {
        return may_write_;
    }
    const std::string_view page = shipped_files().front().bytes;
    const std::size_t gap = page.find(place_for_annals);
    file_->append(page.substr(0, gap));
    file_->append(annals_.json(world, heading));
    file_->append(page.substr(gap + place_for_annals.size()));
    return file_->commit();
}

} // namespace entente::report
