// Two doubles at once on 64-bit Arm, with the functions of vector_sse2.inc.

struct Vector {
    float64x2_t lanes;

    Vector(float64x2_t all) : lanes(all) {}
    explicit Vector(double each) : lanes(vdupq_n_f64(each)) {}
};

// clang-format off
inline Vector load(const double* from) { return vld1q_f64(from); }
inline void store(double* to, Vector a) { vst1q_f64(to, a.lanes); }
inline void end_vectors() {}
inline Vector operator-(Vector a) { return vnegq_f64(a.lanes); }
inline Vector operator+(Vector a, Vector b) { return vaddq_f64(a.lanes, b.lanes); }
inline Vector operator-(Vector a, Vector b) { return vsubq_f64(a.lanes, b.lanes); }
inline Vector operator*(Vector a, Vector b) { return vmulq_f64(a.lanes, b.lanes); }
inline Vector operator/(Vector a, Vector b) { return vdivq_f64(a.lanes, b.lanes); }
inline uint64x2_t is_less(Vector a, Vector b) { return vcltq_f64(a.lanes, b.lanes); }
inline uint64x2_t is_at_most(Vector a, Vector b) { return vcleq_f64(a.lanes, b.lanes); }
inline uint64x2_t is_equal(Vector a, Vector b) { return vceqq_f64(a.lanes, b.lanes); }
inline uint64x2_t both_hold(uint64x2_t a, uint64x2_t b) { return vandq_u64(a, b); }
inline uint64x2_t either_holds(uint64x2_t a, uint64x2_t b) { return vorrq_u64(a, b); }
inline Vector choose(uint64x2_t test, Vector a, Vector b) { return vbslq_f64(test, a.lanes, b.lanes); }
inline Vector as_number(uint64x2_t test) { return choose(test, Vector(1.0), Vector(0.0)); }
// Arm's own minimum and maximum treat zeros and NaNs otherwise.
inline Vector lesser(Vector a, Vector b) { return choose(is_less(a, b), a, b); }
inline Vector greater(Vector a, Vector b) { return choose(is_less(b, a), a, b); }
// clang-format on
