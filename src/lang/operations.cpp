#include "lang/operations.hpp"

#include <array>
#include <cstring>
#include <utility>

namespace entente::lang {
namespace {

#if defined(__GNUC__)
using Vector = double __attribute__((vector_size(16)));
#else
using Vector = double;
#endif
constexpr std::size_t vector_width = sizeof(Vector) / sizeof(double);

/// Reads an input a vector at a time. A uniform one is read from the same place each time, so that one kernel
/// serves every mix of inputs with no branch in its loop.
class Reader {
public:
    explicit Reader(Lanes lanes) : next_(lanes.values), stride_(lanes.uniform ? 0 : vector_width) {
        if (lanes.uniform) {
            repeated_.fill(lanes[0]);
            next_ = repeated_.data();
        }
    }

    Vector next() {
        Vector vector;
        std::memcpy(&vector, next_, sizeof vector);
        next_ += stride_;
        return vector;
    }

private:
    std::array<double, vector_width> repeated_{};
    const double* next_;
    std::size_t stride_;
};

template <Op O> void kernel(Lanes a, Lanes b, Lanes c, std::size_t count, double* out) {
    std::size_t lane = 0;
    if constexpr (!is_scalar_only(O)) {
        Reader first(a);
        Reader second(b);
        Reader third(c);
        for (; lane + vector_width <= count; lane += vector_width) {
            const Vector result = operate<O>(first.next(), second.next(), third.next());
            std::memcpy(out + lane, &result, sizeof result);
        }
    }
    for (; lane < count; ++lane) {
        out[lane] = operate<O>(a[lane], b[lane], c[lane]);
    }
}

struct Implementation {
    double (*single)(double, double, double);
    void (*block)(Lanes, Lanes, Lanes, std::size_t, double*);
};

template <std::size_t... I> constexpr auto implementations_of(std::index_sequence<I...> /*ops*/) {
    return std::array{Implementation{&operate<static_cast<Op>(I), double>, &kernel<static_cast<Op>(I)>}...};
}

constexpr auto implementations = implementations_of(std::make_index_sequence<static_cast<std::size_t>(Op::constant)>{});

} // namespace

double operate(Op op, double a, double b, double c) {
    return implementations[static_cast<std::size_t>(op)].single(a, b, c);
}

void operate_on_block(Op op, Lanes a, Lanes b, Lanes c, std::size_t count, double* out) {
    implementations[static_cast<std::size_t>(op)].block(a, b, c, count, out);
}

} // namespace entente::lang
