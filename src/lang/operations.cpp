#include "lang/operations.hpp"

#include <cstdlib>
#include <cstring>
#include <utility>

// GCC does not align the stack for AVX on Windows.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32)
#define ENTENTE_X86_KERNELS
#endif

namespace entente::lang {
namespace {

// SSE2 or NEON, and single values where the compiler has no vectors.
namespace narrow {
#if defined(__GNUC__)
using Vector = double __attribute__((vector_size(16)));
#else
using Vector = double;
#endif
#if defined(ENTENTE_X86_KERNELS)
// One instruction each, where GCC would make three of the plain form.
inline Vector lesser(Vector a, Vector b) {
    return __builtin_ia32_minpd(a, b);
}
inline Vector greater(Vector a, Vector b) {
    return __builtin_ia32_maxpd(a, b);
}
#endif
#include "lang/arithmetic.inc"
#include "lang/kernels.inc"
} // namespace narrow

#if defined(ENTENTE_X86_KERNELS)
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif
namespace wide {
using Vector = double __attribute__((vector_size(32)));
inline Vector lesser(Vector a, Vector b) {
    return __builtin_ia32_minpd256(a, b);
}
inline Vector greater(Vector a, Vector b) {
    return __builtin_ia32_maxpd256(a, b);
}
#include "lang/arithmetic.inc" // NOLINT(readability-duplicate-include)
#include "lang/kernels.inc"    // NOLINT(readability-duplicate-include)
} // namespace wide
#if defined(__clang__)
#pragma clang attribute pop
#else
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

const Kernels& best_kernels() {
#if defined(ENTENTE_X86_KERNELS)
    __builtin_cpu_init();
    if (static_cast<bool>(__builtin_cpu_supports("avx2")) && std::getenv("ENTENTE_NO_AVX2") == nullptr) {
        return wide::kernels;
    }
#endif
    return narrow::kernels;
}

} // namespace entente::lang
