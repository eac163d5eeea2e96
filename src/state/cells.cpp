#include "state/cells.hpp"

#include <algorithm>

namespace entente::state {

using lang::index_of;
using lang::is_none;

Cells::Cells(const rules::Rules& rules) {
    for (std::size_t i = 0; i < rules.fields.size(); ++i) {
        Column& column = columns_.emplace_back();
        column.keys = rules::kinds_of(rules.fields[i].scope);
        column.refers_to = rules.kind_of(rules.program.columns[i].type);
        column.initial = rules.program.columns[i].initial;
        if (column.keys.empty()) {
            column.values.push_back(column.initial);
        } else if (column.keys.size() == 2) {
            column.ordinal = widths_[static_cast<std::size_t>(column.keys[1])]++;
        }
    }
}

std::size_t Cells::Rows::position(double other) const {
    // When a faction has met everyone, the row is at the other's index or, past its own, one before.
    const std::size_t guess = index_of(other);
    for (const std::size_t at : {guess, guess - 1}) {
        if (at < others.size() && others[at] == other) {
            return at;
        }
    }
    return static_cast<std::size_t>(std::lower_bound(others.begin(), others.end(), other) - others.begin());
}

double Cells::read_row(const Column& cells, double first, double second) const {
    const Rows& rows = table(cells.keys[1])[index_of(first)];
    if (rows.columns.empty() || rows.columns[cells.ordinal].empty()) {
        return cells.initial;
    }
    const std::size_t at = rows.position(second);
    return at < rows.others.size() && rows.others[at] == second ? rows.columns[cells.ordinal][at] : cells.initial;
}

const double* Cells::read_block(std::size_t column, lang::Lanes first, lang::Lanes second, std::size_t count,
                                double* scratch) const {
    const Column& cells = columns_[column];
    if (cells.keys.size() == 1 && first.consecutive) {
        return &cells.values[index_of(first[0])];
    }
    if (cells.keys.size() == 2 && first.uniform && !is_none(first[0])) {
        const auto [others, values] = slice(column, first[0]);
        if (values.empty()) {
            for (std::size_t lane = 0; lane < count; ++lane) {
                scratch[lane] = is_none(second[lane]) ? lang::none : cells.initial;
            }
            return scratch;
        }
        if (!is_none(second[0])) {
            const std::size_t at = table(cells.keys[1])[index_of(first[0])].position(second[0]);
            if (at + count <= others.size() &&
                (second.consecutive
                     ? others[at] == second[0] && others[at + count - 1] == second[count - 1]
                     : !second.uniform && std::equal(second.values, second.values + count, &others[at]))) {
                return &values[at];
            }
        }
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
        scratch[lane] = read(column, first[lane], second[lane]);
    }
    return scratch;
}

void Cells::write(std::size_t column, double first, double second, double value) {
    Column& cells = columns_[column];
    if (same(read(column, first, second), value)) {
        return;
    }
    value += 0.0;
    if (cells.keys.size() < 2) {
        cells.values[index_of(first)] = value;
        cells.inverse.clear();
        return;
    }
    const Kind kind = cells.keys[1];
    Rows& rows = table(kind)[index_of(first)];
    rows.columns.resize(widths_[static_cast<std::size_t>(kind)]);
    const std::size_t at = rows.position(second);
    if (at == rows.others.size() || rows.others[at] != second) {
        const auto offset = static_cast<std::ptrdiff_t>(at);
        rows.others.insert(rows.others.begin() + offset, second);
        for (const Column& each : columns_) {
            if (each.keys.size() == 2 && each.keys[1] == kind && !rows.columns[each.ordinal].empty()) {
                rows.columns[each.ordinal].insert(rows.columns[each.ordinal].begin() + offset, each.initial);
            }
        }
    }
    rows.columns[cells.ordinal].resize(rows.others.size(), cells.initial);
    rows.columns[cells.ordinal][at] = value;
}

void Cells::grow(Kind kind, std::size_t count) {
    for (Column& column : columns_) {
        if (column.keys.size() == 1 && column.keys[0] == kind) {
            column.values.resize(count, column.initial);
        }
    }
    if (kind == Kind::faction) {
        for (const Kind second : {Kind::faction, Kind::region, Kind::knowledge}) {
            table(second).resize(count);
        }
    }
}

void Cells::erase(Kind kind, std::size_t index) {
    const auto gone = static_cast<double>(index);
    if (kind == Kind::faction) {
        for (const Kind second : {Kind::faction, Kind::region, Kind::knowledge}) {
            table(second)[index] = {};
        }
    }
    for (Rows& rows : table(kind)) {
        const std::size_t at = rows.position(gone);
        if (at < rows.others.size() && rows.others[at] == gone) {
            rows.others.erase(rows.others.begin() + static_cast<std::ptrdiff_t>(at));
            for (std::vector<double>& values : rows.columns) {
                if (!values.empty()) {
                    values.erase(values.begin() + static_cast<std::ptrdiff_t>(at));
                }
            }
        }
    }
    for (Column& column : columns_) {
        if (column.keys.size() == 1 && column.keys[0] == kind) {
            column.values[index] = column.initial;
            column.inverse.clear();
        }
        if (column.refers_to != kind) {
            continue;
        }
        column.inverse.clear();
        std::replace(column.values.begin(), column.values.end(), gone, lang::none);
        for (std::size_t i = 0; column.keys.size() == 2 && i < table(column.keys[1]).size(); ++i) {
            auto& columns = table(column.keys[1])[i].columns;
            if (!columns.empty()) {
                std::replace(columns[column.ordinal].begin(), columns[column.ordinal].end(), gone, lang::none);
            }
        }
    }
}

const std::vector<double>& Cells::having(std::size_t column, double value) const {
    const Column& cells = columns_[column];
    if (cells.inverse.empty()) {
        cells.inverse.resize(1);
        for (std::size_t i = 0; i < cells.values.size(); ++i) {
            if (!is_none(cells.values[i])) {
                const std::size_t owner = index_of(cells.values[i]);
                // The last list stays empty, for every value that nothing holds.
                cells.inverse.resize(std::max(cells.inverse.size(), owner + 2));
                cells.inverse[owner].push_back(static_cast<double>(i));
            }
        }
    }
    return cells.inverse[std::min(index_of(value), cells.inverse.size() - 1)];
}

Cells::Slice Cells::slice(std::size_t column, double faction) const {
    const Column& cells = columns_[column];
    const Rows& rows = table(cells.keys[1])[index_of(faction)];
    return rows.columns.empty() ? Slice{} : Slice{rows.others, rows.columns[cells.ordinal]};
}

} // namespace entente::state
