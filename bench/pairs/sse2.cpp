#include "pairs/workload.hpp"

#include <immintrin.h>

namespace entente::bench {
namespace sse2 {
using Vector = __m128d;
#define INTRINSIC(name) _mm_##name##_pd
#include "pairs/simd.inc"
#undef INTRINSIC
} // namespace sse2

void score_with_sse2(const Facts& facts, Column& scores) {
    sse2::score(facts, scores);
}

} // namespace entente::bench
