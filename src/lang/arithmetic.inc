// The language's arithmetic, written once for single values and for vectors so that all give the same bits.
// Only correctly rounded IEEE operations appear here. It is included once for each instruction set.

template <class T> inline T lesser(T a, T b) {
    return a < b ? a : b;
}

template <class T> inline T greater(T a, T b) {
    return a > b ? a : b;
}

template <class T> inline T saturate(T x) {
    const T top = T{} + std::numeric_limits<double>::max();
    return greater(-top, lesser(top, x));
}

// A vector asks whether a value is not none by `a == a`, and joins tests with `&` and `|`.
// NOLINTBEGIN(misc-redundant-expression, readability-implicit-bool-conversion)
/// The operations whose first input is a condition, given as the result of a comparison.
template <Op O, class Test, class T> inline T operate_if(Test holds, T b, [[maybe_unused]] T c) {
    [[maybe_unused]] const T zero{};
    [[maybe_unused]] const T one = zero + 1.0;
    if constexpr (O == Op::both) {
        return (holds & (b > zero)) ? one : zero;
    } else if constexpr (O == Op::either) {
        return (holds | (b > zero)) ? one : zero;
    } else if constexpr (O == Op::select) {
        return holds ? b : c;
    } else {
        // A step: `b` is the score and `c` its amount, which has no effect if it is none.
        return (holds & (c == c)) ? saturate(O == Op::add_if ? b + c : b * c) : b;
    }
}

template <Op O, class T> inline T operate(T a, [[maybe_unused]] T b, [[maybe_unused]] T c) {
    [[maybe_unused]] const T zero{};
    [[maybe_unused]] const T one = zero + 1.0;
    if constexpr (O == Op::negate) {
        return -a;
    } else if constexpr (O == Op::absolute) {
        return greater(-a, a);
    } else if constexpr (O == Op::floor) {
        return std::floor(a);
    } else if constexpr (O == Op::ceil) {
        return std::ceil(a);
    } else if constexpr (O == Op::round) {
        return std::round(a);
    } else if constexpr (O == Op::square_root) {
        return a < zero ? zero : std::sqrt(a);
    } else if constexpr (O == Op::logical_not) {
        return a > zero ? zero : one;
    } else if constexpr (O == Op::present) {
        return a == a ? one : zero;
    } else if constexpr (O == Op::truth) {
        return a > zero ? one : zero;
    } else if constexpr (O == Op::add) {
        return saturate(a + b);
    } else if constexpr (O == Op::subtract) {
        return saturate(a - b);
    } else if constexpr (O == Op::multiply) {
        return saturate(a * b);
    } else if constexpr (O == Op::divide) {
        return b == zero ? a * zero : saturate(a / b);
    } else if constexpr (O == Op::quotient) {
        return std::trunc(operate<Op::divide>(a, b, c));
    } else if constexpr (O == Op::remainder) {
        return b == zero ? a * zero : std::fmod(a, b);
    } else if constexpr (O == Op::min) {
        return a == a ? lesser(a, b) : a;
    } else if constexpr (O == Op::max) {
        return a == a ? greater(a, b) : a;
    } else if constexpr (O == Op::equal) {
        return a == a ? (a == b ? one : zero) : (b == b ? zero : one);
    } else if constexpr (O == Op::unequal) {
        return one - operate<Op::equal>(a, b, c);
    } else if constexpr (O == Op::less) {
        return a < b ? one : zero;
    } else if constexpr (O == Op::less_equal) {
        return a <= b ? one : zero;
    } else if constexpr (O == Op::otherwise) {
        return a == a ? a : b;
    } else {
        return operate_if<O>(a > zero, b, c);
    }
}
// NOLINTEND(misc-redundant-expression, readability-implicit-bool-conversion)
