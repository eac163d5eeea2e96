// `entente import vegastrike`: writes a scenario from that game's files.
#include "commands.hpp"
#include "json_output.hpp"
#include "output_file.hpp"

#include "import/vegastrike.hpp"
#include "scenario/files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::cli {
namespace {

/// The scenario is there to be edited, so only one that was not is replaced.
Earlier judge_earlier_import(const std::string& path) {
    const Result<File> file = sandbox::read_file(path);
    return file && sandbox::is_unedited_import(file->bytes) ? Earlier::is_replaced : Earlier::stays;
}

} // namespace

Exit import_vegastrike(const ImportOptions& options) {
    const Result<File> factions = sandbox::read_bytes(options.factions);
    if (!factions) {
        return fail(factions.error());
    }
    std::optional<File> galaxy;
    if (options.galaxy) {
        const Result<File> file = sandbox::read_bytes(*options.galaxy);
        if (!file) {
            return fail(file.error());
        }
        galaxy = *file;
    }

    const Result<sandbox::Import> imported = sandbox::import_vegastrike(*factions, galaxy);
    if (!imported) {
        return fail(imported.error());
    }
    Terminal(stderr).show(imported->warnings);
    const OutputKind kind{"an import as it was written", judge_earlier_import};
    if (const Result<> written = write_file(options.output, kind, sandbox::to_json(*imported)); !written) {
        return fail(written.error());
    }

    const sandbox::Scenario& scenario = imported->scenario;
    Terminal out(stdout);
    if (options.json) {
        out.line(import_json(scenario.factions.size(), scenario.regions.size(), imported->links));
        return Exit::success;
    }
    const auto dormant = std::count_if(scenario.factions.begin(), scenario.factions.end(),
                                       [](const sandbox::Scenario::Faction& faction) { return faction.dormant; });
    const std::string map = galaxy
                                ? counted(scenario.regions.size(), "region") + ", " + counted(imported->links, "link")
                                : "on a generated map";
    out.line(fmt::format("Wrote {}: {} ({} dormant), {}.", options.output, counted(scenario.factions.size(), "faction"),
                         dormant, map));
    return Exit::success;
}

} // namespace entente::cli
