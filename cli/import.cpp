// `entente import vegastrike`: writes a scenario from that game's files.
#include "commands.hpp"
#include "json_output.hpp"

#include "import/vegastrike.hpp"
#include "scenario/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace entente::cli {
namespace {

Result<File> read_input(const std::string& path, const std::string& output) {
    std::error_code ignored;
    if (std::filesystem::equivalent(path, output, ignored)) {
        return sandbox::file_error(path, "the output would overwrite this input");
    }
    return sandbox::read_file(path);
}

} // namespace

Exit import_vegastrike(const ImportOptions& options) {
    const Result<File> factions = read_input(options.factions, options.output);
    if (!factions) {
        return fail(factions.error());
    }
    std::optional<File> galaxy;
    if (options.galaxy) {
        const Result<File> file = read_input(*options.galaxy, options.output);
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
    if (const Result<> written = sandbox::write_file(options.output, sandbox::to_json(*imported)); !written) {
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
