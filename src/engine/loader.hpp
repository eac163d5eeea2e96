// Reads a save. What is damaged is refused; what the ruleset no longer has is dropped with a warning.
#pragma once

#include "engine/archive.hpp"
#include "engine/upgrading.hpp"

namespace entente::engine {

class Loader {
public:
    using Node = archive::Node;

    Loader(Transaction& world, Node saved);
    /// Fills the world, and runs no rule's scene.
    void read();
    /// Cancels the scenes that no longer fit, and runs the upgrades.
    void settle();
    std::vector<Diagnostic> warnings() && { return std::move(warnings_); }

private:
    template <class T> std::vector<T> listed(const char* name) const {
        return archive::member_or_default<std::vector<T>>(saved_, name);
    }
    /// Runs `check`, and drops `what` if it no longer fits the ruleset.
    template <class Check> bool fits(const std::string& what, const Check& check, const std::string& name) {
        const lang::Heap::Scope scope(world_.evaluator.heap);
        try {
            check();
            return true;
        } catch (const Refusal& refusal) {
            drop_misfit(what, refusal, name);
            return false;
        }
    }

    // load.cpp
    void drop(const std::string& what);
    void drop_misfit(const std::string& what, const Refusal& refusal, const std::string& name);
    double living(Kind kind, Node json) const;
    Faction faction(Node json) const { return Faction(living(Kind::faction, json)); }
    void things();
    /// Calls `use(column, entry)` for each entry of `{scope: {name: [entries]}}`.
    void each_entry(Node table, const std::function<void(std::size_t, Node)>& use);
    std::pair<Cell, double> cell(std::size_t column, Node json) const;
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
    void queued_scenes(const char* name, state::Queue<state::QueuedScene>& queue);

    Transaction& world_;
    const rules::Rules& rules_;
    state::State& state_;
    Node saved_;
    Upgrading upgrading_;
    std::vector<std::pair<state::Conversation, std::vector<state::OpenPrompt>>> misfits_;
    std::vector<Thing> strays_; ///< Entities of a kind that the ruleset no longer has.
    std::vector<Diagnostic> warnings_;
    std::set<std::string> warned_of_;
};

} // namespace entente::engine
