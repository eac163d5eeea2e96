#include "engine/game.hpp"

#include "command/allegiance.hpp"
#include "diplomacy/opinion.hpp"
#include "diplomacy/orders.hpp"
#include "engine/scene_run.hpp"
#include "lang/run_routine.hpp"
#include "state/sight.hpp"
#include "state/things.hpp"
#include "state/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

using NativeRole = rules::NativeInfo::Role;

constexpr std::size_t most_entities = 100'000;

/// One bit for each parameter that must not be none.
std::uint32_t required_by(const rules::Rules& rules, const lang::Native& native) {
    std::uint32_t required = 0;
    for (std::size_t i = 0; i < native.parameters.size(); ++i) {
        const lang::Type type = native.parameters[i].type;
        required |= !type.list && type != rules.types.personality ? 1U << i : 0;
    }
    return required;
}

ENTENTE_IN_LINE bool lacks_argument(std::uint32_t required, std::span<const double> arguments) {
    for (const double argument : arguments) {
        if (is_none(argument) && (required & 1U) != 0) {
            return true;
        }
        required >>= 1U;
    }
    return false;
}

double create_entity(Transaction& world, const rules::EntityKind& kind, Arguments arguments) {
    if (world.state.registry(Kind::entity).size() >= most_entities) {
        throw lang::Fault{world.evaluator.place, fmt::format("there are {} entities already", most_entities)};
    }
    const lang::TypeInfo& type = world.rules.program.info(kind.type);
    const double entity = state::add_thing(world, Kind::entity, type.name, 0).index;
    world.write({static_cast<std::size_t>(type.presence), entity}, 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        world.write({kind.parameters[i], entity}, arguments[i]);
    }
    return entity;
}

} // namespace

Game::Game(const rules::Rules& loaded) : Store(loaded) {
    Builtins all_builtins = builtins();
    Verbs all_verbs = verbs();
    all_builtins.merge(directive_builtins());
    all_verbs.merge(directive_verbs());
    all_builtins.merge(crisis_builtins());
    all_verbs.merge(crisis_verbs());
    for (std::size_t i = 0; i < rules.natives.size(); ++i) {
        const lang::Native& native = rules.program.natives[i];
        const bool built_in = rules.natives[i].role == NativeRole::builtin;
        const bool is_verb = native.form == lang::Native::Form::verb;
        // A mod may have taken the name for something of its own.
        const std::string_view name = std::string_view(native.name).substr(native.name.find('/') + 1);
        bound_.push_back({built_in && !is_verb ? all_builtins.at(name) : nullptr,
                          built_in && is_verb ? all_verbs.at(name) : nullptr, built_in ? required_by(rules, native) : 0,
                          native.result.list});
        memories_native_ = built_in && name == "memories" ? i : memories_native_;
    }
}

Error Game::error_from(const lang::Fault& fault) const {
    const Diagnostic found{Severity::error,
                           fault.place.file < 0 ? "" : rules.program.files[static_cast<std::size_t>(fault.place.file)],
                           fault.place.line, fault.place.column, fault.message};
    return {"rule_failed", to_string(found), {found}};
}

ENTENTE_IN_LINE double Game::item_member(std::size_t native, double item) {
    const std::vector<double>& cells = evaluator.heap[item];
    constexpr std::size_t in_every_item = 3;
    if (const std::size_t place = rules.natives[native].index; place < in_every_item) {
        return cells[place];
    }
    const std::vector<std::size_t>& members = rules.items[index_of(cells[0])].members;
    const auto found = std::find(members.begin(), members.end(), native);
    return found == members.end() ? none : cells[in_every_item + static_cast<std::size_t>(found - members.begin())];
}

double Game::make_item(std::size_t kind, std::span<const double> arguments) {
    evaluator.work += 8;
    const double item = evaluator.heap.add();
    std::vector<double>& cells = evaluator.heap.edit(item);
    cells.push_back(static_cast<double>(kind));
    cells.insert(cells.end(), arguments.begin(), arguments.end());
    return item;
}

void Game::leave_out_strangers(lang::Type type, double list) {
    std::erase_if(evaluator.heap.edit(list), [&](double each) {
        return !state::knows_of(view_, Faction(evaluator.eyes.observer), type.element(), each);
    });
}

ENTENTE_IN_LINE double Game::call_in_line(std::size_t native, std::span<const double> arguments) {
    const Bound& bound = bound_[native];
    if (bound.builtin != nullptr) {
        return call_builtin(native, arguments);
    }
    const rules::NativeInfo& info = rules.natives[native];
    return info.role == NativeRole::item ? make_item(info.index, arguments)
           : is_none(arguments[0])       ? none
                                         : item_member(native, arguments[0]);
}

double Game::run_routine(const lang::Rule& rule, const double* arguments) {
    return evaluator.run_routine(*this, rule, arguments);
}

double Game::call(std::size_t native, std::span<const double> arguments) {
    return call_in_line(native, arguments);
}

double Game::call_builtin(std::size_t native, std::span<const double> arguments) {
    const Bound& bound = bound_[native];
    if (lacks_argument(bound.required, arguments)) {
        return none;
    }
    const double result = bound.builtin(view_, {arguments.data(), arguments.size()});
    evaluator.spend(bound.gives_list ? evaluator.heap[result].size() + 2 : 2);
    if (evaluator.eyes.strict && bound.gives_list && !is_none(result)) {
        leave_out_strangers(rules.program.natives[native].result, result);
    }
    return result;
}

bool Game::call_block(std::size_t native, std::span<const lang::Lanes* const> arguments, std::size_t count,
                      double* out) {
    if (native != memories_native_ || !arguments[0]->uniform || !arguments[1]->consecutive || !arguments[2]->uniform ||
        is_none(*arguments[0]->values + *arguments[2]->values)) {
        return false;
    }
    // Most pairs remember nothing, so walk the memories and not the pairs.
    std::fill_n(out, count, 0);
    diplomacy::add_memories(View(*this), Faction(*arguments[0]->values), *arguments[1]->values,
                            index_of(*arguments[2]->values), {out, count});
    return true;
}

double Game::supposing(const lang::Node& node, std::span<const double> arguments, double* frame) {
    const lang::Node& deed = node.operands[0];
    Trial trial{View(*this)};
    {
        const lang::Scoped<std::vector<Reason>*> quiet(evaluator.trace, nullptr);
        const lang::Evaluator::Deeper deeper(evaluator, 24, node.place);
        if (deed.op == lang::Op::verb) {
            act(trial, deed.at(), {arguments.data(), arguments.size()});
        } else if (deed.op == lang::Op::scene) {
            run_within(trial, deed.at(), arguments);
        } else {
            diplomacy::apply_terms(trial, diplomacy::terms_at(trial, arguments[0]));
        }
    }
    return evaluator.evaluate(node.operands[1], frame);
}

void Game::complete(Transaction& world, const Order& order) {
    command::complete_order(world, order);
}

void Game::run_within(Transaction& world, std::size_t scene, std::span<const double> arguments) {
    const lang::Evaluator::Deeper deeper(evaluator, 48, rules.program.scenes[scene].place);
    SceneRun(world, rules.program.scenes[scene], {arguments.begin(), arguments.end()}).run_or_throw();
}

double Game::act(Transaction& world, std::size_t native, Arguments arguments) {
    const lang::Native& declared = rules.program.natives[native];
    const rules::NativeInfo& info = rules.natives[native];
    if (info.role == NativeRole::create) {
        return create_entity(world, rules.entities[info.index], arguments);
    }
    if (info.role == NativeRole::drop) {
        return state::drop_entity(world, rules.entities[info.index], arguments[0]) ? 1 : 0;
    }
    const std::size_t parties = world.parties_of(declared);
    const Faction from(parties > 0 ? arguments[0] : none);
    const Faction to(parties > 1 ? arguments[1] : none);
    if (info.role != NativeRole::builtin) {
        Event raised = world.event(declared.name, from, to);
        for (std::size_t i = parties; i < arguments.size(); ++i) {
            raised.args.push_back({declared.parameters[i].name, to_value(declared.parameters[i].type, arguments[i])});
        }
        raised.secret = info.secret;
        info.role == NativeRole::order
            ? diplomacy::place_order(world, {0, declared.name, raised.from, raised.to, std::move(raised.args)})
            : world.emit(world.decided(std::move(raised)), native);
        return 1;
    }
    Bar bar = lacks_argument(bound_[native].required, arguments)
                  ? diplomacy::barred("none_argument", {{"verb", declared.name}})
                  : bound_[native].verb(world, arguments);
    if (bar && world.cause.awaiting != nullptr) {
        ++world.cause.awaiting->failed_orders;
    }
    if (bar && !world.is_trial()) {
        world.tell(world.decided(refusal_event(world, declared.name, from, to, *bar)));
    }
    return bar ? 0 : 1;
}

} // namespace entente::engine
