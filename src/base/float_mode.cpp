#include "base/float_mode.hpp"

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace entente::base {
namespace {

/// Changing the mode costs several times as much as setting a fact.
bool is_surely_standard() {
#if defined(__x86_64__) || defined(_M_X64)
    constexpr unsigned sticky_flags = 0x3F;
    constexpr unsigned all_masked_and_nearest = 0x1F80;
    return (_mm_getcsr() & ~sticky_flags) == all_masked_and_nearest && std::fegetround() == FE_TONEAREST;
#elif defined(__wasm__)
    return true;
#else
    return false;
#endif
}

} // namespace

FloatMode::FloatMode() noexcept : was_changed_(!is_surely_standard()) {
    if (was_changed_) {
        std::fegetenv(&hosts_);
        std::fesetenv(FE_DFL_ENV);
    }
}

FloatMode::~FloatMode() {
    if (was_changed_) {
        std::fesetenv(&hosts_);
    }
}

} // namespace entente::base
