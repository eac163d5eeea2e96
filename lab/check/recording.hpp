// What looks wrong in the way that a host drives its world, judged from a recording.
#pragma once

#include <entente/ruleset.hpp>

namespace entente::lab {

struct RecordingReport {
    std::vector<Diagnostic> warnings;
    std::vector<std::string> facts_never_set; ///< Most are optional, so only the costly ones are also warnings.
};

Result<RecordingReport> check_recording(const File& recording);

} // namespace entente::lab
