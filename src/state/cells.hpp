// Every fact, setting and piece of state, as columns of doubles.
#pragma once

#include "ruleset/rules.hpp"
#include "state/row.hpp"

#include <span>

namespace entente::state {

/// Things are indexed by doubles here, as rules hold them. Reading with none gives none.
class Cells {
public:
    explicit Cells(const rules::Rules& rules);

    double read(std::size_t column, double first = 0, double second = 0) const {
        if (std::isunordered(first, second)) {
            return lang::none;
        }
        const Column& cells = columns_[column];
        const std::size_t index = lang::index_of(first);
        if (!cells.second) {
            return cells.values[index];
        }
        return index < cells.rows.size() ? cells.rows[index].read(second, cells.initial) : cells.initial;
    }
    const double* read_block(std::size_t column, lang::Lanes first, lang::Lanes second, std::size_t count,
                             double* scratch) const;
    /// All of a one-key column, by index.
    std::span<const double> whole(std::size_t column) const { return columns_[column].values; }
    /// One faction's cells of a two-key column.
    const Row& row(std::size_t column, double faction) const {
        const std::vector<Row>& rows = columns_[column].rows;
        return lang::index_of(faction) < rows.size() ? rows[lang::index_of(faction)] : unwritten_;
    }
    void write(std::size_t column, double first, double second, double value);

    /// Makes room for `count` things of a kind.
    void grow(Kind kind, std::size_t count);
    /// Resets a thing's cells, and sets every cell that refers to it to none.
    void erase(Kind kind, std::size_t index);

    /// The things whose `column`, which holds a reference, is `value`; in id order.
    const std::vector<double>& having(std::size_t column, double value) const;

private:
    struct Column {
        std::optional<Kind> first, second; ///< Its keys.
        std::optional<Kind> refers_to;
        double initial = 0;
        std::vector<double> values;                       ///< With one key or none.
        std::vector<Row> rows;                            ///< With two; by faction, once any is written.
        mutable std::vector<std::vector<double>> inverse; ///< For `having`; empty when out of date.
    };

    void erase_from_rows(std::size_t column, Kind kind, double gone);

    std::vector<Column> columns_;
    std::array<std::size_t, rules::kind_count> extents_{};
    Row unwritten_;
};

} // namespace entente::state
