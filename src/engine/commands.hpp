// Every command that a host can give. Each checks all that it needs before it changes anything.
#pragma once

#include "engine/game.hpp"

#include <fmt/format.h>

#include <charconv>

namespace entente::engine {

/// A command's arguments, read with their types checked.
class Given {
public:
    Given(Game& running, const Args& args) : game(running), args_(args) {}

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
        return args_[name].is_none() ? if_absent : game.from_value(lang::number_type, args_[name]);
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
    double faction(std::string_view name) const { return game.index(Kind::faction, args_[name], name); }
    std::size_t member(lang::Type type, std::string_view name) const {
        return index_of(game.from_value(type, typed<std::string>(name, "a name", false)));
    }
    /// A faction may give commands only while the engine does not run it.
    double issuer() const {
        const double found = faction("issuer");
        if (game.controller(found) == Controller::engine) {
            throw Refusal{
                {"no_right", fmt::format("the engine runs {}; hand it to a human or the host first, or impose "
                                         "the change",
                                         game.faction_name(found))}};
        }
        return found;
    }

    Game& game;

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
