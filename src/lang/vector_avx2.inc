// Four doubles at once, with the functions of vector_sse2.inc.

struct Vector {
    __m256d lanes;

    Vector(__m256d all) : lanes(all) {}
    explicit Vector(double each) : lanes(_mm256_set1_pd(each)) {}
};

// clang-format off
inline Vector load(const double* from) { return _mm256_loadu_pd(from); }
inline void store(double* to, Vector a) { _mm256_storeu_pd(to, a.lanes); }
inline void end_vectors() { _mm256_zeroupper(); } // Or the SSE2 code that follows is slow.
inline Vector operator-(Vector a) { return _mm256_xor_pd(a.lanes, _mm256_set1_pd(-0.0)); }
inline Vector operator+(Vector a, Vector b) { return _mm256_add_pd(a.lanes, b.lanes); }
inline Vector operator-(Vector a, Vector b) { return _mm256_sub_pd(a.lanes, b.lanes); }
inline Vector operator*(Vector a, Vector b) { return _mm256_mul_pd(a.lanes, b.lanes); }
inline Vector operator/(Vector a, Vector b) { return _mm256_div_pd(a.lanes, b.lanes); }
inline Vector lesser(Vector a, Vector b) { return _mm256_min_pd(a.lanes, b.lanes); }
inline Vector greater(Vector a, Vector b) { return _mm256_max_pd(a.lanes, b.lanes); }
inline Vector is_less(Vector a, Vector b) { return _mm256_cmp_pd(a.lanes, b.lanes, _CMP_LT_OQ); }
inline Vector is_at_most(Vector a, Vector b) { return _mm256_cmp_pd(a.lanes, b.lanes, _CMP_LE_OQ); }
inline Vector is_equal(Vector a, Vector b) { return _mm256_cmp_pd(a.lanes, b.lanes, _CMP_EQ_OQ); }
inline Vector both_hold(Vector a, Vector b) { return _mm256_and_pd(a.lanes, b.lanes); }
inline Vector either_holds(Vector a, Vector b) { return _mm256_or_pd(a.lanes, b.lanes); }
inline Vector choose(Vector test, Vector a, Vector b) { return _mm256_blendv_pd(b.lanes, a.lanes, test.lanes); }
inline Vector as_number(Vector test) { return both_hold(test, Vector(1.0)); }
// clang-format on
