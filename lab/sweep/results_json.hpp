// A sweep as JSON: what `--json` prints, and the lines of a journal.
#pragma once

#include "sweep/record.hpp"

#include <entente/ruleset.hpp>

namespace entente::lab {

/// One object. A shard's also holds the plan and its games' records, for `merge`.
std::string results_json(const Results& results, bool is_shard);

/// A journal is its head and then a line for each game.
std::string journal_head(const Results& results);
std::string journal_line(const GameRecord& record);

/// Reads a journal or a shard's JSON. A journal's last line is left out if it was cut short.
Result<Results> read_results(const File& file);

} // namespace entente::lab
