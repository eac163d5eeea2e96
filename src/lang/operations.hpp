// Arithmetic on one value, and on a block of them.
#pragma once

#include "lang/program.hpp"

#include <array>
#include <cmath>

namespace entente::lang {

constexpr bool is_arithmetic(Op op) {
    return op <= Op::scale_if;
}

// MinGW's `round` and `sqrt` round twice, so each is sometimes one off.

/// Halves go away from zero.
inline double nearest_whole(double a) {
    const double whole = std::trunc(a);
    return std::abs(a - whole) >= 0.5 ? whole + std::copysign(1.0, a) : whole;
}

inline double square_root(double a) {
#if defined(__MINGW32__)
    return __builtin_sqrt(a); // One instruction, given -fno-math-errno.
#else
    return std::sqrt(a);
#endif
}

#include "lang/arithmetic.inc"

double operate(Op op, double a, double b, double c);

/// Works out a node for which `is_formula` holds.
template <class Read> double work_out(const Node& formula, const Read& read) {
    if (formula.op == Op::constant || formula.op == Op::read) {
        return formula.op == Op::read ? read(formula.at()) : formula.number;
    }
    std::array<double, 3> inputs{};
    for (std::size_t i = 0; i < formula.operands.size(); ++i) {
        inputs.at(i) = work_out(formula.operands[i], read);
    }
    return operate(formula.op, inputs[0], inputs[1], inputs[2]) + 0.0;
}

constexpr double unbounded = std::numeric_limits<double>::infinity();

inline double reach_of(double value) {
    return is_none(value) ? unbounded : std::abs(value);
}

/// One input of a kernel: a value for each element, or one for all.
struct Lanes {
    const double* values = nullptr;
    bool uniform = false;
    bool consecutive = false; ///< Each is one more than the one before.
    double reach = unbounded; ///< No value is larger in size. It is finite only if all are present.

    static Lanes all(const double* value) { return {value, true, false, reach_of(*value)}; }
    double operator[](std::size_t lane) const { return values[uniform ? 0 : lane]; }
};

/// What is known of an operation's results from the reach of its inputs.
struct Outlook {
    double reach = unbounded;
    bool is_tame = false; ///< It meets no none and cannot overflow, so a kernel that checks for neither will do.
};

Outlook outlook_of(Op op, double a, double b, double c);

/// `outer(inner(a, b), c, d)` in one pass, with the same roundings as in two.
struct Fusion {
    Op inner;
    Op outer;
};

constexpr std::array<Fusion, 12> fusions{{{Op::less, Op::add_if},
                                          {Op::less, Op::scale_if},
                                          {Op::less, Op::select},
                                          {Op::less, Op::both},
                                          {Op::subtract, Op::multiply},
                                          {Op::subtract, Op::absolute},
                                          {Op::multiply, Op::add},
                                          {Op::multiply, Op::min},
                                          {Op::add, Op::add},
                                          {Op::max, Op::min},
                                          {Op::min, Op::otherwise},
                                          {Op::divide, Op::otherwise}}};

constexpr std::size_t most_kernel_inputs = 4;
using KernelInputs = std::array<const Lanes*, most_kernel_inputs>;

/// `out` may be one of the inputs. `ahead` is memory to bring into the cache meanwhile, as long as a block.
using Kernel = void (*)(const KernelInputs& inputs, std::size_t count, double* out, const double* ahead);

struct Kernels {
    struct Pair {
        Kernel careful;
        Kernel tame;

        Kernel operator[](bool is_tame) const { return is_tame ? tame : careful; }
    };

    std::array<Pair, static_cast<std::size_t>(Op::constant)> plain;
    std::array<Pair, fusions.size()> fused;
};

/// The widest that the processor has. ENTENTE_NO_AVX2 in the environment keeps to the base set.
const Kernels& best_kernels();

} // namespace entente::lang
