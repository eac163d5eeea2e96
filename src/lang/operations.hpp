// The language's arithmetic, written once for single values and for vectors so that both give the same bits.
// Only correctly rounded IEEE operations appear here.
#pragma once

#include "lang/program.hpp"

#include <cmath>
#include <type_traits>

namespace entente::lang {

constexpr bool is_arithmetic(Op op) {
    return op <= Op::scale_if;
}

/// These need the maths library, and so have no vector form.
constexpr bool is_scalar_only(Op op) {
    return op == Op::floor || op == Op::ceil || op == Op::round || op == Op::square_root || op == Op::quotient ||
           op == Op::remainder;
}

template <class T> inline T saturate(T x) {
    const T top = T{} + std::numeric_limits<double>::max();
    const T below = top < x ? top : x;
    return -top > below ? -top : below;
}

// NOLINTBEGIN(misc-redundant-expression): `a == a` is how a vector asks whether a value is not none.
template <Op O, class T> inline T operate(T a, [[maybe_unused]] T b, [[maybe_unused]] T c) {
    [[maybe_unused]] const T zero{};
    [[maybe_unused]] const T one = zero + 1.0;
    if constexpr (O == Op::negate) {
        return -a;
    } else if constexpr (O == Op::absolute) {
        return a < zero ? -a : a;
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
        return a == a ? (a < b ? a : b) : a;
    } else if constexpr (O == Op::max) {
        return a == a ? (a > b ? a : b) : a;
    } else if constexpr (O == Op::equal) {
        return a == a ? (a == b ? one : zero) : (b == b ? zero : one);
    } else if constexpr (O == Op::unequal) {
        return one - operate<Op::equal>(a, b, c);
    } else if constexpr (O == Op::less) {
        return a < b ? one : zero;
    } else if constexpr (O == Op::less_equal) {
        return a <= b ? one : zero;
    } else if constexpr (O == Op::both) {
        return a > zero ? (b > zero ? one : zero) : zero;
    } else if constexpr (O == Op::either) {
        return a > zero ? one : (b > zero ? one : zero);
    } else if constexpr (O == Op::otherwise) {
        return a == a ? a : b;
    } else if constexpr (O == Op::select) {
        return a > zero ? b : c;
    } else {
        // A step: `a` is its guard, `b` the score and `c` its amount, which has no effect if it is none.
        const T changed = saturate(O == Op::add_if ? b + c : b * c);
        return a > zero ? (c == c ? changed : b) : b;
    }
}
// NOLINTEND(misc-redundant-expression)

double operate(Op op, double a, double b, double c);

/// One input of a kernel: a value for each element, or one for all.
struct Lanes {
    const double* values = nullptr;
    bool uniform = false;
    bool consecutive = false; ///< Each is one more than the one before.

    double operator[](std::size_t lane) const { return values[uniform ? 0 : lane]; }
};

/// `out` may be one of the inputs.
void operate_on_block(Op op, Lanes a, Lanes b, Lanes c, std::size_t count, double* out);

} // namespace entente::lang
