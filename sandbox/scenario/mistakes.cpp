#include "scenario/mistakes.hpp"

#include <algorithm>

namespace entente::sandbox {

bool has_errors(const std::vector<Diagnostic>& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; });
}

Error file_error(const std::string& path, const std::string& message) {
    return {"bad_file", path + ": " + message, {{.file = path, .message = message}}};
}

} // namespace entente::sandbox
