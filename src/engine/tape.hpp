// JSON as one flat list, so that a save of a million values takes two allocations and not a million.
#pragma once

#include "base/stack.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace entente::archive {

/// Thrown for JSON of the wrong shape.
struct Malformed {
    std::string message;
};

class Tape {
public:
    enum class Kind : std::uint8_t { null, boolean, whole, number, string, list, object };
    class Node;

    /// Throws as `parse` does.
    static Tape parsed(std::string_view text);

    /// It is good until the tape is changed or gone.
    Node root() const;

    void add_null() { add(Kind::null, 0); }
    void add_boolean(bool value) { add(Kind::boolean, value ? 1 : 0); }
    /// It is spelt without a point.
    void add_whole(double value) { add(Kind::whole, value); }
    void add_number(double value) { add(Kind::number, value); }
    /// Of valid UTF-8. In an object, each value follows its key.
    void add_string(std::string_view text);
    template <class Fill> void add_list(Fill fill) { add_around(Kind::list, fill); }
    template <class Fill> void add_object(Fill fill) { add_around(Kind::object, fill); }

private:
    class Listener;

    struct Entry {
        Entry(Kind of, double held, std::size_t length = 0)
            : kind(static_cast<std::uint8_t>(of)), size(length), value(held) {}

        std::uint64_t kind : 8;
        std::uint64_t size : 56; ///< The bytes of a string, or the entries within a list or object.
        double value;            ///< For a string, where it begins.
    };

    ENTENTE_IN_LINE std::size_t add(Kind kind, double value) {
        entries_.emplace_back(kind, value);
        return entries_.size() - 1;
    }
    void close(std::size_t opened) { entries_[opened].size = entries_.size() - opened - 1; }
    template <class Fill> void add_around(Kind kind, Fill& fill) {
        const std::size_t opened = add(kind, 0);
        fill();
        close(opened);
    }

    std::vector<Entry> entries_;
    std::vector<char> strings_;
};

/// One value on a tape. Asked for what it is not, it throws `Malformed`.
class Tape::Node {
public:
    using Member = std::pair<std::string_view, Node>;

    Kind kind() const { return static_cast<Kind>(entry_->kind); }
    bool is_null() const { return kind() == Kind::null; }
    bool is_number() const { return kind() == Kind::whole || kind() == Kind::number; }
    bool is_structured() const { return kind() >= Kind::list; }

    bool boolean() const { return of(Kind::boolean).value != 0; }
    double number() const { return kind() == Kind::whole ? entry_->value : of(Kind::number).value; }
    std::string_view string() const {
        const Entry& text = of(Kind::string);
        return {strings_ + static_cast<std::size_t>(text.value), static_cast<std::size_t>(text.size)};
    }

    // Of a list. A node is its own iterator.
    Node begin() const { return {&of(Kind::list) + 1, strings_}; }
    Node end() const { return ++Node(*this); }
    Node& operator++() {
        entry_ += 1 + (is_structured() ? entry_->size : 0);
        return *this;
    }
    Node operator*() const { return *this; }
    bool operator==(const Node&) const = default;
    Node at(std::size_t index) const;

    // Of an object. Where a key is given twice, the last counts.
    std::optional<Node> find(std::string_view key) const;
    Node get(std::string_view key) const;
    /// In order of their keys.
    std::vector<Member> members() const;

    /// With no spaces, and keys in order.
    std::string text() const;

private:
    friend class Tape;

    Node(const Entry* entry, const char* strings) : entry_(entry), strings_(strings) {}
    const Entry& of(Kind wanted) const {
        if (kind() != wanted) {
            fail(wanted);
        }
        return *entry_;
    }
    [[noreturn]] void fail(Kind wanted) const;
    template <class Visit> void each_member(Visit visit) const;
    void spell(std::string& out) const;

    const Entry* entry_;
    const char* strings_;
};

inline Tape::Node Tape::root() const {
    return {entries_.data(), strings_.data()};
}

using Node = Tape::Node;

} // namespace entente::archive
