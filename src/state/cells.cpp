#include "state/cells.hpp"

namespace entente::state {

Cells::Cells(const rules::Rules& rules) {
    columns_.reserve(rules.program.columns.size());
    for (const lang::Column& declared : rules.program.columns) {
        Column& column = columns_.emplace_back();
        column.refers_to = rules.kind_of(declared.type);
        column.initial = declared.initial;
        column.reach = lang::reach_of(declared.initial);
        column.key_count = declared.keys.size();
        for (std::size_t key = 0; key < column.key_count; ++key) {
            column.keys.at(key) = rules.kind_of(declared.keys[key]);
            column.members.at(key) = rules.program.info(declared.keys[key]).members.size();
        }
        for (std::size_t kind = 0; kind < rules::kind_count; ++kind) {
            if (const auto each = static_cast<Kind>(kind);
                column.keys[0] == each || column.keys[1] == each || column.refers_to == each) {
                concerning_.at(kind).push_back(columns_.size() - 1);
            }
        }
    }
}

std::size_t Cells::extent(const Column& column, std::size_t key) const {
    const std::optional<Kind> kind = column.keys.at(key);
    return kind ? extents_.at(static_cast<std::size_t>(*kind)) : column.members.at(key);
}

std::uint64_t Cells::bytes_of(const Column& column) const {
    return !column.is_allocated ? 0 : (column.key_count < 2 ? 8 : 56) * extent(column, 0) + 16 * column.written;
}

lang::Lanes Cells::read_block(std::size_t column, const lang::Lanes& first, const lang::Lanes& second,
                              std::size_t count, double* scratch) const {
    const Column& cells = columns_[column];
    const bool is_pair = cells.key_count == 2;
    const bool has_keys = first.reach < lang::unbounded && second.reach < lang::unbounded;
    if (has_keys && (cells.written == 0 || (is_pair && first.uniform && row(column, first[0]).count() == 0))) {
        return lang::Lanes::all(&cells.initial);
    }
    lang::Lanes lanes{scratch, false, false, has_keys ? cells.reach : lang::unbounded};
    if (!is_pair && first.consecutive && has_keys && index_of(first[0]) + count <= cells.values.size()) {
        lanes.values = &cells.values[index_of(first[0])];
    } else if (is_pair && first.uniform && !is_none(first[0])) {
        lanes.values = row(column, first[0]).read_block(second, count, cells.initial, scratch);
    } else if (is_pair) {
        for (std::size_t lane = 0; lane < count; ++lane) {
            scratch[lane] = read_pair(column, first[lane], second[lane]);
        }
    } else {
        for (std::size_t lane = 0; lane < count; ++lane) {
            scratch[lane] = read_single(column, first[lane]);
        }
    }
    return lanes;
}

std::span<const double> Cells::whole(std::size_t column) const {
    const Column& cells = columns_[column];
    cells.values.resize(extent(cells, 0), cells.initial);
    return cells.values;
}

void Cells::write(const Cell& cell, double value) {
    Column& cells = columns_[cell.column];
    const double old = read(cell.column, cell.first, cell.second);
    if (same(old, value)) {
        return;
    }
    value += 0.0;
    cells.reach = std::max(cells.reach, lang::reach_of(value));
    const std::size_t index = index_of(cell.first);
    if (cells.key_count == 2) {
        cells.rows.resize(extent(cells, 0));
        cells.rows[index].write(cell.second, value, cells.initial, extent(cells, 1));
    } else {
        cells.values.resize(extent(cells, 0), cells.initial);
        cells.values[index] = value;
    }
    if (same(old, cells.initial) || same(value, cells.initial)) {
        bytes_ -= bytes_of(cells);
        cells.is_allocated = true;
        cells.written = same(old, cells.initial) ? cells.written + 1 : cells.written - 1;
        bytes_ += bytes_of(cells);
    }
    if (!cells.inverse) {
        return;
    }
    // Taken out meanwhile, so that running out of memory leaves no wrong index behind.
    auto inverse = *std::exchange(cells.inverse, std::nullopt);
    if (!is_none(old) && old != cells.initial) {
        std::vector<double>& things = inverse[old];
        things.erase(std::lower_bound(things.begin(), things.end(), cell.first));
        if (things.empty()) {
            inverse.erase(old);
        }
    }
    if (!is_none(value) && value != cells.initial) {
        std::vector<double>& things = inverse[value];
        things.insert(std::lower_bound(things.begin(), things.end(), cell.first), cell.first);
    }
    cells.inverse = std::move(inverse);
}

void Cells::grow(Kind kind, std::size_t count) {
    const auto at = static_cast<std::size_t>(kind);
    if (count <= extents_.at(at)) {
        return;
    }
    for (const std::size_t column : concerning_.at(at)) {
        bytes_ -= bytes_of(columns_[column]);
    }
    extents_.at(at) = count;
    for (const std::size_t column : concerning_.at(at)) {
        bytes_ += bytes_of(columns_[column]);
    }
}

std::vector<std::pair<Cell, double>> Cells::without(Kind kind, double index, std::uint64_t& work) const {
    std::vector<std::pair<Cell, double>> changes;
    const std::vector<std::size_t>& concerned = concerning_.at(static_cast<std::size_t>(kind));
    work += concerned.size();
    for (const std::size_t id : concerned) {
        const Column& column = columns_[id];
        if (column.written == 0) {
            continue;
        }
        if (column.key_count < 2 && column.refers_to == kind) {
            for (const double holder : having(id, index)) {
                changes.push_back({{id, holder}, none});
            }
        }
        if (column.key_count == 2 && column.refers_to == kind) {
            work += column.written + column.rows.size();
            each(id, [&](double first, double second, double value) {
                if (value == index) {
                    changes.push_back({{id, first, second}, none});
                }
            });
        }
        if (column.keys[0] == kind && column.key_count == 1) {
            changes.push_back({{id, index}, column.initial});
        } else if (column.keys[0] == kind) {
            row(id, index).each(column.initial, [&](double other, double /*value*/) {
                changes.push_back({{id, index, other}, column.initial});
            });
        }
        for (std::size_t first = 0; column.keys[1] == kind && first < column.rows.size(); ++first, ++work) {
            if (!same(column.rows[first].read(index, column.initial), column.initial)) {
                changes.push_back({{id, static_cast<double>(first), index}, column.initial});
            }
        }
    }
    return changes;
}

const std::vector<double>& Cells::having(std::size_t column, double value) const {
    const Column& cells = columns_[column];
    if (!cells.inverse) {
        std::map<double, std::vector<double>> inverse;
        each(column, [&](double thing, double /*no second*/, double held) {
            if (!is_none(held)) {
                inverse[held].push_back(thing);
            }
        });
        cells.inverse = std::move(inverse);
    }
    const auto found = is_none(value) ? cells.inverse->end() : cells.inverse->find(value);
    return found == cells.inverse->end() ? nobody_ : found->second;
}

} // namespace entente::state
