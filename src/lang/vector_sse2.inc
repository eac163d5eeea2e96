// Two doubles at once, on x86. Intrinsics, because MSVC has no other vectors. A test is all ones where it holds.

struct Vector {
    __m128d lanes;

    Vector(__m128d all) : lanes(all) {}
    explicit Vector(double each) : lanes(_mm_set1_pd(each)) {}
};

// clang-format off
inline Vector load(const double* from) { return _mm_loadu_pd(from); }
inline void store(double* to, Vector a) { _mm_storeu_pd(to, a.lanes); }
inline void end_vectors() {}
inline Vector operator-(Vector a) { return _mm_xor_pd(a.lanes, _mm_set1_pd(-0.0)); }
inline Vector operator+(Vector a, Vector b) { return _mm_add_pd(a.lanes, b.lanes); }
inline Vector operator-(Vector a, Vector b) { return _mm_sub_pd(a.lanes, b.lanes); }
inline Vector operator*(Vector a, Vector b) { return _mm_mul_pd(a.lanes, b.lanes); }
inline Vector operator/(Vector a, Vector b) { return _mm_div_pd(a.lanes, b.lanes); }
inline Vector lesser(Vector a, Vector b) { return _mm_min_pd(a.lanes, b.lanes); }
inline Vector greater(Vector a, Vector b) { return _mm_max_pd(a.lanes, b.lanes); }
inline Vector is_less(Vector a, Vector b) { return _mm_cmplt_pd(a.lanes, b.lanes); }
inline Vector is_at_most(Vector a, Vector b) { return _mm_cmple_pd(a.lanes, b.lanes); }
inline Vector is_equal(Vector a, Vector b) { return _mm_cmpeq_pd(a.lanes, b.lanes); }
inline Vector both_hold(Vector a, Vector b) { return _mm_and_pd(a.lanes, b.lanes); }
inline Vector either_holds(Vector a, Vector b) { return _mm_or_pd(a.lanes, b.lanes); }
inline Vector choose(Vector test, Vector a, Vector b) {
    return _mm_or_pd(_mm_and_pd(test.lanes, a.lanes), _mm_andnot_pd(test.lanes, b.lanes));
}
inline Vector as_number(Vector test) { return both_hold(test, Vector(1.0)); }
// clang-format on
