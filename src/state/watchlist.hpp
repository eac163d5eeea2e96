// Hears of every read and write, so that waiting conditions, open offers and remembered results are looked at again
// only once something that they read has changed.
#pragma once

#include "lang/evaluator.hpp"
#include "ruleset/rules.hpp"
#include "state/ref.hpp"

#include <map>
#include <set>
#include <tuple>

namespace entente::state {

/// What can be read besides the columns.
enum class Topic {
    anything,
    things,
    links,
    memories,
    dice,
    beliefs,
    endings,
    wars,
    ledger,
    directives,
    histories,
    orders,
    agenda, ///< Scenes and prompts, which no rule reads but through the ledger.
};

class Watchlist {
public:
    enum class Waiter { offer, scene };

    Watchlist(const rules::Rules& rules, lang::Evaluator& evaluator);

    /// A key of none stands for any.
    ENTENTE_IN_LINE void note(std::size_t column, double first = none, double second = none) {
        note_source(first_column + column, first, second);
    }
    ENTENTE_IN_LINE void note(Topic topic, double first = none) {
        if (topic != Topic::agenda) {
            note_source(static_cast<std::size_t>(topic), first, none);
        }
    }
    lang::Memo::Sources group_of(std::size_t column) const { return groups_[first_column + column]; }
    void touch(const Cell& cell) { touch_source(first_column + cell.column, cell.first, cell.second); }
    void touch(Topic topic, double first = 0) {
        if (topic != Topic::agenda) {
            touch_source(static_cast<std::size_t>(topic), first, 0);
        }
    }

    void begin_recording();
    void stop_recording() { evaluator_.reads_afresh = false; }
    /// The waiter is stale again once something that was read since `begin_recording` changes. Gives how many things.
    std::size_t end_recording(Waiter kind, std::uint64_t id);

    /// A new one is stale from the start.
    void add(Waiter kind, std::uint64_t id);
    void forget(Waiter kind, std::uint64_t id);
    /// Hands over the stale ones, in id order.
    std::vector<std::uint64_t> take_stale(Waiter kind);

    int trials = 0; ///< While a change is only tried, nothing hears of it.

private:
    static constexpr std::size_t first_column = static_cast<std::size_t>(Topic::agenda) + 1;
    using Read = std::tuple<std::size_t, std::int64_t, std::int64_t>;
    using Who = std::pair<Waiter, std::uint64_t>;

    ENTENTE_IN_LINE void note_source(std::size_t source, double first, double second) {
        evaluator_.memo.read |= groups_[source];
        if (evaluator_.reads_afresh) {
            add_read(source, first, second);
        }
    }
    void touch_source(std::size_t source, double first, double second) {
        evaluator_.memo.change(groups_[source], trials > 0);
        if (watchers_[source] + watchers_[0] > 0 && trials == 0) {
            wake(source, first, second);
        }
    }
    void add_read(std::size_t source, double first, double second);
    void condense();
    void wake(std::size_t source, double first, double second);
    void unlist(Who who);

    lang::Evaluator& evaluator_;
    std::vector<lang::Memo::Sources> groups_; ///< By source.
    std::vector<Read> reads_;
    std::vector<std::size_t> watchers_; ///< How many reads of each source are listed.
    std::set<std::pair<Read, Who>> by_read_;
    std::map<Who, std::vector<Read>> by_waiter_;
    std::set<Who> stale_;
};

} // namespace entente::state
