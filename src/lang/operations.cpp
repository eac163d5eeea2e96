#include "lang/operations.hpp"

#include "base/prefetch.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#if defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP >= 2)
#define ENTENTE_SSE2
#include <immintrin.h>
#elif defined(__aarch64__) || defined(_M_ARM64)
#define ENTENTE_NEON
#include <arm_neon.h>
#endif

// GCC does not align the stack for AVX on Windows, so there the build must have the assembler allow for that.
#if (defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))) &&                                              \
    (!defined(__MINGW32__) || defined(__clang__) || defined(ENTENTE_UNALIGNED_VECTOR_MOVES))
#define ENTENTE_AVX2
#if defined(__clang__) && defined(_MSC_VER)
#include <avxintrin.h> // clang-cl leaves it out of immintrin.h.
#endif
#if defined(_WIN32)
// Not from windows.h, whose macros would reach the other files of a unity build.
extern "C" __declspec(dllimport) int __stdcall IsProcessorFeaturePresent(unsigned long feature);
#endif
#endif

namespace entente::lang {
namespace {

// What every processor of the platform has.
namespace narrow {
#if defined(ENTENTE_SSE2)
#include "lang/vector_sse2.inc"
#elif defined(ENTENTE_NEON)
#include "lang/vector_neon.inc"
#else
using Vector = double;
inline Vector load(const double* from) {
    return *from;
}
inline void store(double* to, Vector a) {
    *to = a;
}
inline void end_vectors() {}
#endif
#include "lang/arithmetic.inc"
#include "lang/kernels.inc"
} // namespace narrow

#if defined(ENTENTE_AVX2)
bool has_avx2() {
#if defined(_WIN32)
    constexpr unsigned long avx2 = 40; // PF_AVX2_INSTRUCTIONS_AVAILABLE
    return IsProcessorFeaturePresent(avx2) != 0;
#else
    __builtin_cpu_init();
    return static_cast<bool>(__builtin_cpu_supports("avx2"));
#endif
}

// MSVC takes any intrinsic in any function.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2")
#endif
namespace wide {
#include "lang/vector_avx2.inc"

#include "lang/arithmetic.inc" // NOLINT(readability-duplicate-include)
#include "lang/kernels.inc"    // NOLINT(readability-duplicate-include)
} // namespace wide
#if defined(__clang__)
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif
#endif

template <std::size_t... I> constexpr auto singles_of(std::index_sequence<I...> /*ops*/) {
    return std::array{&operate<static_cast<Op>(I), double>...};
}

constexpr auto singles = singles_of(std::make_index_sequence<static_cast<std::size_t>(Op::constant)>{});

} // namespace

double operate(Op op, double a, double b, double c) {
    return singles[static_cast<std::size_t>(op)](a, b, c);
}

Outlook outlook_of(Op op, double a, double b, double c) {
    static constexpr double top = std::numeric_limits<double>::max();
    // Rounding keeps order, so the same sum or product of the bounds is a bound.
    const auto within = [](double bound, double one, double other) {
        return std::max(one, other) > top ? Outlook{} : Outlook{std::min(bound, top), bound <= top};
    };
    switch (op) {
    case Op::negate:
    case Op::absolute: return {a, true};
    case Op::logical_not:
    case Op::present:
    case Op::truth:
    case Op::equal:
    case Op::unequal:
    case Op::less:
    case Op::less_equal:
    case Op::both:
    case Op::either: return {1, true};
    case Op::add:
    case Op::subtract: return within(a + b, a, b);
    case Op::multiply: return within(a * b, a, b);
    case Op::min:
    case Op::max: return within(std::max(a, b), a, b);
    case Op::otherwise: return within(a, a, a);
    case Op::select: return {std::max(b, c), true};
    case Op::add_if: return within(b + c, b, c);
    case Op::scale_if: return within(std::max(b, b * c), b, c);
    default: return within(top, a, b);
    }
}

const Kernels& best_kernels() {
#if defined(ENTENTE_AVX2)
    if (has_avx2() && std::getenv("ENTENTE_NO_AVX2") == nullptr) {
        return wide::kernels;
    }
#endif
    return narrow::kernels;
}

} // namespace entente::lang
