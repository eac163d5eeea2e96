// The game as one player sees it. Every screen takes one of these.
#pragma once

#include "play/console.hpp"
#include "play/names.hpp"

#include "game/game.hpp"

namespace entente::cli::play {

struct Seat {
    sandbox::Game& game;
    Console& out;
    const std::vector<Declaration>& declarations;
    const std::string& language;
    FactionId us;

    World& world() const { return game.world(); }
    /// An event, prompt, reason or value, in the ruleset's words.
    template <class T> std::string words(const T& thing) const { return world().describe(thing, language); }
    std::string words(const char* name) const { return words(Value(name)); }

    /// Null unless the ruleset has it, with so many parameters.
    const Declaration* find(std::string_view kind, std::string_view name, std::size_t parameters) const;
    std::vector<std::string> names_of(std::string_view kind) const;
    /// What a rule or built-in gives; none if it cannot be asked.
    Value value_of(std::string_view rule, const Value::List& arguments) const;
    /// The reasons of an optional rule about `them`, each as a line.
    std::vector<std::string> notes(std::string_view rule, FactionId them) const;
    /// The weightiest, quoted, since a rival's reasons say `we` of itself. Empty if there are none.
    std::string their_reasons(const std::vector<Reason>& why) const;

    std::vector<FactionId> rivals() const;
    FactionId rival(std::string_view typed) const;
    /// Whether the ruleset decides for it, so that its answers can be foreseen.
    bool is_ai(FactionId faction) const;
    /// Whether the ruleset's AIs put a value on deals at all.
    bool has_bargaining() const;
    /// Such as `Rome, Gaul`.
    std::string listed(const std::vector<FactionId>& factions) const;
    sandbox::Assets assets(FactionId faction) const;
};

/// With a capital and a full stop.
std::string sentence(std::string text);

} // namespace entente::cli::play
