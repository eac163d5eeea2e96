// Reads a save. What is damaged is refused; what the ruleset no longer has is dropped with a warning.
#pragma once

#include "engine/archive.hpp"
#include "engine/upgrading.hpp"

namespace entente::engine {

class Loader {
public:
    using Json = archive::Json;

    Loader(Transaction& world, const Json& saved);
    /// Fills the world, and runs no rule's scene.
    void read();
    /// Cancels the scenes that no longer fit, and runs the upgrades.
    void settle();
    std::vector<Diagnostic> warnings() && { return std::move(warnings_); }

private:
    template <class T> static T get(const Json& json) {
        T value{};
        archive::read(json, value);
        return value;
    }
    template <class T> std::vector<T> listed(const char* name) const {
        const auto found = saved_.find(name);
        return found == saved_.end() ? std::vector<T>{} : get<std::vector<T>>(*found);
    }

    // load.cpp
    void drop(const std::string& what);
    /// Runs `check`, and drops `what` if it no longer fits the ruleset.
    bool fits(const std::string& what, const std::function<void()>& check, const std::string& name = "");
    double living(Kind kind, const Json& json) const;
    Faction faction(const Json& json) const { return Faction(living(Kind::faction, json)); }
    void things();
    /// Calls `use(column, entry)` for each entry of `{scope: {name: [entries]}}`.
    void each_entry(const Json& table, const std::function<void(std::size_t, const Json&)>& use);
    std::pair<Cell, double> cell(std::size_t column, const Json& json) const;
    void fields();
    void beliefs_and_dice();
    void opinions();

    // load_records.cpp
    void one_time_treaties();
    void treaty_ends();
    void mend_relations();
    void mend_treaty(Faction faction, Faction other, std::size_t type);
    void check_order(const Order& order) const;
    void orders();
    void directives_and_histories();
    void check_conversation(const state::Conversation& conversation, std::span<const state::OpenPrompt> prompts);
    void scenes();

    Transaction& world_;
    const rules::Rules& rules_;
    state::State& state_;
    const Json& saved_;
    Upgrading upgrading_;
    std::vector<std::pair<state::Conversation, std::vector<state::OpenPrompt>>> misfits_;
    std::vector<Thing> strays_; ///< Entities of a kind that the ruleset no longer has.
    std::vector<Diagnostic> warnings_;
    std::set<std::string> warned_of_;
};

} // namespace entente::engine
