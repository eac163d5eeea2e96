#include "engine/tape.hpp"

#include "base/decimals.hpp"
#include "engine/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace entente::archive {
namespace {

void spell_string(std::string_view text, std::string& out) {
    const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    if (std::any_of(text.begin(), text.end(), needs_escape)) {
        out += dump(text);
    } else {
        out.append(1, '"').append(text).push_back('"');
    }
}

void spell_number(double number, bool has_point, std::string& out) {
    if (std::abs(number) < 1e15 && number == std::trunc(number)) {
        const fmt::format_int digits(static_cast<std::int64_t>(number));
        out.append(digits.data(), digits.size()).append(".0", has_point ? 2 : 0);
    } else {
        out += fmt::to_string(number);
    }
}

} // namespace

/// Puts what nlohmann-json's parser reads on a tape.
class Tape::Listener {
public:
    explicit Listener(Tape& tape) : tape_(tape) {}

    bool null() { return add(Kind::null, 0); }
    bool boolean(bool value) { return add(Kind::boolean, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add(Kind::whole, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add(Kind::whole, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*written*/) { return add(Kind::number, value); }
    bool string(const std::string& text) {
        tape_.add_string(text);
        return true;
    }
    bool key(const std::string& text) { return string(text); }
    bool start_object(std::size_t /*size*/) { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::list); }
    bool end_object() { return end_array(); }
    bool end_array() {
        tape_.close(open_.back());
        open_.pop_back();
        return true;
    }
    static bool binary(const Json::binary_t& /*value*/) { return false; }
    static bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*cause*/) {
        return false;
    }

private:
    bool add(Kind kind, double value) {
        tape_.add(kind, value);
        return true;
    }
    bool open(Kind kind) {
        open_.push_back(tape_.add(kind, 0));
        return open_.size() <= deepest_json;
    }

    Tape& tape_;
    std::vector<std::size_t> open_;
};

Tape Tape::parsed(std::string_view text) {
    constexpr std::size_t usual_bytes_per_entry = 5;
    Tape tape;
    tape.entries_.reserve(text.size() / usual_bytes_per_entry);
    tape.strings_.reserve(text.size() / 2);
    Listener listener(tape);
    if (!Json::sax_parse(base::with_exponents(text), &listener)) {
        std::ignore = parse(text); // It names the cause.
        throw Malformed{"it is not JSON"};
    }
    return tape;
}

void Tape::add_string(std::string_view text) {
    entries_.emplace_back(Kind::string, static_cast<double>(strings_.size()), text.size());
    strings_.insert(strings_.end(), text.begin(), text.end());
}

void Node::fail(Kind wanted) const {
    static constexpr std::array names{"null", "a boolean", "a number", "a number", "a string", "a list", "an object"};
    throw Malformed{fmt::format("expected {}, but found {}", names.at(static_cast<std::size_t>(wanted)),
                                names.at(static_cast<std::size_t>(kind())))};
}

Node Node::at(std::size_t index) const {
    for (const Node element : *this) {
        if (index-- == 0) {
            return element;
        }
    }
    throw Malformed{"a list is too short"};
}

template <class Visit> void Node::each_member(Visit visit) const {
    const Node last = end();
    for (Node next(&of(Kind::object) + 1, strings_); next != last; ++next) {
        const std::string_view key = next.string();
        visit(key, ++next);
    }
}

std::optional<Node> Node::find(std::string_view key) const {
    std::optional<Node> found;
    each_member([&](std::string_view name, Node value) {
        if (name == key) {
            found = value;
        }
    });
    return found;
}

Node Node::get(std::string_view key) const {
    const std::optional<Node> found = find(key);
    return found ? *found : throw Malformed{fmt::format("'{}' is missing", key)};
}

std::vector<Node::Member> Node::members() const {
    constexpr std::size_t usual = 4;
    std::vector<Member> all;
    all.reserve(usual);
    each_member([&](std::string_view name, Node value) { all.emplace_back(name, value); });
    const auto is_out_of_order = [](const Member& a, const Member& b) { return a.first >= b.first; };
    if (std::adjacent_find(all.begin(), all.end(), is_out_of_order) != all.end()) {
        std::sort(all.begin(), all.end(), [](const Member& a, const Member& b) {
            return a.first == b.first ? a.second.entry_ > b.second.entry_ : a.first < b.first;
        });
        all.erase(std::unique(all.begin(), all.end(), [](auto& a, auto& b) { return a.first == b.first; }), all.end());
    }
    return all;
}

std::string Node::text() const {
    std::string out;
    spell(out);
    return out;
}

void Node::spell(std::string& out) const {
    const auto close_with = [&](char closer, std::size_t opened) {
        out.size() > opened ? void(out.back() = closer) : out.push_back(closer);
    };
    if (kind() == Kind::list) {
        const std::size_t opened = (out += '[').size();
        for (const Node element : *this) {
            element.spell(out);
            out += ',';
        }
        close_with(']', opened);
    } else if (kind() == Kind::object) {
        const std::size_t opened = (out += '{').size();
        for (const auto& [key, value] : members()) {
            spell_string(key, out);
            value.spell(out += ':');
            out += ',';
        }
        close_with('}', opened);
    } else if (kind() == Kind::string) {
        spell_string(string(), out);
    } else if (is_number()) {
        spell_number(number(), kind() == Kind::number, out);
    } else {
        out += is_null() ? "null" : boolean() ? "true" : "false";
    }
}

} // namespace entente::archive
