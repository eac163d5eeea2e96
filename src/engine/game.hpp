// A world that runs: the lens with its built-ins bound, its scenes, and its clock.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::engine {

using diplomacy::Bar;
using lang::index_of;
using lang::is_none;
using lang::none;
using state::or_refuse;
using state::Refusal;

class Game;
using Arguments = std::span<const double>;
using Builtin = double (*)(Game&, Arguments);
using Verb = Bar (*)(Game&, Arguments);

/// By their names in `rulesets/core/engine.rules`.
const std::map<std::string_view, Builtin>& builtins();
const std::map<std::string_view, Verb>& verbs();
std::map<std::string_view, Builtin> directive_builtins();
std::map<std::string_view, Verb> directive_verbs();

class Game : public state::Lens {
public:
    Game(const rules::Rules& loaded, const WorldDef& def);

    /// Runs `work` with a fresh allowance, and turns a refusal or a fault into an error.
    template <class Work> auto guarded(Work work) -> Result<decltype(work())> {
        const lang::Heap::Scope scope(evaluator.heap);
        refuel();
        try {
            return work();
        } catch (const Refusal& refusal) {
            return refusal.error;
        } catch (const lang::Fault& fault) {
            return error_from(fault);
        }
    }

    /// Used again and again, so that a step with nothing to do allocates nothing.
    Command step_command{"step"};

    // game.cpp
    double call(std::size_t native, Arguments arguments) override;
    bool call_block(std::size_t native, std::span<const lang::Lanes> arguments, std::size_t count,
                    double* out) override;
    void suppose(double change) override;
    void complete(const Order& order) override;
    /// Runs a verb, order or event for a scene. A refusal becomes an event, and false.
    bool act(std::size_t native, Arguments arguments);
    /// Allows one more stretch of work, in proportion to the size of the world.
    void refuel();
    Error error_from(const lang::Fault& fault) const;
    /// A living thing's index. Refuses none too.
    double index(Kind kind, const Value& value, std::string_view role = "");
    std::vector<double> arguments_for(std::string_view callee, std::span<const lang::Variable> parameters,
                                      const Value::List& given);

    // things.cpp
    Thing add_thing(Kind kind, const std::string& name, std::uint64_t key);
    void apply_personality(double faction);
    /// Adds whatever knowledge the ruleset names and the world lacks.
    void add_named_knowledge();
    void remove_thing(Thing removed);

    // fields.cpp
    struct Cell {
        std::size_t column = 0;
        double first = 0;
        double second = 0;
    };
    Cell locate(const Subject& subject, std::size_t column);
    Cell locate(const Subject& subject, std::string_view name);
    /// The value as the host may write it to that column.
    double storable(std::size_t column, const Value& value);
    void set_column(std::size_t column, std::span<const Subject> subjects, std::span<const double> values);

    // scheduler.cpp
    bool step(Tick tick, double only, std::uint64_t budget);
    /// Runs the scenes that are ready, and those that they make ready, until none is left.
    void react();

    // prompts.cpp
    bool may_approach(double asker, double asked);
    void answer(double issuer, std::uint64_t id, const Value& choice);
    /// Takes a prompt's option, and lets its scene go on.
    void resolve_prompt(std::size_t position, std::size_t option, std::vector<Reason> why, bool by_deadline);
    /// Closes the prompts for which `test` holds, with no answer, and lets their scenes go on.
    template <class Test> void withdraw_prompts(Test test) {
        for (std::size_t position = 0; position < state.prompts.size();) {
            test(state.prompts[position]) ? close_prompt(position, "withdrawn") : void(++position);
        }
    }
    void close_prompt(std::size_t position, const char* cause);
    void withdraw_dead_offers();
    void answer_as_engine(double faction);
    void cancel_conversation(std::uint64_t id);

    // audit.cpp
    std::vector<std::string> audit();

    FactionId watched;
    std::vector<Deliberation> deliberations;
    std::deque<std::uint64_t> woken; ///< Waiting scenes that can go on. Empty between calls.

private:
    void begin_tick(Tick tick);
    void schedule(double faction, Tick since);
    bool run_due(std::uint64_t stop_at);
    /// Wakes the scenes whose condition holds. Past `stop_at` it wakes the rest too, for `react` to stop them.
    bool poll(std::uint64_t stop_at);
    void deliver_directives();

    std::vector<Builtin> builtins_;
    std::vector<Verb> verbs_;
    std::size_t memories_native_ = 0;
    std::uint64_t allowance_ = 0;
};

/// Runs one command, with all that it sets off.
Value run_command(Game& game, const Command& command);

void refuse_if(Bar bar);

} // namespace entente::engine
