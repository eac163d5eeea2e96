// The step: what the passing of time does, whose turn it is, and the queues of scenes.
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

/// How many ticks up to `tick` fall on the phase, give or take a constant.
Tick beats_until(Tick tick, Tick period, Tick phase) {
    const Tick shifted = tick - phase;
    return shifted / period - (shifted % period < 0 ? 1 : 0);
}

base::Place place_of_scene(const Game& game, const std::string& name) {
    const lang::Program& program = game.rules.program;
    return program.scenes[static_cast<std::size_t>(program.find(name, lang::Symbol::Form::scene))].place;
}

} // namespace

void Game::react() {
    const std::uint64_t stop_at = evaluator.work + allowances_per_chain * allowance_;
    const std::uint64_t give_up_at = evaluator.work + allowances_per_call * allowance_;
    // These are not of the chain's own making, so its cost does not stop them.
    std::size_t woken_before = woken.size();
    while (true) {
        if (woken.empty() && state.ready.empty()) {
            withdraw_dead_offers();
            if (woken.empty() && (evaluator.work > stop_at || !poll(stop_at))) {
                if (state.falling.empty()) {
                    return;
                }
                // Its `faction_fell` triggers react in their turn, and must not find it falling still.
                const FactionId fallen = state.falling.front();
                std::erase(state.falling, fallen);
                if (exists(fallen)) {
                    remove_thing(fallen);
                }
                continue;
            }
        }
        if (!woken.empty()) {
            auto waiting = state.waiting.extract(woken.front());
            woken.pop_front();
            const bool is_excess = evaluator.work > (woken_before > 0 ? give_up_at : stop_at);
            woken_before -= woken_before > 0 ? 1 : 0;
            if (waiting && is_excess) {
                cancel_conversation(waiting.key());
                warn({place_of_scene(*this, waiting.mapped().frames.back().scene),
                      "this scene keeps pausing and going on within one tick, or too many wait with it, so it was "
                      "stopped"});
            } else if (waiting) {
                SceneRun(*this, std::move(waiting.mapped())).run();
            }
        } else if (evaluator.work > stop_at) {
            warn({place_of_scene(*this, state.ready.back().scene),
                  "scenes keep starting each other without end, so those still queued were dropped"});
            state.ready.clear();
        } else {
            state::QueuedScene queued = std::move(state.ready.front());
            state.ready.pop_front();
            SceneRun(*this, std::move(queued)).run();
        }
    }
}

bool Game::poll(std::uint64_t stop_at) {
    for (const auto& [id, conversation] : state.waiting) {
        if (!conversation.polls) {
            continue;
        }
        evaluator.work += work_per_poll;
        if (evaluator.work > stop_at || SceneRun(*this, conversation).condition_holds()) {
            woken.push_back(id);
        }
    }
    return !woken.empty();
}

void Game::deliver_directives() {
    command::expire_directives(*this);
    do {
        refuel();
    } while (command::deliver_next(*this));
}

void Game::begin_tick(Tick tick) {
    const Tick previous = state.has_stepped ? now() : tick - 1;
    const Tick elapsed = tick - now();
    state.has_stepped = true;
    write(columns.tick, 0, 0, static_cast<double>(tick));
    {
        const lang::Scoped whole(committing, true);
        diplomacy::expire_treaties(*this);
        diplomacy::cancel_dead_orders(*this);
        if (elapsed > 0) {
            diplomacy::pay_instalments(*this, elapsed);
        }
    }
    deliver_directives();
    for (std::size_t position = 0; position < state.prompts.size();) {
        const Prompt& prompt = state.prompts[position].prompt;
        prompt.deadline <= tick ? resolve_prompt(position, prompt.default_option, {}, true) : void(++position);
    }
    for (const auto& [id, conversation] : state.waiting) {
        if (conversation.wakes_at >= 0 && conversation.wakes_at <= tick) {
            woken.push_back(id);
        }
    }
    schedule(none, previous);
}

/// Queues the periodic work of a faction, or of the world, that has come due after `since`. Missed beats run once.
void Game::schedule(double faction, Tick since) {
    Tick stagger = is_none(faction) ? 0 : static_cast<Tick>(faction);
    for (const lang::Trigger& trigger : rules.program.triggers) {
        const lang::Scene& scene = rules.program.scenes[static_cast<std::size_t>(trigger.scene)];
        if (trigger.signal >= 0 || (scene.parameter_count == 0) != is_none(faction)) {
            continue;
        }
        stagger += is_none(faction) ? 0 : 1;
        if (!is_none(faction) && !trigger.for_all && controller(faction) != Controller::engine) {
            continue;
        }
        try {
            const Tick period = diplomacy::ticks_of(evaluator.evaluate(trigger.period, &faction));
            if (period == 0) {
                continue; // A setting of 0 turns the trigger off.
            }
            Tick phase = stagger;
            if (trigger.phase) {
                refuel();
                const double given =
                    std::fmod(evaluator.evaluate(*trigger.phase, &faction), static_cast<double>(period));
                phase = is_none(given) ? 0 : static_cast<Tick>(given);
            }
            if (beats_until(now(), period, phase) > beats_until(since, period, phase)) {
                state.due.push_back(
                    {scene.name, is_none(faction) ? Value::List{} : Value::List{this->faction(faction)}});
            }
        } catch (const lang::Fault& fault) {
            warn(fault);
        }
    }
}

bool Game::run_due(std::uint64_t stop_at) {
    const std::uint64_t give_up_at = evaluator.work + allowances_per_call * allowance_;
    while (!state.due.empty()) {
        if (evaluator.work >= stop_at) {
            return false;
        }
        if (evaluator.work > give_up_at) {
            warn({place_of_scene(*this, state.due.front().scene),
                  fmt::format("this tick has taken too much work, so {} periodic scenes were skipped, beginning with "
                              "this one",
                              state.due.size())});
            state.due.clear();
            break;
        }
        state.ready.push_back(std::move(state.due.front()));
        state.due.pop_front();
        react();
    }
    return true;
}

bool Game::step(Tick tick, double only, std::uint64_t budget) {
    if (tick < now() || tick > last_tick) {
        throw Refusal{{"bad_tick", fmt::format("time only goes forward: the tick must be from {} to {}, not {}", now(),
                                               last_tick, tick)}};
    }
    const std::uint64_t stop_at = budget == 0 ? ~std::uint64_t{0} : evaluator.work + budget;
    std::erase_if(state.removed_names, [&](const state::RemovedName& removed) {
        return state.events.empty() || state.events.front().number > removed.last_event;
    });
    // What an earlier budget left undone still belongs to its own tick.
    const bool resuming = !state.due.empty() && tick == now();
    if (!run_due(stop_at)) {
        return false;
    }
    const bool new_tick = tick > now() || !state.has_stepped;
    if (new_tick) {
        begin_tick(tick);
    }
    const std::size_t first = is_none(only) ? 0 : index_of(only);
    const std::size_t end = is_none(only) ? state.registry(Kind::faction).entries().size() : first + 1;
    for (std::size_t index = first; index < end; ++index) {
        const auto faction = static_cast<double>(index);
        const double last_turn = read(columns.last_turn, faction);
        if (state.registry(Kind::faction).alive(index) && read(columns.dormant, faction) == 0 &&
            last_turn != static_cast<double>(tick)) {
            write(columns.last_turn, faction, 0, static_cast<double>(tick));
            schedule(faction, is_none(last_turn) ? tick - 1 : static_cast<Tick>(last_turn));
        }
    }
    if (!resuming) {
        react();
    }
    return run_due(stop_at);
}

} // namespace entente::engine
