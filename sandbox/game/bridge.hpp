// The game's way into Entente. The sandbox plays under any ruleset, so it sets a fact, sends a report or asks a rule
// only if the ruleset declares it; a game written for one ruleset can call `World` directly.
#pragma once

#include "game/state.hpp"

#include <map>
#include <set>

namespace entente::sandbox {

class Bridge {
public:
    Bridge(const Setup& setup, std::uint64_t seed);

    World& world() { return world_; }
    const World& world() const { return world_; }

    /// Sets one number for many subjects.
    void set_fact(Scope scope, std::string_view name, const std::vector<Subject>& subjects,
                  const std::vector<double>& values);
    /// Sets one fact of any type.
    void set(Scope scope, std::string_view name, const Subject& subject, const Value& value);
    bool reads(Scope scope, std::string_view name) const;
    void report(std::string_view name, const Value::List& arguments);

    /// Nothing if there is no such rule, and none after a veto.
    std::optional<Value> ask(std::string_view rule, const Value::List& arguments) const;
    /// `rule(us, subject)` for each subject, NaN after a veto; nothing if there is no such rule.
    std::optional<std::vector<double>> ask_each(std::string_view rule, FactionId us,
                                                const std::vector<Thing>& subjects) const;
    /// What a faction's treaties add to its yield, beyond the game's own values of the same names.
    double treaty_bonus(FactionId faction, Yield yield) const;

    /// For a call that should not fail. If it does, the game goes on and tells of it once, as a `warning`.
    template <class T> T expect(const Result<T>& result) {
        if (!result) {
            warn(result.error().message);
        }
        return result ? *result : T{};
    }

    /// Adds one of the game's own happenings to the news. Its number is 0.
    void announce(Event happening);
    /// For a game that acts on the world's events: from now on each is kept for `hear`, as well as for the news.
    void listen() { listening_ = true; }
    /// The world's events since the last call.
    std::vector<Event> hear();
    /// The game's happenings since the last call, then the world's events.
    std::vector<Event> take_news();

private:
    void warn(const std::string& message);
    void collect_events();

    World world_;
    std::map<std::pair<Scope, std::string_view>, Field> facts_;
    std::map<std::pair<Scope, std::string_view>, Field> facts_of_any_type_;
    std::vector<Declaration> declarations_; ///< Owns the names that the other members point to.
    std::map<std::string_view, std::size_t> rule_arity_;
    std::map<std::string_view, std::size_t> report_arity_;
    std::vector<std::pair<std::string_view, Yield>> bonuses_;
    std::vector<Event> happenings_;
    std::vector<Event> untold_;
    std::vector<Event> unheard_;
    bool listening_ = false;
    std::set<std::string> warned_;
};

} // namespace entente::sandbox
