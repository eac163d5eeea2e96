// What a world holds besides its cells, as plain data.
#pragma once

#include "state/ref.hpp"

#include <entente/world.hpp>

#include <tuple>

namespace entente::state {

/// One opinion modifier that a faction holds about another.
struct Memory {
    Faction other{};
    std::size_t modifier = 0;
    double value = 0; ///< As it was at `since`.
    Tick since = 0;

    bool operator<(const Memory& next) const {
        return other < next.other || (other == next.other && modifier < next.modifier);
    }
};

/// The holder with the lower index, the other side, and the type that the first holds.
using TreatyKey = std::tuple<Faction, Faction, std::size_t>;

struct Ending {
    Tick at = 0;
    Faction notice_by{};
};

/// The column, the cell's keys and the observer.
using BeliefKey = std::tuple<std::size_t, double, double, double>;

/// Why one faction is doing what a scene has it do.
struct Motive {
    FactionId faction{};
    std::vector<Reason> why{};
};

struct PendingOrder {
    Order order{};
    std::vector<Motive> motives{}; ///< For the events that confirming it will raise.
    std::uint64_t awaited_by = 0;  ///< The conversation that waits to hear its outcome.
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

/// A cell of `temporary` state that a conversation has set.
struct Borrowed {
    std::string scope{};
    std::string field{};
    Value::List keys{};

    bool operator==(const Borrowed&) const = default;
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
    std::vector<Borrowed> borrowed{};
    std::uint64_t expecting = 0;     ///< How many `confirmed` calls it is inside.
    std::uint64_t failed_orders = 0; ///< Of those that it has given inside one.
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

/// Whether the value is, or holds, the thing.
bool refers_to(const Value& value, Thing thing);
bool refers_to(const Args& args, Thing thing);

// About how many bytes each takes. The figures are fixed, so that every platform meets a limit at the same point.
std::size_t weight_of(const Value& value);
std::size_t weight_of(const Args& args);
std::size_t weight_of(const std::vector<Reason>& reasons);
std::size_t weight_of(const Event& event);
std::size_t weight_of(const War& war);
std::size_t weight_of(const PendingOrder& pending);
std::size_t weight_of(const OpenPrompt& open);
std::size_t weight_of(const Conversation& conversation);
std::size_t weight_of(const QueuedScene& queued);
std::size_t weight_of(const Directive& directive);
std::size_t weight_of(const History& history);
template <class Small> std::size_t weight_of(const Small& /*record*/) {
    return 128;
}

} // namespace entente::state
