// Removing a thing, with all that refers to it.
#include "command/directives.hpp"
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/game.hpp"
#include "engine/prompts.hpp"
#include "state/things.hpp"

#include <algorithm>

namespace entente::engine {
namespace {

/// A list loses the thing. A deal that names it is void as a whole, since what is left would be another deal.
void scrub(Value& value, Thing removed) {
    if (!state::refers_to(value, removed)) {
        return;
    }
    Value::List list = value.list();
    std::erase_if(list, [&](const Value& element) { return state::refers_to(element, removed); });
    value = value.is<Value::List>() ? Value(std::move(list)) : Value();
}

void scrub(Args& args, Thing removed) {
    for (Arg& arg : args) {
        scrub(arg.value, removed);
    }
}

template <class Scene> void scrub_listeners(Scene& scene, Thing removed) {
    std::erase_if(scene.heard, [&](FactionId each) { return Thing(each) == removed; });
    std::erase_if(scene.motives, [&](const state::Motive& each) { return Thing(each.faction) == removed; });
}

bool lists(const Value::List& values, Thing thing) {
    return std::any_of(values.begin(), values.end(), [&](const Value& each) { return state::refers_to(each, thing); });
}

bool has_motive(const std::vector<state::Motive>& motives, Thing faction) {
    return std::any_of(motives.begin(), motives.end(),
                       [&](const auto& each) { return Thing(each.faction) == faction; });
}

template <class Scene> bool is_listener(const Scene& scene, Thing faction) {
    return has_motive(scene.motives, faction) ||
           std::any_of(scene.heard.begin(), scene.heard.end(), [&](FactionId each) { return Thing(each) == faction; });
}

bool concerns(const state::Answer& answer, Thing thing) {
    return Thing(answer.by) == thing || state::refers_to(answer.option.value, thing);
}

bool concerns(const state::Conversation& scene, Thing thing) {
    return is_listener(scene, thing) || state::refers_to(scene.shared, thing) ||
           std::any_of(scene.frames.begin(), scene.frames.end(),
                       [&](const state::Frame& frame) { return state::refers_to(frame.locals, thing); }) ||
           std::any_of(scene.answers.begin(), scene.answers.end(), [&](auto& each) { return concerns(each, thing); }) ||
           std::any_of(scene.borrowed.begin(), scene.borrowed.end(),
                       [&](auto& each) { return lists(each.keys, thing); });
}

bool is_party_to(const View& world, const state::Frame& frame, Thing faction) {
    const lang::Scene& scene = scene_named(world, frame.scene);
    return faction.kind == Kind::faction &&
           std::any_of(
               scene.slots.begin(), scene.slots.begin() + static_cast<std::ptrdiff_t>(scene.parameter_count),
               [&](const lang::Variable& parameter) { return frame.locals[parameter.name].thing() == faction; });
}

void remove_from_conversations(Transaction& world, Thing removed) {
    for (const auto& [id, waiting] : world.state.waiting.where([&](auto& each) { return concerns(each, removed); })) {
        state::Conversation conversation = *waiting;
        bool is_cancelled = false;
        for (state::Frame& frame : conversation.frames) {
            is_cancelled = is_cancelled || is_party_to(world, frame, removed);
            scrub(frame.locals, removed);
        }
        scrub(conversation.shared, removed);
        scrub_listeners(conversation, removed);
        std::erase_if(conversation.answers, [&](const state::Answer& each) { return concerns(each, removed); });
        std::erase_if(conversation.borrowed, [&](const state::Borrowed& each) { return lists(each.keys, removed); });
        is_cancelled ? cancel_conversation(world, conversation)
                     : void(world.tables.waiting.put(id, std::move(conversation)));
    }
}

void remove_from_prompts(Transaction& world, Thing removed) {
    const auto names_it = [&](const Option& option) { return state::refers_to(option.value, removed); };
    for (const auto& [id, standing] : world.state.prompts.listed()) {
        const Prompt& prompt = standing->prompt;
        const Option& fallback = prompt.options[prompt.default_option];
        if (Thing(prompt.from) == removed || Thing(prompt.to) == removed || state::refers_to(prompt.args, removed) ||
            names_it(fallback)) {
            close_prompt(world, *standing, "withdrawn");
        } else if (std::any_of(prompt.options.begin(), prompt.options.end(), names_it)) {
            state::OpenPrompt open = *standing;
            std::vector<Option>& options = open.prompt.options;
            std::erase_if(options, names_it);
            open.prompt.default_option =
                static_cast<std::size_t>(std::find(options.begin(), options.end(), fallback) - options.begin());
            world.tables.prompts.put(id, std::move(open));
        }
    }
}

void remove_from_queue(state::Queue<state::QueuedScene>& queue, Thing removed) {
    for (const auto& [place, standing] :
         queue.where([&](const auto& each) { return is_listener(each, removed) || lists(each.arguments, removed); })) {
        state::QueuedScene queued = *standing;
        if (removed.kind == Kind::faction &&
            std::count(queued.arguments.begin(), queued.arguments.end(), removed) > 0) {
            queue.erase(place);
            continue;
        }
        scrub_listeners(queued, removed);
        for (Value& argument : queued.arguments) {
            scrub(argument, removed);
        }
        queue.put(place, std::move(queued));
    }
}

void remove_from_diplomacy(Transaction& world, FactionId id) {
    const Faction faction(id);
    for (const Faction partner : diplomacy::partners_of(world, faction)) {
        diplomacy::end_all_treaties(world, faction, partner, rules::TreatyEnd::fell);
    }
    diplomacy::leave_all_wars(world, faction);
    world.tables.plans.erase_if([&](const state::PaymentPlan& plan) { return plan.from == id || plan.to == id; });
    world.tables.histories.erase_if([&](const state::History& history) { return history.faction == id; });
    world.write_memories(faction, {});
    for (const Faction holder : world.factions()) {
        const std::span<const state::Memory> held = world.memories(holder);
        const std::vector<state::Memory> of_it(
            std::lower_bound(held.begin(), held.end(), state::Memory{faction}),
            std::lower_bound(held.begin(), held.end(), state::Memory{Faction(faction + 1)}));
        for (const state::Memory& memory : of_it) {
            world.write_memory(holder, {faction, memory.modifier});
        }
    }
    for (const auto& [order, standing] :
         world.state.orders.where([&](auto& each) { return has_motive(each.motives, id); })) {
        state::PendingOrder pending = *standing;
        std::erase_if(pending.motives, [&](const state::Motive& motive) { return motive.faction == id; });
        world.tables.orders.put(order, std::move(pending));
    }
}

/// Column by column. Where the thing can be only the first key, no other belief is looked at.
void remove_beliefs(Transaction& world, Thing removed) {
    const auto& all = world.state.beliefs.all();
    const double gone = removed.index;
    for (auto at = all.begin(); at != all.end();) {
        const std::size_t column = std::get<0>(at->first);
        const lang::Column& declared = world.rules.program.columns[column];
        const auto is_key = [&](std::size_t key) {
            return key < declared.keys.size() && world.rules.kind_of(declared.keys[key]) == removed.kind;
        };
        const bool is_value = world.rules.kind_of(declared.type) == removed.kind;
        const bool scans = removed.kind == Kind::faction || is_key(1) || is_value;
        const auto end = all.lower_bound({column + 1, 0, 0, 0});
        const auto last = scans ? end : all.lower_bound({column, gone + 1, 0, 0});
        std::vector<state::BeliefKey> lost;
        for (at = scans ? at : all.lower_bound({column, gone, 0, 0}); (scans || is_key(0)) && at != last; ++at) {
            const auto [same_column, first, second, observer] = at->first;
            ++world.evaluator.work;
            if ((is_key(0) && first == gone) || (is_key(1) && second == gone) || (is_value && *at->second == gone) ||
                (removed.kind == Kind::faction && observer == gone)) {
                lost.push_back(at->first);
            }
        }
        at = end;
        for (const state::BeliefKey& key : lost) {
            world.tables.beliefs.erase(key);
        }
    }
}

void drop_entities_about(Transaction& world, Thing removed) {
    for (const rules::EntityKind& kind : world.rules.entities) {
        for (const std::size_t column : kind.parameters) {
            if (world.rules.kind_of(world.rules.program.columns[column].type) != removed.kind) {
                continue;
            }
            for (const double entity : std::vector(world.state.cells.having(column, removed.index))) {
                state::drop_entity(world, kind, entity);
            }
        }
    }
}

} // namespace

void remove_thing(Transaction& world, Thing removed) {
    const state::State& state = world.state;
    world.evaluator.work +=
        8 * (state.waiting.size() + state.prompts.size() + state.orders.size()) + world.rules.entities.size();
    if (removed.kind == Kind::faction) {
        remove_from_diplomacy(world, removed.as<Kind::faction>());
    } else if (removed.kind == Kind::region) {
        for (const double neighbour : state.links[removed.index]) {
            std::vector<double> links = state.links[index_of(neighbour)];
            std::erase(links, removed.index);
            world.write_links(state::Region(neighbour), std::move(links));
        }
        world.write_links(state::Region(removed.index), {});
    }
    command::remove_from_directives(world, removed);
    diplomacy::cancel_orders_about(world, removed);
    remove_from_conversations(world, removed);
    remove_from_prompts(world, removed);
    remove_from_queue(world.tables.ready, removed);
    // Periodic scenes take only a faction, and a crowd has thousands of them due while its entities are dropped.
    if (removed.kind == Kind::faction) {
        world.evaluator.work += 8 * state.due.size();
        remove_from_queue(world.tables.due, removed);
    }
    remove_beliefs(world, removed);
    drop_entities_about(world, removed);
    if (std::string kept = world.name(removed); !kept.empty()) {
        world.tables.removed_names.put(removed, {removed, std::move(kept), state.counters.last_event});
    }
    for (const auto& [cell, value] : state.cells.without(removed.kind, removed.index, world.evaluator.work)) {
        world.write(cell, value);
    }
    world.write_entry(removed.kind, removed.index, {"", 0, removed.generation, false});
}

} // namespace entente::engine
