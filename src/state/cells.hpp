// Every fact, setting and piece of state, as columns of doubles.
#pragma once

#include "base/stack.hpp"
#include "ruleset/rules.hpp"
#include "state/ref.hpp"
#include "state/row.hpp"

#include <span>

namespace entente::state {

/// A column takes memory only as far as it has been written. Reading with none gives none.
class Cells {
public:
    explicit Cells(const rules::Rules& rules);

    ENTENTE_IN_LINE double read(std::size_t column, double first = 0, double second = 0) const {
        return columns_[column].key_count == 2 ? read_pair(column, first, second)
               : is_none(second)               ? none
                                               : read_single(column, first);
    }
    /// The same, where the column is known to have one key or none; or two.
    ENTENTE_IN_LINE double read_single(std::size_t column, double key) const {
        const Column& cells = columns_[column];
        return is_none(key) ? none : index_of(key) < cells.values.size() ? cells.values[index_of(key)] : cells.initial;
    }
    ENTENTE_IN_LINE double read_pair(std::size_t column, double first, double second) const {
        if (std::isunordered(first, second)) {
            return none;
        }
        const Column& cells = columns_[column];
        return index_of(first) < cells.rows.size() ? cells.rows[index_of(first)].read(second, cells.initial)
                                                   : cells.initial;
    }
    lang::Lanes read_block(std::size_t column, const lang::Lanes& first, const lang::Lanes& second, std::size_t count,
                           double* scratch) const;
    /// Whether every cell is at its default.
    bool is_blank(std::size_t column) const { return columns_[column].written == 0; }
    /// All of a one-key column, by index.
    std::span<const double> whole(std::size_t column) const;
    /// The cells of a two-key column that share their first key.
    const Row& row(std::size_t column, double first) const {
        const std::vector<Row>& rows = columns_[column].rows;
        return index_of(first) < rows.size() ? rows[index_of(first)] : unwritten_;
    }
    /// The things whose one-key `column` is `value`, which is not its default; in id order.
    const std::vector<double>& having(std::size_t column, double value) const;
    /// Calls `visit(first, second, value)` for each cell that is not at its default, in order.
    template <class Visit> void each(std::size_t column, Visit visit) const {
        const Column& cells = columns_[column];
        for (std::size_t index = 0; index < cells.values.size(); ++index) {
            if (!same(cells.values[index], cells.initial)) {
                visit(static_cast<double>(index), 0.0, cells.values[index]);
            }
        }
        for (std::size_t index = 0; index < cells.rows.size(); ++index) {
            cells.rows[index].each(
                cells.initial, [&](double other, double value) { visit(static_cast<double>(index), other, value); });
        }
    }
    /// What each cell that belongs to the thing, or holds it, is to be once the thing is gone. Adds to `work`.
    std::vector<std::pair<Cell, double>> without(Kind kind, double index, std::uint64_t& work) const;
    /// About how many the columns take.
    std::uint64_t bytes() const { return bytes_; }

    void write(const Cell& cell, double value);
    /// There are now `count` things of a kind.
    void grow(Kind kind, std::size_t count);

private:
    struct Column {
        mutable std::vector<double> values; ///< With one key or none.
        std::vector<Row> rows;              ///< With two.
        double initial = 0;
        double reach = 0; ///< Of all that it has ever held.
        std::size_t key_count = 0;
        std::array<std::optional<Kind>, 2> keys; ///< Empty for an enum.
        std::array<std::size_t, 2> members{1, 1};
        std::optional<Kind> refers_to;
        bool is_allocated = false;
        std::size_t written = 0;                                              ///< How many are not at their default.
        mutable std::optional<std::map<double, std::vector<double>>> inverse; ///< Once `having` has been asked.
    };

    std::size_t extent(const Column& column, std::size_t key) const;
    std::uint64_t bytes_of(const Column& column) const;

    std::vector<Column> columns_;
    std::array<std::vector<std::size_t>, rules::kind_count> concerning_; ///< The columns that each kind is in.
    std::array<std::size_t, rules::kind_count> extents_{};
    std::uint64_t bytes_ = 0;
    Row unwritten_;
    std::vector<double> nobody_;
};

} // namespace entente::state
