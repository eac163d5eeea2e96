// All that a world is, as plain data. What is here is what a save holds.
#pragma once

#include "state/cells.hpp"
#include "state/registry.hpp"

#include <entente/world.hpp>

#include <deque>
#include <tuple>

namespace entente::state {

/// One opinion modifier that a faction holds about another.
struct Memory {
    double other = 0;
    std::size_t modifier = 0;
    double value = 0; ///< As it was at `since`.
    Tick since = 0;
};

/// The holder with the lower index, the other side, and the type that the first holds.
using TreatyKey = std::tuple<double, double, std::size_t>;

struct Ending {
    Tick at = 0;
    double notice_by = lang::none;
};

/// The column, the observer and the cell's keys.
using BeliefKey = std::tuple<std::size_t, double, double, double>;

/// Why one faction is doing what a scene has it do.
struct Motive {
    FactionId faction{};
    std::vector<Reason> why{};
};

struct PendingOrder {
    Order order{};
    std::vector<Motive> motives{}; ///< For the events that confirming it will raise.
};

struct PaymentPlan {
    FactionId from{};
    FactionId to{};
    std::string good{};
    double amount = 0;
    Tick remaining = 0;
};

/// Which `ask` a prompt or an answer belongs to.
struct AskSite {
    std::size_t depth = 0; ///< The frame, counting from the outermost.
    std::size_t speech = 0;

    bool operator==(const AskSite&) const = default;
};

struct OpenPrompt {
    Prompt prompt{};
    std::uint64_t conversation = 0;
    AskSite site{};
    bool is_request = false; ///< It counted against the budget, so refusing it makes the asker back off.
};

struct Answer {
    AskSite site{};
    FactionId by{};
    Option option{};
    std::vector<Reason> why{};
};

struct Frame {
    std::string scene{};
    std::uint64_t code_hash = 0;
    std::size_t pause = 0; ///< An index into the scene's pauses.
    Args locals{};
};

/// A started scene, with the scenes that it has called.
struct Conversation {
    std::uint64_t id = 0;
    std::uint64_t draws = 0;
    std::vector<Frame> frames{};
    Args shared{};
    std::vector<Answer> answers{};
    std::vector<FactionId> heard{}; ///< Who is already listening, and so costs no more of the budget.
    std::vector<Motive> motives{};
    bool polls = false; ///< It waits for a condition.
    Tick wakes_at = -1; ///< Or -1 if no tick ends the wait.
};

struct QueuedScene {
    std::string scene{};
    Value::List arguments{};
    std::vector<FactionId> heard{};
    std::vector<Motive> motives{};
};

/// What a faction, or one of its units, asks of the units in range. A unit's own columns say which one it follows.
struct Directive {
    std::uint64_t id = 0;
    FactionId from{}; ///< Null if its sender has no faction.
    Thing sender{};   ///< The unit that sent it, if the faction did not.
    std::string task{};
    double priority = 0;
    Thing place{};  ///< It centres on this region,
    Thing centre{}; ///< or on this unit, wherever that goes,
    double x = 0;   ///< or on this point.
    double y = 0;
    double range = 0;
    bool by_distance = false;
    Tick quota = -1; ///< How many units it needs, or -1 for all.
    Tick arrives = 0;
    Tick expires = 0;
    bool delivered = false;
    bool forbids = false;
    std::vector<std::uint32_t> abstainers{}; ///< If it forbids: the units that heed it, in id order.
};

/// What one of a ruleset's series has been for one faction.
struct History {
    struct Sample {
        Tick tick = 0;
        double value = 0; ///< It holds until the next sample.
    };

    FactionId faction{};
    std::string series{};
    double peak = 0;               ///< Of all that was observed, even before the samples.
    std::vector<Sample> samples{}; ///< Oldest first, and never empty.
};

struct RemovedName {
    Thing thing{};
    std::string name{};
    std::uint64_t last_event = 0; ///< No later event can refer to it.
};

struct State {
    explicit State(const rules::Rules& rules) : cells(rules) {}

    Registry& registry(Kind kind) { return things[static_cast<std::size_t>(kind)]; }
    const Registry& registry(Kind kind) const { return things[static_cast<std::size_t>(kind)]; }

    std::uint64_t seed = 0;
    bool auto_confirm = false;
    bool has_stepped = false;
    std::uint64_t last_event = 0;
    std::uint64_t last_id = 0; ///< Of prompts, orders, wars and teams.
    std::uint64_t last_conversation = 0;

    std::array<Registry, rules::kind_count> things;
    Cells cells;
    std::vector<std::vector<double>> links;    ///< By region, in id order.
    std::vector<std::vector<Memory>> memories; ///< By holder, in order of the other faction and then of modifier.
    std::map<BeliefKey, double> beliefs;
    std::map<std::size_t, double> pinned_dice;
    std::map<TreatyKey, Ending> endings;

    std::vector<War> wars;
    std::vector<PendingOrder> orders;
    std::vector<PaymentPlan> plans;
    std::vector<OpenPrompt> prompts;
    std::map<std::uint64_t, Conversation> waiting;
    std::deque<QueuedScene> ready; ///< Reactions, which run before any more periodic work.
    std::deque<QueuedScene> due;
    std::vector<Directive> directives; ///< In id order.
    std::vector<History> histories;    ///< In order of faction, then of series.
    std::vector<FactionId> falling;    ///< To be removed once no scene runs. Empty between calls.

    // What the host has yet to read is saved, but is no part of the hash.
    std::vector<Event> events;
    std::vector<RemovedName> removed_names;
};

/// Whether the value is, or holds, the thing.
bool refers_to(const Value& value, Thing thing);
bool refers_to(const Args& args, Thing thing);

} // namespace entente::state
