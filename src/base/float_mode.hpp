// A host may round otherwise, flush small numbers to zero, or trap on the comparisons that none relies on.
#pragma once

#include <cfenv>

namespace entente::base {

/// Gives this thread the standard floating-point mode until the end of the scope.
class FloatMode {
public:
    FloatMode() noexcept;
    FloatMode(const FloatMode&) = delete;
    FloatMode& operator=(const FloatMode&) = delete;
    ~FloatMode();

private:
    std::fenv_t hosts_; // NOLINT(cppcoreguidelines-pro-type-member-init): written only if the mode is changed.
    bool was_changed_ = false;
};

} // namespace entente::base
