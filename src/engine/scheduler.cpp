#include "engine/scheduler.hpp"

#include "command/directives.hpp"
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "engine/scene_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::engine {
namespace {

// Ticks stay exact as doubles, with room for any delay that is added to them.
constexpr Tick last_tick = 1'000'000'000'000'000;
// One chain of reactions may do as much work as this many scenes at their limit.
constexpr std::uint64_t allowances_per_chain = 8;
// And all the scenes that one call wakes, or finds due, as this many.
constexpr std::uint64_t allowances_per_call = 64;
constexpr std::uint64_t work_per_poll = 50;
// A chain's limits begin anew in each call, so one that never ends must at last be left to meet them.
constexpr std::uint64_t most_interruptions = 1000;

/// How many ticks up to `tick` fall on the phase, give or take a constant.
Tick beats_until(Tick tick, Tick period, Tick phase) {
    const Tick shifted = tick - phase;
    return shifted / period - (shifted % period < 0 ? 1 : 0);
}

/// Counts what one call of `step` has run against its budget.
class Pace {
public:
    Pace(Transaction& world, Budget budget)
        : world_(world), game_(game_of(world)), budget_(budget), work_before_(work()) {
        game_.scenes_in_last_step = 0;
    }

    bool is_spent() const {
        return budget_.scenes ? game_.scenes_in_last_step >= *budget_.scenes
                              : budget_.work > 0 && work() - work_before_ >= budget_.work;
    }
    /// Not while the host has an order or a prompt to act on, since the rest of the chain might withdraw it.
    bool interrupts_chain() const {
        return is_spent() && world_.state.orders.empty() && world_.state.prompts.empty() &&
               world_.store.excess() == 0 && world_.state.counters.interruptions < most_interruptions;
    }
    void count_scene() { ++game_.scenes_in_last_step; }

private:
    std::uint64_t work() const { return world_.evaluator.work - game_.polling_work; }

    Transaction& world_;
    Game& game_;
    Budget budget_;
    std::uint64_t work_before_;
};

class Reaction {
public:
    explicit Reaction(Transaction& world)
        : world_(world), state_(world.state), give_up_at_(limit_from_now(allowances_per_call)),
          stop_at_(limit_from_now(allowances_per_chain)), woken_before_(state_.woken.size()) {}

    /// False if the pace has cut it short.
    bool run(Pace* pace) {
        while (is_reacting(world_) || poll() || fall()) {
            if (!is_reacting(world_)) {
                continue;
            }
            if (pace != nullptr) {
                if (pace->interrupts_chain() && state_.falling.empty() && announced_.empty() && !is_past(stop_at_)) {
                    ++world_.tables.counters.interruptions;
                    return false;
                }
                pace->count_scene();
            }
            state_.woken.empty() ? start() : resume(world_.tables.woken.pop());
        }
        world_.tables.counters.interruptions = 0;
        return true;
    }

private:
    std::uint64_t limit_from_now(std::uint64_t allowances) const {
        return world_.evaluator.work + allowances * world_.store.allowance();
    }

    bool is_past(std::uint64_t limit) const {
        return world_.evaluator.work > limit || world_.store.has_taken_too_much();
    }

    void resume(std::uint64_t id) {
        // Those woken before the chain began are not of its making, so its cost does not stop them.
        const bool is_excess = is_past(woken_before_ > 0 ? give_up_at_ : stop_at_);
        woken_before_ -= woken_before_ > 0 ? 1 : 0;
        const state::Conversation* waiting = world_.tables.waiting.erase(id);
        if (waiting != nullptr && is_excess) {
            cancel_conversation(world_, *waiting);
            world_.warn({scene_named(world_, waiting->frames.back().scene).place,
                         "this scene keeps pausing and going on within one tick, or too many wait with it, so it was "
                         "stopped"});
        } else if (waiting != nullptr) {
            SceneRun(world_, *waiting).run();
        }
    }

    void start() {
        const state::QueuedScene& queued = world_.tables.ready.pop();
        // A scene that was stopped still gets to tidy up.
        const bool is_finally = queued.scene.ends_with(" finally");
        if (is_finally ? world_.evaluator.work <= give_up_at_ : !is_past(stop_at_)) {
            SceneRun(world_, queued).run();
        } else if (!std::exchange(has_dropped_, true)) {
            world_.warn({scene_named(world_, queued.scene).place,
                         "scenes keep starting each other without end, so those still queued were dropped"});
        }
    }

    /// Past the limit it wakes those that are left too, to be stopped.
    bool poll() {
        withdraw_dead_offers(world_, give_up_at_);
        if (!state_.woken.empty() || is_past(stop_at_)) {
            return !state_.woken.empty();
        }
        for (const std::uint64_t id : state_.watchlist.take_stale(state::Watchlist::Waiter::scene)) {
            if (is_past(stop_at_) || watch(world_, state::Watchlist::Waiter::scene, id, [&] {
                    return SceneRun(world_, *state_.waiting.find(id)).condition_holds();
                })) {
                world_.tables.woken.push(id);
            }
        }
        return !state_.woken.empty();
    }

    /// A faction is removed only once its `faction_fell` triggers have run, and any that they brought down has gone.
    bool fall() {
        if (!state_.falling.empty()) {
            const Thing next = world_.tables.falling.pop();
            if (world_.exists(next) && next.kind != Kind::faction) {
                remove_thing(world_, next);
            } else if (world_.exists(next) && std::count(announced_.begin(), announced_.end(), next) == 0) {
                announced_.push_back(next);
                stop_at_ = std::min(limit_from_now(allowances_per_chain), give_up_at_);
                world_.store.refuel();
                world_.emit(world_.event("faction_fell", Faction(next.index), {}));
            }
            return true;
        }
        if (announced_.empty()) {
            return false;
        }
        world_.store.refuel();
        remove_thing(world_, announced_.back());
        announced_.pop_back();
        return true;
    }

    Transaction& world_;
    const state::State& state_;
    std::uint64_t give_up_at_;
    std::uint64_t stop_at_;
    std::size_t woken_before_;
    std::vector<Thing> announced_;
    bool has_dropped_ = false;
};

void schedule_trigger(Transaction& world, const lang::Trigger& trigger, Faction faction, Tick since, Tick phase) {
    double subject = faction;
    const Tick period = diplomacy::ticks_of(world.evaluator.evaluate(trigger.period, &subject));
    if (period == 0) {
        return; // A setting of 0 turns the trigger off.
    }
    if (trigger.phase) {
        const lang::Heap::Scope scope(world.evaluator.heap);
        const double given = std::fmod(world.evaluator.evaluate(*trigger.phase, &subject), static_cast<double>(period));
        phase = is_none(given) ? 0 : static_cast<Tick>(given);
    }
    if (beats_until(world.now(), period, phase) > beats_until(since, period, phase) &&
        !world.store.has_taken_too_much()) {
        world.tables.due.push({world.rules.program.scenes[static_cast<std::size_t>(trigger.scene)].name,
                               faction ? Value::List{world.id(faction)} : Value::List{}});
    }
}

/// Queues the periodic work of a faction, or of the world, that has come due after `since`. Missed beats run once.
void schedule(Transaction& world, Faction faction, Tick since) {
    Tick stagger = faction ? static_cast<Tick>(faction) : 0;
    world.store.refuel();
    for (const lang::Trigger* trigger : world.rules.periodic) {
        const lang::Scene& scene = world.rules.program.scenes[static_cast<std::size_t>(trigger->scene)];
        if ((scene.parameter_count == 0) != !faction) {
            continue;
        }
        stagger += faction ? 1 : 0;
        try {
            if (!faction || trigger->for_all || world.controller(faction) == Controller::engine) {
                schedule_trigger(world, *trigger, faction, since, stagger);
            }
        } catch (const lang::Fault& fault) {
            world.warn(fault);
        }
    }
}

void begin_tick(Transaction& world, Tick tick) {
    const Tick previous = world.state.counters.has_stepped ? world.now() : tick - 1;
    const Tick elapsed = tick - world.now();
    world.tables.counters.has_stepped = true;
    world.write({world.columns.tick}, static_cast<double>(tick));
    diplomacy::expire_treaties(world);
    diplomacy::cancel_dead_orders(world);
    if (elapsed > 0) {
        world.store.refuel();
        world.evaluator.work_limit += 64 * world.state.plans.size();
        diplomacy::pay_instalments(world, elapsed);
    }
    command::expire_directives(world);
    command::deliver_directives(world);
    for (const auto& [id, open] : world.state.prompts.where([&](auto& each) { return each.prompt.deadline <= tick; })) {
        resolve_prompt(world, *open, {open->prompt.default_option}, true);
    }
    for (const std::uint64_t id : world.state.ledger.waking_by(tick)) {
        world.tables.woken.push(id);
    }
    schedule(world, {}, previous);
}

void begin_turns(Transaction& world, Faction only) {
    const state::Registry& factions = world.state.registry(Kind::faction);
    const auto tick = static_cast<double>(world.now());
    const std::size_t end = only ? index_of(only) + 1 : factions.entries().size();
    for (std::size_t index = only ? index_of(only) : 0; index < end; ++index) {
        const Faction faction(static_cast<double>(index));
        const double last_turn = world.truth(world.columns.last_turn, faction);
        if (factions.alive(index) && world.truth(world.columns.dormant, faction) == 0 && last_turn != tick) {
            world.write({world.columns.last_turn, faction}, tick);
            schedule(world, faction, static_cast<Tick>(is_none(last_turn) ? tick - 1 : last_turn));
        }
    }
}

/// False if the budget ran out while some were left.
bool run_due(Transaction& world, Pace& pace) {
    const std::uint64_t give_up_at = world.evaluator.work + allowances_per_call * world.store.allowance();
    state::Queue<state::QueuedScene>& due = world.tables.due;
    while (!due.empty()) {
        if (pace.is_spent()) {
            return false;
        }
        if (world.evaluator.work > give_up_at || world.store.has_taken_too_much()) {
            world.warn({scene_named(world, due.front().scene).place,
                        fmt::format("this tick has taken too much work, so {} periodic scenes were skipped, beginning "
                                    "with this one",
                                    due.size())});
            due.clear();
            break;
        }
        pace.count_scene();
        is_reacting(world) ? world.tables.ready.push(due.pop()) : SceneRun(world, due.pop()).run();
        if (!Reaction(world).run(&pace)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool watch(const View& world, state::Watchlist::Waiter kind, std::uint64_t id, const std::function<bool()>& test) {
    lang::Evaluator& evaluator = world.evaluator;
    const lang::Heap::Scope scope(evaluator.heap);
    const std::uint64_t before = evaluator.work;
    world.store.refuel();
    world.state.watchlist.begin_recording();
    bool holds = true;
    try {
        holds = test();
    } catch (const lang::Fault&) {
        holds = true;
    } catch (...) {
        world.state.watchlist.stop_recording();
        throw;
    }
    evaluator.work += work_per_poll + work_per_poll / 4 * world.state.watchlist.end_recording(kind, id);
    game_of(world).polling_work += evaluator.work - before;
    return holds;
}

void react(Transaction& world) {
    Reaction(world).run(nullptr);
}

bool step(Transaction& world, Tick tick, Faction only, Budget budget) {
    const state::State& state = world.state;
    if (tick < world.now() || tick > last_tick) {
        throw Refusal{{"bad_tick", fmt::format("time only goes forward: the tick must be from {} to {}, not {}",
                                               world.now(), last_tick, tick)}};
    }
    Pace pace(world, budget);
    world.tables.removed_names.erase_if([&](const state::RemovedName& removed) {
        return state.events.empty() || state.events.front().number > removed.last_event;
    });
    // What an earlier budget left undone still belongs to its own tick.
    const bool resuming = (!state.due.empty() || is_reacting(world)) && tick == world.now();
    if ((is_reacting(world) && !Reaction(world).run(&pace)) || !run_due(world, pace)) {
        return false;
    }
    if (tick > world.now() || !state.counters.has_stepped) {
        begin_tick(world, tick);
    }
    begin_turns(world, only);
    return (resuming || Reaction(world).run(&pace)) && run_due(world, pace);
}

} // namespace entente::engine
