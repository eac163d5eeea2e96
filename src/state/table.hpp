// The journal, which can take back any change, and tables of records that write to it.
#pragma once

#include "state/records.hpp"
#include "state/watchlist.hpp"

#include <functional>
#include <memory>

namespace entente::state {

struct Journal {
    struct Overwritten {
        Cell cell;
        double value = 0;
    };

    std::vector<Overwritten> cells;
    std::vector<std::function<void()>> undo; ///< For all else.
    std::uint64_t taken = 0;                 ///< Bytes, since the call began.
    std::uint64_t held = 0;                  ///< Bytes in all tables.
};

/// A row is never changed in place, and one that is replaced or erased stays readable until the call ends.
template <class Key, class Row> class Table {
public:
    using Held = std::shared_ptr<const Row>;
    /// Hears of each row that comes (1) or goes (-1), also when that is taken back.
    using Listener = std::function<void(const Key&, const Row&, int)>;

    Table(Journal& journal, Watchlist& watchlist, Topic topic, Listener listener = {})
        : journal_(journal), watchlist_(watchlist), topic_(topic), listener_(std::move(listener)) {}

    const std::map<Key, Held>& all() const {
        watchlist_.note(topic_);
        return rows_;
    }
    bool empty() const { return all().empty(); }
    std::size_t size() const { return all().size(); }
    /// Null if there is none.
    const Row* find(const Key& key) const {
        const auto found = all().find(key);
        return found == rows_.end() ? nullptr : found->second.get();
    }
    /// In order of their keys. The table may be changed while these are gone through.
    template <class Test> std::vector<std::pair<Key, const Row*>> where(Test test) const {
        std::vector<std::pair<Key, const Row*>> found;
        for (const auto& [key, row] : all()) {
            if (test(*row)) {
                found.emplace_back(key, row.get());
            }
        }
        return found;
    }
    std::vector<std::pair<Key, const Row*>> listed() const {
        return where([](const Row& /*any*/) { return true; });
    }

    const Row& put(const Key& key, Row row) {
        const Held held = std::make_shared<const Row>(std::move(row));
        change(key, held);
        return *held;
    }
    /// Gives the row that was there, or null.
    const Row* erase(const Key& key) { return change(Key(key), nullptr); }
    template <class Test> void erase_if(Test test) {
        for (const auto& entry : where(test)) {
            erase(entry.first);
        }
    }

    void clear() {
        erase_if([](const Row& /*any*/) { return true; });
    }

    // As a queue
    void push(Row row) { put(rows_.empty() ? 0 : rows_.rbegin()->first + 1, std::move(row)); }
    const Row& front() const { return *all().begin()->second; }
    const Row& pop() {
        const Row& first = front();
        erase(rows_.begin()->first);
        return first;
    }

private:
    using Position = typename std::map<Key, Held>::iterator;

    /// The first row whose key is not below that. A queue changes only at its ends, which need no search.
    Position position_of(const Key& key) {
        return rows_.empty() || !(rows_.begin()->first < key) ? rows_.begin()
               : rows_.rbegin()->first < key                  ? rows_.end()
                                                              : rows_.lower_bound(key);
    }
    bool is_at(Position at, const Key& key) const { return at != rows_.end() && !(key < at->first); }

    /// Gives the row that was there, or null.
    const Row* change(const Key& key, const Held& row) {
        const auto at = position_of(key);
        Held old = is_at(at, key) ? at->second : nullptr;
        const Row* const replaced = old.get();
        if (old || row) {
            journal_.undo.emplace_back([this, key, kept = std::move(old)] { set(position_of(key), key, kept); });
            journal_.taken += 96 + set(at, key, row);
        }
        return replaced;
    }

    /// Gives the new row's weight.
    std::size_t set(Position at, const Key& key, const Held& row) {
        watchlist_.touch(topic_);
        if (is_at(at, key)) {
            const auto old = rows_.extract(at++);
            journal_.held -= weight_of(*old.mapped());
            tell(key, *old.mapped(), -1);
        }
        if (!row) {
            return 0;
        }
        rows_.emplace_hint(at, key, row);
        const std::size_t weight = weight_of(*row);
        journal_.held += weight;
        tell(key, *row, 1);
        return weight;
    }

    void tell(const Key& key, const Row& row, int sign) {
        if (listener_) {
            listener_(key, row, sign);
        }
    }

    Journal& journal_;
    Watchlist& watchlist_;
    Topic topic_;
    Listener listener_;
    std::map<Key, Held> rows_;
};

template <class Row> using Queue = Table<std::uint64_t, Row>;

} // namespace entente::state
