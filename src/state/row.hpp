// The cells of a two-key column that share their first key, such as one faction's distance from each other.
#pragma once

#include "base/stack.hpp"
#include "lang/operations.hpp"

#include <algorithm>

namespace entente::state {

/// Equal as the language sees it: none equals none.
constexpr bool same(double a, double b) {
    return a == b || (lang::is_none(a) && lang::is_none(b));
}

/// It holds a cell for every index while many differ from the column's default, and otherwise only those that do.
/// Which it does shows in nothing but speed and memory.
class Row {
public:
    ENTENTE_IN_LINE double read(double other, double initial) const {
        return lang::index_of(other) < by_index_ ? values_[lang::index_of(other)]
               : others_.empty()                 ? initial
                                                 : search(other, initial);
    }

    const double* read_block(lang::Lanes others, std::size_t count, double initial, double* scratch) const;
    /// Where the cells from that one on lie, if they go by index. If not, it begins to fetch them, and gives null.
    const double* foresee(double other) const;
    /// `extent` is how many things the second key could be.
    void write(double other, double value, double initial, std::size_t extent);

    /// How many cells differ from the default.
    std::size_t count() const { return count_; }

    /// Calls `visit(other, value)` for each of those, in id order.
    template <class Visit> void each(double initial, Visit visit) const {
        for (std::size_t at = 0, left = count_; left > 0; ++at) {
            if (!same(values_[at], initial)) {
                visit(others_.empty() ? static_cast<double>(static_cast<std::int64_t>(at)) : others_[at], values_[at]);
                --left;
            }
        }
    }

    /// Adds their indices to `out`, in order.
    void list(double initial, std::vector<double>& out) const;

private:
    /// Where `other` is among `others_`, or would go.
    std::size_t position(double other) const;
    double search(double other, double initial) const;
    void rearrange(bool for_every_index, double initial, std::size_t extent);

    std::vector<double> others_; ///< Whose each value is; empty if the values go by index.
    std::vector<double> values_;
    std::size_t by_index_ = 0; ///< How many values there are, if they go by index.
    std::size_t count_ = 0;
};

} // namespace entente::state
