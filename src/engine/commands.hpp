// Every command that a host can give. One that is refused is taken back whole.
#pragma once

#include "engine/game.hpp"
#include "state/wording.hpp"

#include <fmt/format.h>

#include <charconv>

namespace entente::engine {

/// A command's arguments, read with their types checked.
class Given {
public:
    Given(Transaction& changing, const Args& args) : world(changing), args_(args) {}

    const Value& operator[](std::string_view name) const { return args_[name]; }

    template <class T> const Value& typed(std::string_view name, const char* what, bool optional = true) const {
        const Value& value = args_[name];
        if (!value.is<T>() && !(optional && value.is_none())) {
            throw Refusal{{"bad_argument", fmt::format("'{}' must be {}", name, what)}};
        }
        return value;
    }
    const std::string& text(std::string_view name) const { return typed<std::string>(name, "a name").name(); }
    bool flag(std::string_view name) const { return typed<bool>(name, "true or false").boolean(); }
    const Value::List& list(std::string_view name) const { return typed<Value::List>(name, "a list").list(); }
    double number(std::string_view name, double if_absent) const {
        return args_[name].is_none() ? if_absent : world.from_value(lang::number_type, args_[name]);
    }
    /// Also read from decimal text, since a double cannot hold every 64-bit key.
    std::uint64_t whole(std::string_view name) const {
        const Value& value = args_[name];
        if (value.number() >= 0x1p53) {
            throw Refusal{{"bad_argument", fmt::format("'{}' is too large for a number; write it as a string", name)}};
        }
        const std::string digits = value.is<std::string>() ? value.name() : fmt::format("{}", number(name, 0));
        std::uint64_t parsed = 0;
        const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), parsed);
        if (failure != std::errc() || end != digits.data() + digits.size()) {
            throw Refusal{{"bad_argument", fmt::format("'{}' must be a whole number from 0 up, not {}", name, digits)}};
        }
        return parsed;
    }
    Faction faction(std::string_view name) const { return world.ref<Kind::faction>(args_[name], name); }
    /// A value cannot be a record, so it is a list of names and values in turn.
    Args named(std::string_view name) const {
        const Value::List& parts = list(name);
        Args out;
        for (std::size_t i = 0; i < parts.size(); i += 2) {
            if (!parts[i].is<std::string>() || i + 1 == parts.size()) {
                throw Refusal{{"bad_argument", fmt::format("'{}' must list names and values in turn", name)}};
            }
            out.push_back({parts[i].name(), parts[i + 1]});
        }
        return out;
    }
    std::size_t member(lang::Type type, std::string_view name) const {
        return index_of(world.from_value(type, typed<std::string>(name, "a name", false)));
    }
    /// A faction may give commands only while the engine does not run it.
    Faction issuer() const {
        const Faction found = faction("issuer");
        if (world.controller(found) == Controller::engine) {
            throw Refusal{
                {"no_right", fmt::format("the engine runs {}; hand it to a human or the host first, or impose "
                                         "the change",
                                         state::Wording(world, "en").of(Value(world.id(found))))}};
        }
        return found;
    }

    Transaction& world;

private:
    const Args& args_;
};

struct Handler {
    std::vector<std::string> parameters;
    Value (*run)(const Given&);
    bool sets_off_scenes = true;
};

using Handlers = std::map<std::string, Handler, std::less<>>;

/// Things, facts and beliefs.
Handlers world_commands();
/// Time, scenes and diplomacy.
Handlers play_commands();
/// All of them.
const Handlers& handlers();

} // namespace entente::engine
