// Reading and writing cells, and consulting the ruleset.
#include "state/lens.hpp"

#include "base/hash.hpp"
#include "state/wording.hpp"

#include <algorithm>
#include <cmath>

namespace entente::state {

Lens::Lens(const rules::Rules& loaded)
    : rules(loaded), columns(loaded.columns), state(loaded), evaluator(loaded.program, *this),
      overlaid_(loaded.fields.size(), 0) {}

double Lens::read_as_seen(std::size_t column, double first, double second) {
    if (is_overlaid(column)) {
        const auto latest = std::find_if(overlay_.rbegin(), overlay_.rend(), [&](const auto& change) {
            return change.column == column && change.first == first && change.second == second;
        });
        if (latest != overlay_.rend()) {
            return latest->value;
        }
    }
    if (!state.beliefs.empty() && rules.fields[column].uncertain && !is_none(decider + first + second)) {
        if (const auto belief = state.beliefs.find({column, decider, first, second}); belief != state.beliefs.end()) {
            return belief->second;
        }
    }
    return state.cells.read(column, first, second);
}

const double* Lens::read_block(std::size_t column, lang::Lanes first, lang::Lanes second, std::size_t count,
                               double* scratch) {
    bool plain = !is_overlaid(column);
    if (plain && rules.fields[column].uncertain && !is_none(decider)) {
        const auto belief = state.beliefs.lower_bound({column, decider, 0, 0});
        plain = belief == state.beliefs.end() || std::get<0>(belief->first) != column ||
                std::get<1>(belief->first) != decider;
    }
    if (plain) {
        return state.cells.read_block(column, first, second, count, scratch);
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
        scratch[lane] = read(column, first[lane], second[lane]);
    }
    return scratch;
}

void Lens::write(std::size_t column, double first, double second, double value) {
    if (is_none(first) || is_none(second)) {
        return;
    }
    if (!supposing()) {
        state.cells.write(column, first, second, value);
        return;
    }
    overlay_.push_back({column, first, second, value + 0.0});
    ++overlaid_[column];
}

void Lens::write_both_ways(std::size_t column, double one, double other, double value) {
    write(column, one, other, value);
    write(column, other, one, value);
}

void Lens::stop_supposing() {
    while (overlay_.size() > marks_.back()) {
        --overlaid_[overlay_.back().column];
        overlay_.pop_back();
    }
    marks_.pop_back();
}

double Lens::roll(std::size_t die, std::uint64_t key) {
    if (const auto pinned = state.pinned_dice.find(die); pinned != state.pinned_dice.end()) {
        return pinned->second;
    }
    const lang::Die& declared = rules.program.dice[die];
    const std::uint64_t moment = base::stir(base::stir(state.seed, declared.key), static_cast<std::uint64_t>(now()));
    const double fraction = base::fraction_of(base::stir(moment, key));
    return declared.faces > 0 ? std::floor(fraction * declared.faces) : fraction;
}

Controller Lens::controller(double faction) const {
    return static_cast<Controller>(index_of(state.cells.read(columns.controller, faction)));
}

void Lens::list_all(Kind kind, std::vector<double>& out) const {
    const auto& entries = state.registry(kind).entries();
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].alive) {
            out.push_back(static_cast<double>(index));
        }
    }
}

void Lens::list_having(std::size_t column, double value, std::vector<double>& out) {
    const auto start = static_cast<std::ptrdiff_t>(out.size());
    const std::vector<double>& stored = state.cells.having(column, value);
    out.insert(out.end(), stored.begin(), stored.end());
    if (!is_overlaid(column)) {
        return;
    }
    for (const Change& change : overlay_) {
        if (change.column == column) {
            const auto at = std::lower_bound(out.begin() + start, out.end(), change.first);
            const bool listed = at != out.end() && *at == change.first;
            if (listed && change.value != value) {
                out.erase(at);
            } else if (!listed && change.value == value) {
                out.insert(at, change.first);
            }
        }
    }
}

void Lens::list_set(std::size_t column, double faction, std::vector<double>& out) {
    const auto start = static_cast<std::ptrdiff_t>(out.size());
    const double initial = rules.program.columns[column].initial;
    const Row& row = state.cells.row(column, faction);
    out.resize(out.size() + row.count());
    row.each(initial, [next = out.begin() + start](double other, double /*value*/) mutable { *next++ = other; });
    evaluator.work += row.count() / 8;
    if (!is_overlaid(column)) {
        return;
    }
    for (const Change& change : overlay_) {
        if (change.column == column && change.first == faction) {
            const auto at = std::lower_bound(out.begin() + start, out.end(), change.second);
            const bool listed = at != out.end() && *at == change.second;
            if (listed && same(change.value, initial)) {
                out.erase(at);
            } else if (!listed && !same(change.value, initial)) {
                out.insert(at, change.second);
            }
        }
    }
}

double Lens::consult(const lang::Rule& rule, std::initializer_list<double> arguments) {
    const lang::Scoped truthful(decider, none);
    const lang::Scoped<std::vector<Reason>*> quiet(evaluator.trace, nullptr);
    if (!committing) {
        return evaluator.call(rule, {arguments.begin(), arguments.size()});
    }
    const lang::Scoped nested(committing, false);
    try {
        return evaluator.call(rule, {arguments.begin(), arguments.size()});
    } catch (const lang::Fault& fault) {
        warn(fault);
        return none;
    }
}

std::optional<Error> Lens::objection(const lang::Rule& rule, std::initializer_list<double> arguments) {
    const double result = consult(rule, arguments);
    if (rule.keeps_score() ? !is_none(result) : result > 0) {
        return std::nullopt;
    }
    std::vector<Reason> why;
    if (!committing) {
        const lang::Scoped truthful(decider, none);
        evaluator.explain(rule, {arguments.begin(), arguments.size()}, why);
    }
    const Reason reason = why.empty() ? Reason{rule.name} : why.back();
    return Error{reason.key, Wording(*this, "en").of(reason)};
}

} // namespace entente::state
