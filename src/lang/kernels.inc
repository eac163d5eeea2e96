// The loops that apply arithmetic to a block. It is included once for each instruction set, after its `Vector`.

constexpr std::size_t vector_width = sizeof(Vector) / sizeof(double);
constexpr std::size_t stride = 8; // One cache line.

/// Reads an input a stride at a time. A uniform one is read from the same place each time, so that one kernel
/// serves every mix of inputs with no branch in its loop.
class Reader {
public:
    Reader(const Lanes& lanes, double* spare)
        : next_(lanes.uniform ? spare : lanes.values), step_(lanes.uniform ? 0 : stride) {
        const Vector repeated(*lanes.values);
        for (std::size_t lane = 0; lanes.uniform && lane < stride; lane += vector_width) {
            store(spare + lane, repeated);
        }
    }

    Vector at(std::size_t lane) const { return load(next_ + lane); }
    void advance() { next_ += step_; }

private:
    const double* next_;
    std::size_t step_;
};

/// These need the maths library, and so have no vector form.
constexpr bool is_scalar_only(Op op) {
    return op == Op::floor || op == Op::ceil || op == Op::round || op == Op::square_root || op == Op::quotient ||
           op == Op::remainder;
}

constexpr bool has_tame_form(Op op) {
    return op == Op::add || op == Op::subtract || op == Op::multiply || op == Op::min || op == Op::max ||
           op == Op::otherwise || op == Op::add_if || op == Op::scale_if;
}

template <Op O, bool IsTame, class Test, class T> inline T lanewise_if(Test holds, T b, T c) {
    if constexpr (IsTame && has_tame_form(O)) {
        return choose(holds, O == Op::add_if ? b + c : b * c, b);
    } else {
        return operate_if<O>(holds, b, c);
    }
}

/// Where `outlook_of` allows it, the tame form gives the same bits as `operate`.
template <Op O, bool IsTame, class T> inline T lanewise(T a, T b, [[maybe_unused]] T c) {
    if constexpr (!IsTame || !has_tame_form(O)) {
        return operate<O>(a, b, c);
    } else if constexpr (O == Op::add_if || O == Op::scale_if) {
        return lanewise_if<O, true>(is_less(T(0.0), a), b, c);
    } else if constexpr (O == Op::min || O == Op::max) {
        return O == Op::min ? lesser(a, b) : greater(a, b);
    } else {
        return O == Op::add ? a + b : O == Op::subtract ? a - b : O == Op::multiply ? a * b : a;
    }
}

/// With `Op::constant` as `Inner`, nothing is fused.
template <Op Inner, Op Outer, bool IsTame, class T> inline T compose(T a, T b, T c, [[maybe_unused]] T d) {
    if constexpr (Inner == Op::constant) {
        return lanewise<Outer, IsTame>(a, b, c);
    } else if constexpr (Inner == Op::less) {
        return lanewise_if<Outer, IsTame>(is_less(a, b), c, d);
    } else {
        return lanewise<Outer, IsTame>(lanewise<Inner, IsTame>(a, b, b), c, d);
    }
}

template <Op Inner, Op Outer, bool IsTame>
void kernel(const KernelInputs& inputs, std::size_t count, double* out, [[maybe_unused]] const double* ahead) {
    std::size_t lane = 0;
    if constexpr (!is_scalar_only(Outer)) {
        alignas(sizeof(Vector)) double spare[most_kernel_inputs][stride];
        Reader a(*inputs[0], spare[0]);
        Reader b(*inputs[1], spare[1]);
        Reader c(*inputs[2], spare[2]);
        Reader d(*inputs[3], spare[3]);
        for (; lane + stride <= count; lane += stride) {
            base::prefetch(ahead + lane);
#if defined(__GNUC__)
#pragma GCC unroll 4
#endif
            for (std::size_t part = 0; part < stride; part += vector_width) {
                store(out + lane + part, compose<Inner, Outer, IsTame>(a.at(part), b.at(part), c.at(part), d.at(part)));
            }
            a.advance();
            b.advance();
            c.advance();
            d.advance();
        }
        end_vectors();
    }
    for (; lane < count; ++lane) {
        out[lane] = compose<Inner, Outer, IsTame>((*inputs[0])[lane], (*inputs[1])[lane], (*inputs[2])[lane],
                                                  (*inputs[3])[lane]);
    }
}

template <Op Inner, Op Outer>
constexpr Kernels::Pair pair_of{&kernel<Inner, Outer, false>,
                                &kernel<Inner, Outer, has_tame_form(Inner) || has_tame_form(Outer)>};

template <std::size_t... Plain, std::size_t... Fused>
constexpr Kernels kernels_of(std::index_sequence<Plain...> /*plain*/, std::index_sequence<Fused...> /*fused*/) {
    return {{pair_of<Op::constant, static_cast<Op>(Plain)>...},
            {pair_of<fusions[Fused].inner, fusions[Fused].outer>...}};
}

constexpr Kernels kernels = kernels_of(std::make_index_sequence<static_cast<std::size_t>(Op::constant)>{},
                                       std::make_index_sequence<fusions.size()>{});
