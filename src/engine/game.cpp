#include "engine/game.hpp"

#include "command/allegiance.hpp"
#include "diplomacy/opinion.hpp"
#include "diplomacy/orders.hpp"
#include "engine/crisis_natives.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::engine {
namespace {

// The work that one scene may do between pauses, or one query: far above real use, and a few hundredths of a second.
constexpr std::uint64_t base_allowance = 4'000'000;
constexpr std::uint64_t allowance_per_thing = 500;
constexpr std::uint64_t allowance_per_pair = 20;

bool lacks_argument(const lang::Native& native, Arguments arguments) {
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (is_none(arguments[i]) && !native.parameters[i].type.list) {
            return true;
        }
    }
    return false;
}

} // namespace

void refuse_if(Bar bar) {
    if (bar) {
        throw Refusal{std::move(*bar)};
    }
}

Game::Game(const rules::Rules& loaded, const WorldDef& def) : Lens(loaded) {
    state.seed = def.seed;
    state.auto_confirm = def.auto_confirm;
    std::map<std::string_view, Builtin> all_builtins = builtins();
    std::map<std::string_view, Verb> all_verbs = verbs();
    all_builtins.merge(directive_builtins());
    all_verbs.merge(directive_verbs());
    all_builtins.merge(crisis_builtins());
    all_verbs.merge(crisis_verbs());
    for (std::size_t i = 0; i < rules.natives.size(); ++i) {
        const lang::Native& native = rules.program.natives[i];
        const bool built_in = rules.natives[i].role == rules::NativeInfo::Role::builtin;
        const bool is_verb = native.form == lang::Native::Form::verb;
        builtins_.push_back(built_in && !is_verb ? all_builtins.at(native.name) : nullptr);
        verbs_.push_back(built_in && is_verb ? all_verbs.at(native.name) : nullptr);
        memories_native_ = built_in && native.name == "memories" ? i : memories_native_;
    }
}

void Game::refuel() {
    const std::uint64_t factions = state.registry(Kind::faction).entries().size();
    allowance_ = base_allowance + allowance_per_pair * factions * factions;
    for (const state::Registry& registry : state.things) {
        allowance_ += allowance_per_thing * registry.entries().size();
    }
    // A block is charged a sixteenth of the work, and counting steps, which forgoes blocks, must not stop a rule.
    allowance_ *= evaluator.step_counts.empty() ? 1 : 16;
    evaluator.work_limit = evaluator.work + allowance_;
}

Error Game::error_from(const lang::Fault& fault) const {
    const Diagnostic found{Severity::error,
                           fault.place.file < 0 ? "" : rules.program.files[static_cast<std::size_t>(fault.place.file)],
                           fault.place.line, fault.place.column, fault.message};
    return {"rule_failed", to_string(found), {found}};
}

double Game::index(Kind kind, const Value& value, std::string_view role) {
    const double found = from_value(rules.type_of(kind), value);
    if (is_none(found)) {
        throw Refusal{
            {"stale_id", fmt::format("the {} id{} is null", rules::kind_names.at(static_cast<std::size_t>(kind)),
                                     role.empty() ? "" : fmt::format(" for '{}'", role))}};
    }
    return found;
}

std::vector<double> Game::arguments_for(std::string_view callee, std::span<const lang::Variable> parameters,
                                        const Value::List& given) {
    if (given.size() != parameters.size()) {
        std::vector<std::string> names;
        for (const lang::Variable& parameter : parameters) {
            names.push_back(parameter.name + ": " + rules.program.name_of(parameter.type));
        }
        throw Refusal{{"bad_argument", fmt::format("'{}' takes ({}), but is given {} arguments", callee,
                                                   fmt::join(names, ", "), given.size())}};
    }
    std::vector<double> arguments;
    for (std::size_t i = 0; i < given.size(); ++i) {
        try {
            arguments.push_back(from_value(parameters[i].type, given[i]));
        } catch (Refusal& refusal) {
            refusal.error.message = fmt::format("'{}' of '{}': {}", parameters[i].name, callee, refusal.error.message);
            throw;
        }
    }
    return arguments;
}

double Game::call(std::size_t native, Arguments arguments) {
    const rules::NativeInfo& info = rules.natives[native];
    if (info.role == rules::NativeInfo::Role::item) {
        const double item = evaluator.heap.add();
        std::vector<double>& cells = evaluator.heap.edit(item);
        cells.push_back(static_cast<double>(info.item_kind));
        cells.insert(cells.end(), arguments.begin(), arguments.end());
        return item;
    }
    const lang::Native& declared = rules.program.natives[native];
    if (lacks_argument(declared, arguments)) {
        return none;
    }
    if (info.role == rules::NativeInfo::Role::item_member) {
        const std::vector<double>& cells = evaluator.heap[arguments[0]];
        const int position = info.positions[index_of(cells[0])];
        return position < 0 ? none : cells[static_cast<std::size_t>(position)];
    }
    const double result = builtins_[native](*this, arguments);
    evaluator.spend(declared.result.list ? evaluator.heap[result].size() + 2 : 2);
    return result;
}

bool Game::call_block(std::size_t native, std::span<const lang::Lanes> arguments, std::size_t count, double* out) {
    if (native != memories_native_ || !arguments[0].uniform || !arguments[1].consecutive || !arguments[2].uniform ||
        is_none(arguments[0][0] + arguments[2][0])) {
        return false;
    }
    // Most pairs remember nothing, so walk the memories and not the pairs.
    const double holder = arguments[0][0];
    const double first = arguments[1][0];
    std::fill_n(out, count, 0);
    diplomacy::add_memories(*this, holder, first, index_of(arguments[2][0]), {out, count});
    return true;
}

void Game::suppose(double change) {
    const diplomacy::Terms terms = diplomacy::terms_at(*this, change);
    evaluator.spend(16 * terms.size());
    begin_supposing();
    try {
        diplomacy::apply_terms(*this, terms);
    } catch (const lang::Fault&) {
        stop_supposing();
        throw;
    }
}

void Game::complete(const Order& order) {
    command::complete_order(*this, order);
}

bool Game::act(std::size_t native, Arguments arguments) {
    const lang::Native& declared = rules.program.natives[native];
    const rules::NativeInfo& info = rules.natives[native];
    const std::size_t parties = parties_of(declared);
    const double from = parties > 0 ? arguments[0] : none;
    const double to = parties > 1 ? arguments[1] : none;
    if (info.role != rules::NativeInfo::Role::builtin) {
        Event raised = event(declared.name, from, to);
        for (std::size_t i = parties; i < arguments.size(); ++i) {
            raised.args.push_back({declared.parameters[i].name, to_value(declared.parameters[i].type, arguments[i])});
        }
        raised.secret = info.secret;
        info.role == rules::NativeInfo::Role::order
            ? diplomacy::place_order(*this, {0, declared.name, raised.from, raised.to, raised.args})
            : emit_decision(std::move(raised));
        return true;
    }
    const lang::Scoped truthful(decider, none);
    const Bar bar = lacks_argument(declared, arguments)
                        ? Error{"none_argument", fmt::format("'{}' was given none", declared.name)}
                        : verbs_[native](*this, arguments);
    if (bar) {
        Event refused = event("refused", from, to, {{"verb", declared.name}, {"message", bar->message}});
        refused.key = bar->code;
        refused.secret = true;
        emit_decision(std::move(refused));
    }
    return !bar;
}

} // namespace entente::engine
