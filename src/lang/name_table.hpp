// Things by name, where several may share one. It is gone through in order of name, and searched by hash.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>

namespace entente::lang {

template <class T> class NameTable {
public:
    using Iterator = typename std::multimap<std::string, T>::const_iterator;

    NameTable() = default;
    NameTable(const NameTable&) = delete;
    NameTable& operator=(const NameTable&) = delete;

    void add(const std::string& name, const T& thing) {
        const auto added = sorted_.emplace(name, thing);
        ends_.try_emplace(added->first, added, added).first->second.second = added;
    }

    /// In the order in which they were added.
    std::pair<Iterator, Iterator> equal_range(std::string_view name) const {
        const auto found = ends_.find(name);
        return found == ends_.end() ? std::pair(end(), end())
                                    : std::pair(found->second.first, std::next(found->second.second));
    }
    Iterator find(std::string_view name) const { return equal_range(name).first; }
    bool contains(std::string_view name) const { return ends_.contains(name); }
    Iterator begin() const { return sorted_.begin(); }
    Iterator end() const { return sorted_.end(); }

private:
    std::multimap<std::string, T> sorted_;
    std::unordered_map<std::string_view, std::pair<Iterator, Iterator>> ends_; ///< The first and last of each name.
};

} // namespace entente::lang
