/// What a world tells its host: events, the reasons behind them, and what is still open.
#pragma once

#include <entente/value.hpp>

namespace entente {

/// One step of a rule that took effect.
struct Reason {
    std::string key{};     ///< The step's name.
    double value = 0;      ///< Its change to the score. The values of a decision's reasons add up to the score.
    bool decisive = false; ///< It vetoed, or returned the result.
    Args args{};
    std::string file{};
    int line = 0;
    std::vector<Reason> because{}; ///< The reasons of the rules that the step called.

    bool operator==(const Reason&) const = default;
};

/// What a rule gave, and why. The value is none after a veto; the last reason is then the veto.
struct Verdict {
    Value value{};
    std::vector<Reason> why{};
};

/// `docs/events.md` lists the types and their arguments. A ruleset can declare more.
struct Event {
    std::uint64_t number = 0; ///< Counts up from 1.
    Tick tick = 0;
    std::string type{};
    std::string key{};    ///< For speech, prompts, answers and orders: which line or order.
    std::uint64_t id = 0; ///< The prompt, order or war concerned.
    FactionId from{};
    FactionId to{};
    Args args{};
    std::vector<Reason> why{}; ///< Why `from` did this, if the engine runs it.
    bool secret = false;       ///< Only `from`, `to` and the `audience` know of it.
    std::vector<FactionId> audience{};
    std::vector<Reason> why_told{}; ///< For an AI's answer: its reasons as far as `to` may know them.

    bool operator==(const Event&) const = default;
};

struct Option {
    std::string key{};
    Value value{};        ///< What a computed option stands for; none for a fixed one.
    std::string dimmed{}; ///< The key of the reason why it cannot be chosen; empty if it can.

    bool operator==(const Option&) const = default;
};

/// A question that waits for a human or for the host's own AI. An offer is a prompt with a `deal` argument.
struct Prompt {
    std::uint64_t id = 0;
    std::string key{};
    FactionId from{};
    FactionId to{};
    Args args{};
    std::vector<Option> options{};
    std::size_t default_option = 0; ///< Taken by the first step at or after the deadline.
    Tick deadline = 0;
};

/// Something that a faction could do, with one choice of its arguments.
struct Action {
    std::string name{};
    FactionId other{}; ///< Null if it is aimed at nobody.
    Args args{};
    Args needs{};    ///< The arguments that are left to the player, each with its type: `number`, `deal` or a list.
    Reason dimmed{}; ///< Why it cannot be done now. Its key is empty if it can.
};

/// Something that could go into a deal.
struct Ware {
    Item item{};
    Args most{};     ///< For each number that the player chooses, the most that it can be; none if there is no bound.
    Reason dimmed{}; ///< Why it cannot go in now. Its key is empty if it can.
};

/// One of the things that a ruleset declares with `entity`.
struct Entity {
    EntityId id{};
    std::string kind{};
    Args fields{};
};

/// Something for the host to carry out. Until it is confirmed, what it would move is reserved.
struct Order {
    std::uint64_t id = 0;
    std::string key{}; ///< `deal`, `instalment` or `repayment`, each with a `deal` argument; or a ruleset's own.
    FactionId from{};
    FactionId to{};
    Args args{};
};

/// A treaty in force. `from` holds it under `name`; `to` holds its matching type, if it has one.
struct Treaty {
    std::string name{};
    FactionId from{};
    FactionId to{};
    Tick signed_at = 0;
    Tick ends_at = -1; ///< The first tick without it; -1 while it is open-ended.
    FactionId notice_by{};
};

struct War {
    /// Two factions that fight each other in this war.
    struct Front {
        FactionId attacker{};
        FactionId defender{};

        bool operator==(const Front&) const = default;
    };

    std::uint64_t id = 0;
    Tick began = 0;
    std::vector<FactionId> attackers{};
    std::vector<FactionId> defenders{};
    std::vector<Front> fronts{};
};

/// One candidate that a watched faction weighed, whether or not it acted.
struct Deliberation {
    Tick tick = 0;
    FactionId decider{};
    std::string scene{};
    std::string rule{}; ///< The rule that scored it, if the score is a call to one.
    Value candidate{};
    Value::List arguments{}; ///< What that rule was called with.
    Verdict verdict{};
    Value threshold{}; ///< The score that it had to exceed; none if any would do.
    bool chosen = false;
};

/// How often one step of a rule took effect: changed the score, gave a note, vetoed or returned.
struct StepCount {
    std::string rule{};
    std::string step{};
    std::string file{};
    int line = 0;
    std::uint64_t times = 0;
};

} // namespace entente
