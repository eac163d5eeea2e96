#include "state/transaction.hpp"

#include <algorithm>
#include <new>

namespace entente::state {
namespace {

constexpr std::uint64_t bytes_per_memory = 40;

} // namespace

Transaction::Transaction(const View& world, Cause why, bool is_only_tried)
    : View(world.store), tables(world.store.state_), cause(why),
      eyes_(evaluator.eyes, is_only_tried || is_trial() ? evaluator.eyes : lang::Eyes{}),
      cells_(state.journal.cells.size()), undo_(state.journal.undo.size()), events_(state.events.size()),
      counters_(state.counters), taken_(state.journal.taken), tried_(evaluator.memo.tried),
      is_only_tried_(is_only_tried) {
    ++store.transactions_;
    state.watchlist.trials += is_only_tried ? 1 : 0;
}

Transaction::~Transaction() {
    --store.transactions_;
    try {
        if (is_only_tried_ || !is_committed_) {
            take_back();
        }
    } catch (const std::bad_alloc&) {
        store.is_damaged_ = true;
    }
    if (is_only_tried_) {
        --state.watchlist.trials;
        evaluator.memo.tried = tried_;
    }
    // What a verb does can depend on ids and counters, and it may have got over a rule that failed half way.
    evaluator.memo.read |= lang::Memo::untracked;
    if (store.transactions_ == 0) {
        // Small ones keep their memory, so that steady work allocates nothing.
        constexpr std::size_t most_kept = 4096;
        Journal& journal = tables.journal;
        journal.cells.capacity() > most_kept ? void(journal.cells = decltype(journal.cells)()) : journal.cells.clear();
        journal.undo.capacity() > most_kept ? void(journal.undo = decltype(journal.undo)()) : journal.undo.clear();
    }
}

void Transaction::take_back() {
    Journal& journal = tables.journal;
    const bool had_effect = journal.cells.size() > cells_ || journal.undo.size() > undo_;
    for (; journal.cells.size() > cells_; journal.cells.pop_back()) {
        tables.cells.write(journal.cells.back().cell, journal.cells.back().value);
    }
    for (; journal.undo.size() > undo_; journal.undo.pop_back()) {
        journal.undo.back()();
    }
    tables.events.resize(events_);
    tables.counters = counters_;
    journal.taken = taken_;
    if (had_effect) {
        evaluator.memo.change(lang::Memo::everything, is_trial());
    }
    if (store.transactions_ == 0 && had_effect && !is_trial()) {
        // They may have been looked at in a state that never came to be.
        for (const auto& [id, open] : state.prompts.all()) {
            state.watchlist.add(Watchlist::Waiter::offer, id);
        }
        for (const auto& entry : state.waiting.where([](const Conversation& each) { return each.polls; })) {
            state.watchlist.add(Watchlist::Waiter::scene, entry.first);
        }
    }
}

bool Transaction::write(const Cell& cell, double value) {
    const double old = state.cells.read(cell.column, cell.first, cell.second);
    if (is_none(cell.first + cell.second) || same(old, value)) {
        return false;
    }
    const std::uint64_t before = state.cells.bytes();
    tables.journal.cells.push_back({cell, old});
    tables.cells.write(cell, value);
    tables.journal.taken += 64 + std::max(state.cells.bytes(), before) - before;
    state.watchlist.touch(cell);
    return true;
}

void Transaction::write_both_ways(std::size_t column, Faction one, Faction other, double value) {
    write({column, one, other}, value);
    write({column, other, one}, value);
}

bool Transaction::set(const Cell& cell, double value) {
    const int marker = rules.program.columns[cell.column].marker;
    const bool is_new = marker >= 0 && write({static_cast<std::size_t>(marker), cell.first, cell.second}, 1);
    const bool has_changed = write(cell, value);
    if (has_changed && rules.fields[cell.column].scope == Scope::world) {
        settle_formulas();
    }
    return is_new || has_changed;
}

void Transaction::settle_formulas() {
    for (const std::size_t at : rules.program.formulas) {
        const lang::Column& column = rules.program.columns[at];
        if (column.formula && (column.marker < 0 || truth(static_cast<std::size_t>(column.marker)) == 0)) {
            const double value = lang::work_out(*column.formula, [&](std::size_t input) { return truth(input); });
            const rules::FieldInfo& field = rules.fields[at];
            write({at}, value < field.lowest ? field.lowest : value > field.highest ? field.highest : value);
        }
    }
}

void Transaction::forget_beliefs(const Cell& cell) {
    const auto& all = state.beliefs.all();
    for (auto at = all.lower_bound({cell.column, cell.first, cell.second, 0});
         at != all.end() && at->first < BeliefKey{cell.column, cell.first, cell.second + 1, 0};) {
        tables.beliefs.erase((at++)->first);
    }
}

void Transaction::write_memory(Faction holder, const Memory& memory) {
    const auto place = [&held = tables.memories, &journal = tables.journal, holder](const Memory& placed) {
        std::vector<Memory>& own = held[index_of(holder)];
        const auto at = std::lower_bound(own.begin(), own.end(), placed);
        if (at != own.end() && !(placed < *at)) {
            *at = placed;
            if (placed.value == 0) {
                own.erase(at);
                journal.held -= bytes_per_memory;
            }
        } else if (placed.value != 0) {
            const std::ptrdiff_t position = at - own.begin();
            if (own.size() == own.capacity()) {
                own.reserve(own.size() + own.size() / 8 + 4); // Doubling would waste more than all the columns take.
            }
            own.insert(own.begin() + position, placed);
            journal.held += bytes_per_memory;
        }
    };
    const std::span<const Memory> own = memories(holder);
    const auto at = std::lower_bound(own.begin(), own.end(), memory);
    const Memory old = at != own.end() && !(memory < *at) ? *at : Memory{memory.other, memory.modifier};
    tables.journal.undo.emplace_back([place, old] { place(old); });
    place(memory);
    tables.journal.taken += 128;
    evaluator.work += own.size() / 16;
    state.watchlist.touch(Topic::memories, holder);
}

void Transaction::write_memories(Faction holder, std::vector<Memory> memories) {
    const auto place = [&held = tables.memories, &journal = tables.journal, holder](std::vector<Memory>& placed) {
        journal.held += bytes_per_memory * placed.size() - bytes_per_memory * held[index_of(holder)].size();
        held[index_of(holder)] = std::move(placed);
    };
    tables.journal.taken += bytes_per_memory * state.memories[index_of(holder)].size();
    tables.journal.undo.emplace_back([place, old = state.memories[index_of(holder)]]() mutable { place(old); });
    place(memories);
    state.watchlist.touch(Topic::memories, holder);
}

void Transaction::write_links(Region region, std::vector<double> links) {
    tables.journal.undo.emplace_back([&all = tables.links, region, old = state.links[index_of(region)]]() mutable {
        all[index_of(region)] = std::move(old);
    });
    tables.links[index_of(region)] = std::move(links);
    state.watchlist.touch(Topic::links);
}

void Transaction::write_entry(Kind kind, std::uint32_t index, Registry::Entry entry) {
    Registry& registry = tables.registry(kind);
    tables.cells.grow(kind, index + 1);
    if (kind == Kind::faction && index >= state.memories.size()) {
        tables.memories.resize(index + 1);
    } else if (kind == Kind::region && index >= state.links.size()) {
        tables.links.resize(index + 1);
    }
    const bool is_new = index >= registry.entries().size();
    tables.journal.undo.emplace_back(
        [&registry, index, old = is_new ? Registry::Entry{} : registry.entries()[index]] { registry.set(index, old); });
    tables.journal.taken += 256;
    registry.set(index, std::move(entry));
    state.watchlist.touch(Topic::things, static_cast<double>(kind));
}

double Transaction::decide(const lang::Rule& rule, std::initializer_list<double> arguments) {
    try {
        return consult(rule, arguments);
    } catch (const lang::Fault& fault) {
        if (is_trial()) {
            throw;
        }
        warn(fault);
        return none;
    }
}

} // namespace entente::state
