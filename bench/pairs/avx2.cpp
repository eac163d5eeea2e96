#include "pairs/workload.hpp"

#include <immintrin.h>

namespace entente::bench {
namespace avx2 {
using Vector = __m256d;
#define INTRINSIC(name) _mm256_##name##_pd
#include "pairs/simd.inc"
#undef INTRINSIC
} // namespace avx2

void score_with_avx2(const Facts& facts, Column& scores) {
    avx2::score(facts, scores);
}

} // namespace entente::bench
