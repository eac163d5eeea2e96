#include "state/view.hpp"

#include "state/sight.hpp"

#include <iterator>

namespace entente::state {
namespace {

std::vector<Faction> as_factions(const std::vector<double>& indices) {
    return std::vector<Faction>(indices.begin(), indices.end()); // NOLINT(modernize-return-braced-init-list)
}

} // namespace

Controller View::controller(Faction faction) const {
    return static_cast<Controller>(index_of(truth(columns.controller, faction)));
}

std::span<const Memory> View::memories(Faction holder) const {
    state.watchlist.note(Topic::memories, holder);
    return state.memories[index_of(holder)];
}

const std::vector<std::vector<double>>& View::links() const {
    state.watchlist.note(Topic::links);
    return state.links;
}

void View::list_all(Kind kind, std::vector<double>& out) const {
    state.watchlist.note(Topic::things, static_cast<double>(kind));
    const Registry& things = state.registry(kind);
    evaluator.work += (things.entries().size() - things.size()) / 8;
    out = things.indices();
}

void View::list_having(std::size_t column, double value, std::vector<double>& out) const {
    state.watchlist.note(column);
    const lang::Column& declared = rules.program.columns[column];
    const int presence = rules.program.info(declared.keys[0]).presence;
    if (presence < 0 && value == declared.initial) {
        list_all(rules.kind_of(declared.keys[0]).value_or(Kind::faction), out);
        evaluator.work += out.size();
        std::erase_if(out, [&](double thing) { return read(column, thing) != value; });
        return;
    }
    if (presence < 0) {
        const std::vector<double>& stored = state.cells.having(column, value);
        out.insert(out.end(), stored.begin(), stored.end());
        if (evaluator.eyes.strict || rules.fields[column].uncertain) {
            std::erase_if(out, [&](double thing) { return read(column, thing) != value; });
        }
        return;
    }
    // The index holds neither defaults nor beliefs.
    const auto exists = static_cast<std::size_t>(presence);
    const bool is_indexed = value != declared.initial && (column == exists || !rules.fields[column].uncertain);
    state.watchlist.note(exists);
    const std::vector<double>& candidates = state.cells.having(is_indexed ? column : exists, is_indexed ? value : 1);
    evaluator.work += candidates.size();
    std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(out),
                 [&](double entity) { return read(exists, entity) > 0 && read(column, entity) == value; });
}

void View::list_set(std::size_t column, Faction faction, std::vector<double>& out) const {
    state.watchlist.note(column, faction);
    const Row& row = state.cells.row(column, faction);
    if (row.count() == 0) {
        return;
    }
    const auto start = static_cast<std::ptrdiff_t>(out.size());
    const double initial = rules.program.columns[column].initial;
    row.list(initial, out);
    evaluator.work += row.count() / 8;
    if (evaluator.eyes.strict || rules.fields[column].is_concealed()) {
        const auto is_unseen = [&](double other) { return same(read(column, faction, other), initial); };
        out.erase(std::remove_if(out.begin() + start, out.end(), is_unseen), out.end());
    }
}

std::vector<Faction> View::factions() const {
    std::vector<double> found;
    list_all(Kind::faction, found);
    return as_factions(found);
}

std::vector<Faction> View::others(std::size_t column, Faction faction) const {
    std::vector<double> found;
    list_set(column, faction, found);
    return as_factions(found);
}

double View::consult(const lang::Rule& rule, std::span<const double> arguments) const {
    const auto truthful = truthfully();
    const lang::Scoped<std::vector<Reason>*> quiet(evaluator.trace, nullptr);
    return evaluator.call(rule, arguments);
}

std::optional<Reason> View::objection(const lang::Rule& rule, std::span<const double> arguments) const {
    const double result = consult(rule, arguments);
    if (rule.keeps_score() ? !is_none(result) : result > 0) {
        return std::nullopt;
    }
    std::vector<Reason> why;
    const auto truthful = truthfully();
    evaluator.explain(rule, arguments, why);
    return why.empty() ? Reason{rule.name} : std::move(why.back());
}

std::size_t View::parties_of(const lang::Native& native) const {
    std::size_t count = 0;
    while (count < 2 && count < native.parameters.size() && native.parameters[count].type == rules.program.actor) {
        ++count;
    }
    return count;
}

} // namespace entente::state
