#include "state/registry.hpp"

#include <algorithm>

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

void Registry::list_indices() const {
    indices_.clear();
    for (std::size_t index = 0; index < living_.size(); ++index) {
        if (living_[index] >= 0) {
            indices_.push_back(static_cast<double>(index));
        }
    }
}

void Registry::set(std::uint32_t index, Entry entry) {
    indices_.clear();
    if (index < entries_.size()) {
        by_name_.erase({entries_[index].name, index});
        by_key_.erase(entries_[index].key);
        free_.erase(index);
    }
    const std::size_t count = entry.generation == 0 ? index : std::max<std::size_t>(entries_.size(), index + 1);
    living_.resize(count, -1);
    entries_.resize(count);
    if (entry.generation == 0) {
        return;
    }
    entries_[index] = std::move(entry);
    living_[index] = -1;
    entries_[index].alive ? index_entry(index) : void(free_.insert(index));
}

bool Registry::find_all(Kind kind, std::span<const Thing> things, double* indices) const {
    const std::span<const std::int64_t> living = living_;
    for (const Thing& each : things) {
        if (each.kind != kind || each.index >= living.size() || living[each.index] != each.generation) {
            return false;
        }
        *indices++ = each.index;
    }
    return true;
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
