// Every fact, setting and piece of state, as columns of doubles.
#pragma once

#include "lang/operations.hpp"
#include "ruleset/rules.hpp"

#include <span>

namespace entente::state {

/// Things are indexed by doubles here, as rules hold them. Reading with none gives none.
class Cells {
public:
    explicit Cells(const rules::Rules& rules);

    double read(std::size_t column, double first = 0, double second = 0) const {
        if (lang::is_none(first) || lang::is_none(second)) {
            return lang::none;
        }
        const Column& cells = columns_[column];
        return cells.keys.size() < 2 ? cells.values[lang::index_of(first)] : read_row(cells, first, second);
    }
    const double* read_block(std::size_t column, lang::Lanes first, lang::Lanes second, std::size_t count,
                             double* scratch) const;
    /// All of a one-key column, by index.
    std::span<const double> whole(std::size_t column) const { return columns_[column].values; }
    void write(std::size_t column, double first, double second, double value);

    /// Makes room for `count` things of a kind.
    void grow(Kind kind, std::size_t count);
    /// Resets a thing's cells, and sets every cell that refers to it to none.
    void erase(Kind kind, std::size_t index);

    /// The things whose `column`, which holds a reference, is `value`; in id order.
    const std::vector<double>& having(std::size_t column, double value) const;

    /// One faction's rows of a two-key column. `values` is empty while they all hold the default.
    struct Slice {
        std::span<const double> others;
        std::span<const double> values;
    };
    Slice slice(std::size_t column, double faction) const;

private:
    /// A row appears when one of its cells is first written, and a column when one of its cells is.
    struct Rows {
        std::vector<double> others;
        std::vector<std::vector<double>> columns;

        /// Where `other` is, or would go.
        std::size_t position(double other) const;
    };
    struct Column {
        std::vector<Kind> keys;
        std::optional<Kind> refers_to;
        double initial = 0;
        std::size_t ordinal = 0; ///< Among the columns that share its rows.
        std::vector<double> values;
        mutable std::vector<std::vector<double>> inverse; ///< For `having`; empty when out of date.
    };

    double read_row(const Column& cells, double first, double second) const;
    std::vector<Rows>& table(Kind second) { return tables_[static_cast<std::size_t>(second)]; }
    const std::vector<Rows>& table(Kind second) const { return tables_[static_cast<std::size_t>(second)]; }

    std::vector<Column> columns_;
    std::array<std::vector<Rows>, rules::kind_count> tables_; ///< By the second key's kind, then by faction.
    std::array<std::size_t, rules::kind_count> widths_{};
};

/// Equal as the language sees it: none equals none.
constexpr bool same(double a, double b) {
    return a == b || (lang::is_none(a) && lang::is_none(b));
}

} // namespace entente::state
