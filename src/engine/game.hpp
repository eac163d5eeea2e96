// A world that runs: the store, with the language's built-ins and verbs bound to it.
#pragma once

#include "engine/natives.hpp"
#include "state/door.hpp"

namespace entente::engine {

class Game final : public state::Store {
public:
    explicit Game(const rules::Rules& loaded);

    /// Runs `work` on a view, with fresh limits, and turns whatever stops it into an error.
    template <class Work> auto query(Work work) {
        return state::through_door([&] {
            if (is_damaged()) {
                throw Refusal{{"out_of_memory", "memory ran out while a change was being taken back; load a save"}};
            }
            const lang::Heap::Scope scope(evaluator.heap);
            begin_call();
            try {
                return work(View(*this));
            } catch (const lang::Fault& fault) {
                throw Refusal{error_from(fault)};
            }
        });
    }
    /// The same on a transaction, which stands only if all of it was done.
    template <class Work> auto change(Work work) {
        return query([&](const View& view) {
            Transaction world(view);
            auto result = work(world);
            world.commit();
            return result;
        });
    }

    double run_routine(const lang::Rule& rule, const double* arguments) override;
    double call(std::size_t native, std::span<const double> arguments) override;
    /// The same, for routines, which read the parts of items more often than they call anything.
    ENTENTE_IN_LINE double call_in_line(std::size_t native, std::span<const double> arguments);
    bool call_block(std::size_t native, std::span<const lang::Lanes* const> arguments, std::size_t count,
                    double* out) override;
    double supposing(const lang::Node& node, std::span<const double> arguments, double* frame) override;
    void complete(Transaction& world, const Order& order) override;
    void run_within(Transaction& world, std::size_t scene, std::span<const double> arguments) override;
    /// Runs a verb, order or event for a scene. A refusal becomes an event, and gives false.
    double act(Transaction& world, std::size_t native, Arguments arguments);

    FactionId watched;
    std::vector<std::string> watched_rules;
    std::vector<Deliberation> deliberations;
    /// Spent on conditions and offers. That differs after a load, so it counts against no step's budget.
    std::uint64_t polling_work = 0;
    std::uint64_t scenes_in_last_step = 0;
    /// Used again and again, so that a step with nothing to do allocates nothing.
    Command step_command{"step"};

private:
    struct Bound {
        Builtin builtin = nullptr;
        Verb verb = nullptr;
        std::uint32_t required = 0;
        bool gives_list = false;
    };

    Error error_from(const lang::Fault& fault) const;
    ENTENTE_IN_LINE double item_member(std::size_t native, double item);
    ENTENTE_OUT_OF_LINE double call_builtin(std::size_t native, std::span<const double> arguments);
    ENTENTE_OUT_OF_LINE double make_item(std::size_t kind, std::span<const double> arguments);
    ENTENTE_OUT_OF_LINE void leave_out_strangers(lang::Type type, double list);

    const View view_{*this};
    std::vector<Bound> bound_; ///< By native.
    std::size_t memories_native_ = 0;
};

inline Game& game_of(const View& world) {
    return static_cast<Game&>(world.store);
}

/// Runs one command, with all that it sets off.
Value run_command(Transaction& world, const Command& command);
/// Describes each invariant that fails.
std::vector<std::string> audit(const View& world);
/// Removes the thing, with all that refers to it.
void remove_thing(Transaction& world, Thing removed);

} // namespace entente::engine
