// Between the host's values and the doubles that rules hold.
#include "state/view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace entente::state {
namespace {

std::string sort_of(const Value& value) {
    if (value.is<Thing>()) {
        return std::string(rules::kind_names.at(static_cast<std::size_t>(value.thing().kind)));
    }
    if (value.is<std::string>()) {
        return fmt::format("the name '{}'", value.name());
    }
    if (value.is<double>()) {
        return fmt::format("the number {}", value.number());
    }
    return value.is<bool>() ? "bool" : value.is<Deal>() ? "deal" : "list";
}

} // namespace

Thing View::thing(Kind kind, double index) const {
    if (is_none(index) || !state.registry(kind).alive(index_of(index))) {
        return {};
    }
    return {kind, static_cast<std::uint32_t>(index), state.registry(kind).entries()[index_of(index)].generation};
}

bool View::exists(Thing thing) const {
    return thing && static_cast<std::size_t>(thing.kind) < rules::kind_count && state.registry(thing.kind).holds(thing);
}

lang::Type View::type_of(Thing thing) const {
    const rules::EntityKind* entity = thing.kind == Kind::entity ? rules.find_entity(name(thing)) : nullptr;
    return thing.kind != Kind::entity ? rules.type_of(thing.kind)
           : entity != nullptr        ? entity->type
                                      : lang::broken_type;
}

std::string View::name(Thing thing) const {
    if (exists(thing)) {
        return state.registry(thing.kind).entries()[thing.index].name;
    }
    const RemovedName* removed = state.removed_names.find(thing);
    return removed == nullptr ? "" : removed->name;
}

Value View::to_value(lang::Type type, double value) const {
    evaluator.work += type.list ? 4 * evaluator.heap[value].size() : 0;
    if (type.base == rules.types.item.base && (type.list || !is_none(value))) {
        Deal deal;
        for (const double place : type.list ? evaluator.heap[value] : std::vector{value}) {
            const std::vector<double>& cells = evaluator.heap[place];
            const lang::Native& kind = rules.program.natives[rules.items[index_of(cells[0])].native];
            evaluator.work += 4 * cells.size();
            Item& item = deal.emplace_back(Item{rules.member(rules.types.item_kind, index_of(cells[0])),
                                                id(Faction(cells[1])), id(Faction(cells[2]))});
            for (std::size_t i = 2; i < kind.parameters.size(); ++i) {
                item.args.push_back({kind.parameters[i].name, to_value(kind.parameters[i].type, cells[i + 1])});
            }
        }
        return deal;
    }
    if (type.list) {
        Value::List list;
        for (const double element : evaluator.heap[value]) {
            list.push_back(to_value(type.element(), element));
        }
        return Value(std::move(list));
    }
    if (is_none(value) || type == lang::none_type) {
        return {};
    }
    if (type == lang::number_type || type == lang::bool_type) {
        return type == lang::bool_type ? Value(value > 0) : Value(value + 0.0);
    }
    if (type == rules.program.cell) {
        return {};
    }
    const auto kind = rules.kind_of(type);
    return kind ? Value(thing(*kind, value)) : Value(rules.member(type, index_of(value)));
}

double View::item_from(const Item& item) const {
    const lang::Type faction_type = rules.type_of(Kind::faction);
    std::vector<double> cells{from_value(rules.types.item_kind, item.kind), from_value(faction_type, item.from),
                              from_value(faction_type, item.to)};
    const auto& parameters = rules.program.natives[rules.items[index_of(cells[0])].native].parameters;
    for (std::size_t i = 2; i < parameters.size(); ++i) {
        cells.push_back(from_value(parameters[i].type, item.args[parameters[i].name]));
    }
    for (const Arg& arg : item.args) {
        if (std::none_of(parameters.begin(), parameters.end(), [&](const auto& p) { return p.name == arg.name; })) {
            throw Refusal{{"bad_argument", fmt::format("the item '{}' has no '{}'", item.kind, arg.name)}};
        }
    }
    const double place = evaluator.heap.add();
    evaluator.heap.edit(place) = std::move(cells);
    return place;
}

double View::from_value(lang::Type type, const Value& value) const {
    if (value.is_none()) {
        return none;
    }
    if (type == rules.types.item && value.deal().size() == 1) {
        return item_from(value.deal()[0]);
    }
    if (type.list && (value.is<Value::List>() || (value.is<Deal>() && type.element() == rules.types.item))) {
        const double place = evaluator.heap.add();
        for (const Item& item : value.deal()) {
            const double element = item_from(item);
            evaluator.heap.edit(place).push_back(element);
        }
        for (const Value& each : value.list()) {
            if (const double element = from_value(type.element(), each); !is_none(element)) {
                evaluator.heap.edit(place).push_back(element);
            }
        }
        return place;
    }
    if (type == lang::number_type && value.is<double>()) {
        if (!std::isfinite(value.number())) {
            throw Refusal{{"not_finite", fmt::format("{} is not a finite number", value.number())}};
        }
        return value.number() + 0.0;
    }
    if (type == lang::bool_type && (value.is<bool>() || value == Value(0) || value == Value(1))) {
        return value.boolean() || value.number() > 0 ? 1 : 0;
    }
    if (value.is<Thing>() && rules.kind_of(type) == value.thing().kind) {
        if (!exists(value.thing())) {
            throw Refusal{{"stale_id", fmt::format("that {} does not exist, or has been removed", sort_of(value))}};
        }
        if (type_of(value.thing()) == type) {
            return value.thing().index;
        }
    }
    const lang::TypeInfo& info = rules.program.info(type);
    if (!type.list && info.form == lang::TypeInfo::Form::enumeration && value.is<std::string>()) {
        if (const auto member = rules.find_member(type, value.name())) {
            return static_cast<double>(*member);
        }
        constexpr std::size_t most_listed = 12;
        std::string hint = base::did_you_mean(value.name(), info.members);
        if (hint.empty() && !info.members.empty() && info.members.size() <= most_listed) {
            hint = fmt::format("; it has {}", fmt::join(info.members, ", "));
        }
        throw Refusal{
            {"unknown_name", fmt::format("the ruleset has no {} named '{}'{}", info.name, value.name(), hint)}};
    }
    const std::string wanted = rules.program.name_of(type);
    const std::string hint =
        rules.kind_of(type) && !type.list && value.is<std::string>()
            ? fmt::format(R"(; give its id, which in JSON may be {{"{}": "{}"}})", wanted, value.name())
            : "";
    throw Refusal{{"wrong_type", fmt::format("expected {}, but got {}{}", wanted, sort_of(value), hint)}};
}

double View::index(Kind kind, const Value& value, std::string_view role) const {
    const double found = from_value(rules.type_of(kind), value);
    if (is_none(found)) {
        throw Refusal{
            {"stale_id", fmt::format("the {} id{} is null", rules::kind_names.at(static_cast<std::size_t>(kind)),
                                     role.empty() ? "" : fmt::format(" for '{}'", role))}};
    }
    return found;
}

std::vector<double> View::arguments_for(std::string_view callee, std::span<const lang::Variable> parameters,
                                        const Value::List& given) const {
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

} // namespace entente::state
