#include "report_file.hpp"

#include "report/shipped.hpp"

namespace entente::cli {
namespace {

constexpr const char* report_mark = "<!-- entente-report -->";
constexpr std::string_view place_for_annals = "{{annals}}";

} // namespace

ReportFile::ReportFile(const std::optional<std::string>& path, std::string language) : annals_(std::move(language)) {
    if (path) {
        file_.emplace(*path, page_output("a report", report_mark));
    }
}

Result<> ReportFile::finish(World& world, const report::Heading& heading) {
    if (!file_) {
        return {};
    }
    const std::string_view page = report::shipped_files().front().bytes;
    const std::size_t gap = page.find(place_for_annals);
    const Result<> written = file_->append(with_length(std::string(page.substr(0, gap))
                                                           .append(annals_.json(world, heading))
                                                           .append(page.substr(gap + place_for_annals.size()))));
    return written ? file_->commit() : written;
}

} // namespace entente::cli
