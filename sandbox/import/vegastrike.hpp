// Makes a scenario from Vega Strike's factions.xml and, if there is one, its galaxy.
#pragma once

#include "scenario/scenario.hpp"

namespace entente::sandbox {

struct Import {
    Scenario scenario{};
    std::size_t links = 0; ///< Undirected, without self and dangling jumps.
    std::vector<Diagnostic> warnings{};
};

/// With no galaxy, the scenario generates its map. On failure the error holds every mistake in both files.
Result<Import> import_vegastrike(const File& factions, const std::optional<File>& galaxy);

/// The parts of a scenario that an import fills, as JSON with one faction or region to a line.
std::string to_json(const Import& imported);
/// Whether a file is still as `to_json` gave it.
bool is_unedited_import(std::string json);

} // namespace entente::sandbox
