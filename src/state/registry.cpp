#include "state/registry.hpp"

namespace entente::state {

Registry::Registry(std::vector<Entry> entries) : entries_(std::move(entries)), living_(entries_.size(), -1) {
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        if (entries_[index].alive) {
            index_entry(index);
        } else {
            free_.insert(index);
        }
    }
}

void Registry::index_entry(std::uint32_t index) {
    const Entry& entry = entries_[index];
    living_[index] = entry.generation;
    if (!entry.name.empty()) {
        by_name_.emplace(entry.name, index);
    }
    if (entry.key != 0) {
        by_key_.emplace(entry.key, index);
    }
}

std::uint32_t Registry::add(std::string name, std::uint64_t key) {
    auto index = static_cast<std::uint32_t>(entries_.size());
    if (free_.empty()) {
        entries_.emplace_back();
        living_.emplace_back();
    } else {
        index = free_.extract(free_.begin()).value();
    }
    entries_[index] = {std::move(name), key, entries_[index].generation + 1, true};
    index_entry(index);
    return index;
}

void Registry::remove(std::uint32_t index) {
    Entry& entry = entries_[index];
    by_name_.erase({entry.name, index});
    by_key_.erase(entry.key);
    entry = {"", 0, entry.generation, false};
    living_[index] = -1;
    free_.insert(index);
}

void Registry::set_key(std::uint32_t index, std::uint64_t key) {
    entries_[index].key = key;
    index_entry(index);
}

std::optional<std::uint32_t> Registry::find(std::string_view name) const {
    const auto found = by_name_.lower_bound({std::string(name), 0});
    return found != by_name_.end() && found->first == name ? std::optional(found->second) : std::nullopt;
}

std::optional<std::uint32_t> Registry::find(std::uint64_t key) const {
    const auto found = by_key_.find(key);
    return found != by_key_.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace entente::state
