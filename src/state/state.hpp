// All that a world is.
#pragma once

#include "state/cells.hpp"
#include "state/ledger.hpp"
#include "state/registry.hpp"
#include "state/table.hpp"

namespace entente::state {

struct Counters {
    bool has_stepped = false;
    std::uint64_t last_event = 0;
    std::uint64_t last_id = 0; ///< Of prompts, orders, wars and teams.
    std::uint64_t last_conversation = 0;
    std::uint64_t interruptions = 0; ///< How often a budget has cut short the chain of reactions that is under way.
};

struct State {
    State(const rules::Rules& rules, lang::Evaluator& evaluator)
        : watchlist(rules, evaluator), ledger(rules, watchlist), cells(rules), believed(rules.fields.size()) {
        for (const rules::FieldInfo& field : rules.fields) {
            veils.push_back(field.is_concealed() ? 1 : 0);
        }
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() = default;

    Registry& registry(Kind kind) { return things[static_cast<std::size_t>(kind)]; }
    const Registry& registry(Kind kind) const { return things[static_cast<std::size_t>(kind)]; }

    struct ToLedger {
        Ledger& ledger;

        template <class Row> void operator()(std::uint64_t /*key*/, const Row& row, int sign) const {
            ledger.enter(row, sign);
        }
    };

    // These follow from the rest, and are not saved.
    Journal journal;
    mutable Watchlist watchlist;
    Ledger ledger;
    std::map<std::pair<FactionId, FactionId>, std::uint64_t> war_by_front; ///< The lower id comes first.

    std::uint64_t seed = 0;
    bool auto_confirm = false;
    Counters counters;

    std::array<Registry, rules::kind_count> things;
    Cells cells;
    std::vector<std::vector<double>> links;    ///< By region, in id order.
    std::vector<std::vector<Memory>> memories; ///< By holder, in order of the other faction and then of modifier.
    std::vector<std::int64_t> believed;        ///< How many beliefs each column has.
    std::vector<std::int64_t> veils;           ///< The same, and one more if it is concealed.
    Table<BeliefKey, double> beliefs{journal, watchlist, Topic::beliefs,
                                     [this](const BeliefKey& key, double /*value*/, int sign) {
                                         believed[std::get<0>(key)] += sign;
                                         veils[std::get<0>(key)] += sign;
                                     }};
    Table<std::size_t, double> pinned_dice{journal, watchlist, Topic::dice};
    Table<TreatyKey, Ending> endings{journal, watchlist, Topic::endings};
    Table<std::pair<FactionId, std::string>, History> histories{journal, watchlist, Topic::histories};

    // By id
    Table<std::uint64_t, War> wars{journal, watchlist, Topic::wars, [this](std::uint64_t id, const War& war, int sign) {
                                       for (const auto [attacker, defender] : war.fronts) {
                                           const std::pair<FactionId, FactionId> front =
                                               std::minmax(attacker, defender);
                                           sign > 0 ? void(war_by_front[front] = id) : void(war_by_front.erase(front));
                                       }
                                   }};
    Table<std::uint64_t, Directive> directives{journal, watchlist, Topic::directives};
    Table<std::uint64_t, PendingOrder> orders{journal, watchlist, Topic::orders, ToLedger{ledger}};
    Table<std::uint64_t, OpenPrompt> prompts{journal, watchlist, Topic::agenda, ToLedger{ledger}};
    Table<std::uint64_t, Conversation> waiting{journal, watchlist, Topic::agenda, ToLedger{ledger}};

    Queue<PaymentPlan> plans{journal, watchlist, Topic::orders, ToLedger{ledger}};
    Queue<QueuedScene> due{journal, watchlist, Topic::agenda};

    // Between calls, these two hold only what a step's budget has cut short.
    Queue<QueuedScene> ready{journal, watchlist, Topic::agenda};   ///< Reactions, which run before more periodic work.
    Queue<std::uint64_t> woken{journal, watchlist, Topic::agenda}; ///< Waiting scenes that can go on.

    Queue<Thing> falling{journal, watchlist, Topic::agenda}; ///< To be removed once no scene runs, within the call.

    // What the host has yet to read is saved, but is no part of the hash.
    std::vector<Event> events;
    Table<Thing, RemovedName> removed_names{journal, watchlist, Topic::agenda};
};

} // namespace entente::state
