// A game as one faction sees it and acts in it. It is shown only what that faction may know, and all that it can do or
// offer comes from the ruleset, so a front that is built on it follows any mod.
#pragma once

#include "game/game.hpp"
#include "phrasebook.hpp"
#include "seat/actions.hpp"

namespace entente::lab {

/// What would come of proposing a deal.
struct Forecast {
    enum class Outcome : std::uint8_t {
        barred,
        imposed, ///< It needs no consent.
        unknown, ///< Another player decides.
        accepted,
        refused,
    };

    Outcome outcome = Outcome::unknown;
    std::string bar{};
    Verdict verdict{};
};

/// An event as the seat hears of it. It is worded at once, since the names of the fallen are soon forgotten.
struct News {
    Event event{};
    std::string text{};
    std::vector<std::string> notes{};
};

struct Seat {
    sandbox::Game& game;
    const std::vector<Declaration>& declarations;
    const std::string& language;
    FactionId us;

    World& world() const { return game.world(); }

    // Words (seat.cpp)
    Phrasebook phrases() const { return {world(), language}; }
    std::string phrase(std::string_view key, std::initializer_list<Arg> args = {}) const {
        return phrases()(key, args);
    }
    /// An event, prompt, reason, error or value, in the ruleset's words.
    template <class T> std::string words(const T& thing) const { return world().describe(thing, language); }
    std::string words(const char* name) const { return words(Value(name)); }
    /// Each with a blank for what the player has yet to choose.
    std::string words(const Action& action) const;
    std::string words(const Ware& ware) const;
    /// Empty unless it is dimmed.
    std::string why_not(const Reason& dimmed) const { return dimmed.key.empty() ? "" : words(dimmed); }
    /// Such as `Rome, Gaul`.
    std::string listed(const std::vector<FactionId>& factions) const;

    // What we know (seat.cpp)
    /// Null unless the ruleset has it, with so many parameters.
    const Declaration* find(std::string_view kind, std::string_view name, std::size_t parameters) const;
    std::vector<std::string> names_of(std::string_view kind) const;
    /// What a rule or built-in gives; none if it cannot be asked.
    Value value_of(std::string_view rule, const Value::List& arguments) const;
    /// The reasons of an optional rule about `them`, each as a line.
    std::vector<std::string> notes(std::string_view rule, FactionId them) const;
    std::vector<FactionId> rivals() const;
    std::vector<FactionId> enemies_of(FactionId faction) const;
    /// The treaties that we hold with `them`, under the names of our side.
    std::vector<std::string> treaties_with(FactionId them) const;
    /// The step of the ladder on which they stand toward us.
    std::string stance_of(FactionId them) const;
    std::size_t holdings_of(FactionId faction) const;
    Value army_of(FactionId faction) const;
    /// Our holdings, army and goods.
    std::string standing() const;
    /// Whether the ruleset decides for it, so that its answers can be foreseen.
    bool is_ai(FactionId faction) const;
    /// Whether the ruleset's AIs put a value on deals at all.
    bool has_bargaining() const;

    // What we can do (choices.cpp)
    /// The declaration of each action, whether or not it applies now.
    std::vector<Declaration> action_kinds() const;
    /// All that is aimed at nobody, or at a rival that we have met.
    std::vector<Action> actions() const;
    /// `chosen` has a value for each thing that the action needs.
    Result<> act(const Action& action, const Args& chosen) const;
    /// What a need such as `list of unit` can hold.
    Value::List choices_for(std::string_view need) const;
    std::vector<Ware> wares(FactionId giver, FactionId taker) const;
    /// For listing wares of a kind together.
    std::string heading_of(const Item& item) const;
    Forecast forecast(FactionId them, const Deal& deal) const;

    // What we hear (news.cpp)
    std::optional<News> hear(const Event& event) const;
};

/// With a capital and a full stop.
std::string sentence(std::string text);

} // namespace entente::lab
