// The language's arithmetic, written once for single values and for vectors so that all give the same bits.
// Only correctly rounded IEEE operations appear here. It is included once for each instruction set.

// Each vector_*.inc has the same for its `Vector`.
// clang-format off
constexpr double lesser(double a, double b) { return a < b ? a : b; }
constexpr double greater(double a, double b) { return a > b ? a : b; }
constexpr bool is_less(double a, double b) { return a < b; }
constexpr bool is_at_most(double a, double b) { return a <= b; }
constexpr bool is_equal(double a, double b) { return a == b; }
constexpr bool both_hold(bool a, bool b) { return a && b; }
constexpr bool either_holds(bool a, bool b) { return a || b; }
constexpr double choose(bool test, double a, double b) { return test ? a : b; }
constexpr double as_number(bool test) { return test ? 1 : 0; }
// clang-format on

/// None is a NaN, which equals nothing.
template <class T> inline auto is_present(T a) {
    return is_equal(a, a);
}

template <class T> inline T saturate(T x) {
    constexpr double top = std::numeric_limits<double>::max();
    return greater(T(-top), lesser(T(top), x));
}

/// The operations whose first input is a condition, given as the result of a comparison.
template <Op O, class Test, class T> inline T operate_if(Test holds, T b, [[maybe_unused]] T c) {
    if constexpr (O == Op::both) {
        return as_number(both_hold(holds, is_less(T(0.0), b)));
    } else if constexpr (O == Op::either) {
        return as_number(either_holds(holds, is_less(T(0.0), b)));
    } else if constexpr (O == Op::select) {
        return choose(holds, b, c);
    } else {
        // A step: `b` is the score and `c` its amount, which has no effect if it is none.
        return choose(both_hold(holds, is_present(c)), saturate(O == Op::add_if ? b + c : b * c), b);
    }
}

template <Op O, class T> inline T operate(T a, [[maybe_unused]] T b, [[maybe_unused]] T c) {
    [[maybe_unused]] const T zero(0.0);
    [[maybe_unused]] const T one(1.0);
    if constexpr (O == Op::negate) {
        return -a;
    } else if constexpr (O == Op::absolute) {
        return greater(-a, a);
    } else if constexpr (O == Op::floor) {
        return std::floor(a);
    } else if constexpr (O == Op::ceil) {
        return std::ceil(a);
    } else if constexpr (O == Op::round) {
        return nearest_whole(a);
    } else if constexpr (O == Op::square_root) {
        return a < zero ? zero : square_root(a);
    } else if constexpr (O == Op::logical_not) {
        return choose(is_less(zero, a), zero, one);
    } else if constexpr (O == Op::present) {
        return as_number(is_present(a));
    } else if constexpr (O == Op::truth) {
        return as_number(is_less(zero, a));
    } else if constexpr (O == Op::add) {
        return saturate(a + b);
    } else if constexpr (O == Op::subtract) {
        return saturate(a - b);
    } else if constexpr (O == Op::multiply) {
        return saturate(a * b);
    } else if constexpr (O == Op::divide) {
        return choose(is_equal(b, zero), a * zero, saturate(a / b));
    } else if constexpr (O == Op::quotient) {
        return std::trunc(operate<Op::divide>(a, b, c));
    } else if constexpr (O == Op::remainder) {
        return b == zero ? a * zero : std::fmod(a, b);
    } else if constexpr (O == Op::min) {
        return choose(is_present(a), lesser(a, b), a);
    } else if constexpr (O == Op::max) {
        return choose(is_present(a), greater(a, b), a);
    } else if constexpr (O == Op::equal) {
        return choose(is_present(a), as_number(is_equal(a, b)), choose(is_present(b), zero, one));
    } else if constexpr (O == Op::unequal) {
        return one - operate<Op::equal>(a, b, c);
    } else if constexpr (O == Op::less) {
        return as_number(is_less(a, b));
    } else if constexpr (O == Op::less_equal) {
        return as_number(is_at_most(a, b));
    } else if constexpr (O == Op::otherwise) {
        return choose(is_present(a), a, b);
    } else {
        return operate_if<O>(is_less(zero, a), b, c);
    }
}
