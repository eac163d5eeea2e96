#include "state/cells.hpp"

namespace entente::state {

using lang::index_of;
using lang::is_none;

Cells::Cells(const rules::Rules& rules) {
    for (std::size_t i = 0; i < rules.fields.size(); ++i) {
        Column& column = columns_.emplace_back();
        const std::vector<Kind> keys = rules::kinds_of(rules.fields[i].scope);
        column.refers_to = rules.kind_of(rules.program.columns[i].type);
        column.initial = rules.program.columns[i].initial;
        if (keys.empty()) {
            column.values.push_back(column.initial);
        } else {
            column.first = keys[0];
            column.second = keys.size() > 1 ? std::optional(keys[1]) : std::nullopt;
        }
    }
}

const double* Cells::read_block(std::size_t column, lang::Lanes first, lang::Lanes second, std::size_t count,
                                double* scratch) const {
    const Column& cells = columns_[column];
    if (!cells.second && first.consecutive) {
        return &cells.values[index_of(first[0])];
    }
    if (cells.second && first.uniform && !is_none(first[0])) {
        return row(column, first[0]).read_block(second, count, cells.initial, scratch);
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
    if (!cells.second) {
        cells.values[index_of(first)] = value;
        cells.inverse.clear();
        return;
    }
    cells.rows.resize(extents_[static_cast<std::size_t>(Kind::faction)]);
    cells.rows[index_of(first)].write(second, value, cells.initial, extents_[static_cast<std::size_t>(*cells.second)]);
}

void Cells::grow(Kind kind, std::size_t count) {
    extents_[static_cast<std::size_t>(kind)] = count;
    for (Column& column : columns_) {
        if (column.first == kind && !column.second) {
            column.values.resize(count, column.initial);
        }
    }
}

void Cells::erase(Kind kind, std::size_t index) {
    const auto gone = static_cast<double>(index);
    for (std::size_t id = 0; id < columns_.size(); ++id) {
        Column& column = columns_[id];
        if (column.second) {
            erase_from_rows(id, kind, gone);
            continue;
        }
        if (column.first == kind) {
            write(id, gone, 0, column.initial);
        }
        if (column.refers_to == kind) {
            column.inverse.clear();
            std::replace(column.values.begin(), column.values.end(), gone, lang::none);
        }
    }
}

void Cells::erase_from_rows(std::size_t column, Kind kind, double gone) {
    Column& cells = columns_[column];
    if (kind == Kind::faction && index_of(gone) < cells.rows.size()) {
        cells.rows[index_of(gone)] = {};
    }
    for (std::size_t index = 0; (cells.second == kind || cells.refers_to == kind) && index < cells.rows.size();
         ++index) {
        const auto faction = static_cast<double>(index);
        if (cells.second == kind) {
            write(column, faction, gone, cells.initial);
        }
        if (cells.refers_to == kind) {
            Row(cells.rows[index]).each(cells.initial, [&](double other, double value) {
                write(column, faction, other, value == gone ? lang::none : value);
            });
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

} // namespace entente::state
