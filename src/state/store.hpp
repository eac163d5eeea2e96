// One world's state, with the evaluator that reads it. Code reads it through a `View` and writes it through a
// `Transaction`.
#pragma once

#include "lang/evaluator.hpp"
#include "state/state.hpp"

namespace entente::state {

/// Thrown to refuse a call, which is then taken back. It never leaves the library.
struct Refusal {
    Error error;
};

template <class T> T or_refuse(Result<T> result) {
    if (!result) {
        throw Refusal{result.error()};
    }
    return std::move(*result);
}

class Transaction;

class Store : public lang::Host {
public:
    explicit Store(const rules::Rules& loaded);

    double read(std::size_t column, double first, double second) final;
    /// For a reader who is neither a viewer nor listened to.
    template <bool HasTwoKeys> ENTENTE_IN_LINE double read_unwatched(std::size_t column, double first, double second) {
        if (is_veiled(column)) {
            return read_as_seen(column, first, second);
        }
        evaluator.memo.read |= state_.watchlist.group_of(column);
        return HasTwoKeys ? state_.cells.read_pair(column, first, second) : state_.cells.read_single(column, first);
    }
    lang::Lanes read_block(std::size_t column, const lang::Lanes& first, const lang::Lanes& second, std::size_t count,
                           double* scratch) final;
    const double* foresee_row(std::size_t column, double first, double second) final {
        return is_none(first) ? nullptr : state_.cells.row(column, first).foresee(second);
    }
    double roll(std::size_t die, std::uint64_t key) final;
    void list_having(std::size_t column, double value, std::vector<double>& out) final;
    Value to_value(lang::Type type, double value) final;

    /// Does what a confirmed order means beyond diplomacy.
    virtual void complete(Transaction& world, const Order& order) = 0;
    /// Runs a scene at once, as a part of the transaction.
    virtual void run_within(Transaction& world, std::size_t scene, std::span<const double> arguments) = 0;

    std::vector<Event> take_events() { return std::exchange(state_.events, {}); }

    /// Sets the limits for one call, in proportion to the size of the world.
    void begin_call();
    /// Allows one more stretch of work.
    void refuel() { evaluator.work_limit = evaluator.work + allowance_; }
    std::uint64_t allowance() const { return allowance_; }
    /// Whether the call has taken more memory than it may.
    bool has_taken_too_much() const { return state_.journal.taken > memory_allowance_; }
    /// The bytes that the world holds beyond what it may.
    std::uint64_t excess() const;
    /// Memory ran out while a change was being taken back.
    bool is_damaged() const { return is_damaged_; }

    const rules::Rules& rules;
    lang::Evaluator evaluator;

private:
    friend class View;
    friend class Transaction;

    bool is_veiled(std::size_t column) const { return state_.veils[column] != 0; }
    ENTENTE_OUT_OF_LINE double read_as_seen(std::size_t column, double first, double second);

    State state_;
    int transactions_ = 0;
    std::uint64_t allowance_ = 0;
    std::uint64_t memory_allowance_ = 0;
    bool is_damaged_ = false;
};

} // namespace entente::state
