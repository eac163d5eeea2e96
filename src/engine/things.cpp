// Adding things, and removing them with all that refers to them.
#include "command/directives.hpp"
#include "command/history.hpp"
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/game.hpp"
#include "ruleset/decoding.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

constexpr std::size_t most_factions = 65'536;
constexpr std::size_t most_of_another_kind = 16'777'216;
constexpr std::size_t longest_thing_name = 1000;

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

bool is_party_to(const Game& game, const state::Frame& frame, Thing faction) {
    const lang::Program& program = game.rules.program;
    const lang::Scene& scene =
        program.scenes[static_cast<std::size_t>(program.find(frame.scene, lang::Symbol::Form::scene))];
    return faction.kind == Kind::faction &&
           std::any_of(
               scene.slots.begin(), scene.slots.begin() + static_cast<std::ptrdiff_t>(scene.parameter_count),
               [&](const lang::Variable& parameter) { return frame.locals[parameter.name].thing() == faction; });
}

void remove_from_scenes(Game& game, Thing removed) {
    state::State& state = game.state;
    std::vector<std::uint64_t> cancelled;
    for (auto& [id, conversation] : state.waiting) {
        for (state::Frame& frame : conversation.frames) {
            if (is_party_to(game, frame, removed)) {
                cancelled.push_back(id);
            }
            scrub(frame.locals, removed);
        }
        scrub(conversation.shared, removed);
        scrub_listeners(conversation, removed);
        std::erase_if(conversation.answers, [&](const state::Answer& answer) {
            return Thing(answer.by) == removed || state::refers_to(answer.option.value, removed);
        });
    }
    for (const std::uint64_t id : cancelled) {
        game.cancel_conversation(id);
    }
    for (state::OpenPrompt& open : state.prompts) {
        // A prompt can lose an option and still stand, unless that was its default.
        auto& options = open.prompt.options;
        const Option fallback = options[open.prompt.default_option];
        if (!state::refers_to(fallback.value, removed)) {
            std::erase_if(options, [&](const Option& option) { return state::refers_to(option.value, removed); });
            open.prompt.default_option =
                static_cast<std::size_t>(std::find(options.begin(), options.end(), fallback) - options.begin());
        }
    }
    game.withdraw_prompts([&](const state::OpenPrompt& open) {
        const Prompt& prompt = open.prompt;
        return Thing(prompt.from) == removed || Thing(prompt.to) == removed || state::refers_to(prompt.args, removed) ||
               state::refers_to(prompt.options[prompt.default_option].value, removed);
    });
    for (std::deque<state::QueuedScene>* queue : {&state.ready, &state.due}) {
        std::erase_if(*queue, [&](const state::QueuedScene& queued) {
            return removed.kind == Kind::faction &&
                   std::count(queued.arguments.begin(), queued.arguments.end(), removed) > 0;
        });
        for (state::QueuedScene& queued : *queue) {
            scrub_listeners(queued, removed);
            for (Value& argument : queued.arguments) {
                scrub(argument, removed);
            }
        }
    }
}

void remove_from_diplomacy(Game& game, FactionId faction) {
    state::State& state = game.state;
    std::vector<double> partners;
    diplomacy::list_partners(game, faction.index, partners);
    for (const double partner : partners) {
        diplomacy::end_all_treaties(game, faction.index, partner, rules::TreatyEnd::fell);
    }
    diplomacy::close_fronts(game, faction, {});
    std::erase_if(state.plans,
                  [&](const state::PaymentPlan& plan) { return plan.from == faction || plan.to == faction; });
    state.memories[faction.index].clear();
    for (std::vector<state::Memory>& held : state.memories) {
        std::erase_if(held, [&](const state::Memory& memory) { return memory.other == faction.index; });
    }
    for (state::PendingOrder& pending : state.orders) {
        std::erase_if(pending.motives, [&](const state::Motive& motive) { return motive.faction == faction; });
    }
}

void remove_beliefs(Game& game, Thing removed) {
    std::erase_if(game.state.beliefs, [&](const auto& belief) {
        const auto& [column, observer, first, second] = belief.first;
        const std::vector<Kind> kinds = rules::kinds_of(game.rules.fields[column].scope);
        const auto is = [&](Kind kind, double index) { return kind == removed.kind && index == removed.index; };
        return is(Kind::faction, observer) || (!kinds.empty() && is(kinds[0], first)) ||
               (kinds.size() > 1 && is(kinds[1], second));
    });
}

} // namespace

Thing Game::add_thing(Kind kind, const std::string& name, std::uint64_t key) {
    state::Registry& registry = state.registry(kind);
    const std::string_view noun = rules::kind_names.at(static_cast<std::size_t>(kind));
    if (!rules::is_valid_utf8(name)) {
        throw Refusal{{"bad_name", fmt::format("a {}'s name must be UTF-8", noun)}};
    }
    if (name.size() > longest_thing_name) {
        throw Refusal{{"bad_name", fmt::format("a {}'s name can be at most {} bytes", noun, longest_thing_name)}};
    }
    if (const std::size_t most = kind == Kind::faction ? most_factions : most_of_another_kind;
        registry.size() >= most) {
        throw Refusal{{"too_many", fmt::format("a world can hold at most {} of the kind '{}' at once", most, noun)}};
    }
    if (key != 0 && registry.find(key)) {
        throw Refusal{{"duplicate_key", fmt::format("another {} has the key {}", noun, key)}};
    }
    const std::uint32_t index = registry.add(name, key);
    const std::size_t count = registry.entries().size();
    state.cells.grow(kind, count);
    if (kind == Kind::faction) {
        state.memories.resize(count);
    } else if (kind == Kind::region) {
        state.links.resize(count);
    }
    return thing(kind, index);
}

void Game::apply_personality(double faction) {
    if (const double personality = read(columns.personality, faction); !is_none(personality)) {
        for (const auto& [column, value] : rules.personalities[index_of(personality)].traits) {
            write(column, faction, 0, value);
        }
    }
}

void Game::add_named_knowledge() {
    for (const rules::NamedKnowledge& named : rules.knowledge) {
        const auto found = state.registry(Kind::knowledge).find(named.name);
        write(named.column, 0, 0, found ? *found : add_thing(Kind::knowledge, named.name, 0).index);
    }
}

void Game::remove_thing(Thing removed) {
    if (removed.kind == Kind::faction) {
        emit(event("faction_fell", removed.index, none));
        react();
        remove_from_diplomacy(*this, removed.as<Kind::faction>());
        command::remove_histories(state, removed.as<Kind::faction>());
    } else if (removed.kind == Kind::region) {
        for (const double neighbour : std::exchange(state.links[removed.index], {})) {
            std::erase(state.links[index_of(neighbour)], removed.index);
        }
    }
    command::remove_from_directives(*this, removed);
    diplomacy::cancel_dead_orders(*this, removed);
    remove_from_scenes(*this, removed);
    remove_beliefs(*this, removed);
    if (std::string kept = name(removed); !kept.empty()) {
        state.removed_names.push_back({removed, std::move(kept), state.last_event});
    }
    state.cells.erase(removed.kind, removed.index);
    state.registry(removed.kind).remove(removed.index);
}

} // namespace entente::engine
