// The things of one kind: which exist, and their names and the host's keys.
#pragma once

#include <entente/value.hpp>

#include <map>
#include <optional>
#include <set>
#include <span>

namespace entente::state {

class Registry {
public:
    struct Entry {
        std::string name;
        std::uint64_t key = 0;
        std::uint32_t generation = 0;
        bool alive = false;
    };

    Registry() = default;
    explicit Registry(std::vector<Entry> entries);

    /// The lowest index that is free.
    std::uint32_t next() const { return free_.empty() ? static_cast<std::uint32_t>(entries_.size()) : *free_.begin(); }
    /// Adds, changes or removes a thing. An entry with no generation takes back the newest index.
    void set(std::uint32_t index, Entry entry);

    const std::vector<Entry>& entries() const { return entries_; }
    /// How many are alive.
    std::size_t size() const { return entries_.size() - free_.size(); }
    /// And theirs, in order, as rules hold them.
    const std::vector<double>& indices() const {
        if (indices_.size() != size()) {
            list_indices();
        }
        return indices_;
    }
    bool alive(std::size_t index) const { return index < entries_.size() && entries_[index].alive; }
    bool holds(Thing thing) const { return thing.index < living_.size() && living_[thing.index] == thing.generation; }
    /// Writes their indices; false unless it holds them all.
    bool find_all(Kind kind, std::span<const Thing> things, double* indices) const;
    /// The lowest index, if several share the name.
    std::optional<std::uint32_t> find(std::string_view name) const;
    std::optional<std::uint32_t> find(std::uint64_t key) const;

private:
    void index_entry(std::uint32_t index);
    void list_indices() const;

    std::vector<Entry> entries_;
    std::vector<std::int64_t> living_;    ///< Each entry's generation, or -1: compact, for checking ids in bulk.
    mutable std::vector<double> indices_; ///< Emptied by each change, and filled when next asked for.
    std::set<std::uint32_t> free_;
    std::set<std::pair<std::string, std::uint32_t>> by_name_;
    std::map<std::uint64_t, std::uint32_t> by_key_;
};

} // namespace entente::state
