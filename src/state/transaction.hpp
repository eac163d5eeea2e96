// Writes the world. All that a transaction wrote is taken back when it ends, unless it was committed.
#pragma once

#include "state/view.hpp"

namespace entente::state {

/// On whose behalf a change is made.
struct Cause {
    const std::vector<Motive>* motives = nullptr;
    Conversation* awaiting = nullptr; ///< It waits to hear what becomes of the orders that are given.
};

class Transaction : public View {
public:
    /// It sees the truth, unless it lies within a trial.
    explicit Transaction(const View& world, Cause why = {}) : Transaction(world, why, false) {}
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    /// One that lies within another is still taken back with that.
    void commit() { is_committed_ = true; }
    /// Whether all this will be taken back for sure. Orders then count as confirmed, and there are no events.
    bool is_trial() const { return state.watchlist.trials > 0; }

    // transaction.cpp
    /// False if nothing changed. A key of none changes nothing.
    bool write(const Cell& cell, double value);
    void write_both_ways(std::size_t column, Faction one, Faction other, double value);
    /// Writes as the host does, which `is_set` and computed settings then follow.
    bool set(const Cell& cell, double value);
    void settle_formulas();
    void forget_beliefs(const Cell& cell);
    /// A value of 0 erases the memory.
    void write_memory(Faction holder, const Memory& memory);
    void write_memories(Faction holder, std::vector<Memory> memories);
    void write_links(Region region, std::vector<double> links);
    void write_entry(Kind kind, std::uint32_t index, Registry::Entry entry);
    std::uint64_t next_id() { return ++tables.counters.last_id; }

    /// As `consult`; but a hook that fails is reported and gives none, so that the change can still be made.
    double decide(const lang::Rule& rule, std::initializer_list<double> arguments);
    /// Runs `change` with an allowance of its own. If a rule fails, that is taken back and reported, and gives false.
    template <class Change> bool attempt(Change change) {
        const lang::Heap::Scope scope(evaluator.heap);
        store.refuel();
        try {
            Transaction inner(*this, cause);
            change(inner);
            inner.commit();
            return true;
        } catch (const lang::Fault& fault) {
            warn(fault);
            return false;
        }
    }

    // transaction_events.cpp
    /// Numbers the event and keeps it for the host.
    void tell(Event event);
    /// The same for news: it gets its audience, and its triggers are queued. By default it is the engine's own.
    void emit(Event event, std::optional<std::size_t> native = {});
    /// The event with the reasons of `event.from`, who chose to do this, if that is an AI.
    Event decided(Event event) const;
    void queue_triggers(std::size_t native, const Value::List& arguments);
    void warn(const lang::Fault& fault);

    State& tables; ///< For the counters and the tables, which keep the journal themselves.
    const Cause cause;

protected:
    Transaction(const View& world, Cause why, bool is_only_tried);

private:
    void take_back();

    lang::Scoped<lang::Eyes> eyes_;
    std::size_t cells_;
    std::size_t undo_;
    std::size_t events_;
    Counters counters_;
    std::uint64_t taken_;
    lang::Memo::Tried tried_;
    bool is_only_tried_;
    bool is_committed_ = false;
};

/// An overlay: it makes changes just as committing them would, for rules to read, and always takes them back.
class Trial : public Transaction {
public:
    explicit Trial(const View& world) : Transaction(world, {}, true) {}
};

} // namespace entente::state
