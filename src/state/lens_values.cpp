// Between the host's values and the doubles that rules hold.
#include "state/lens.hpp"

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

bool refers_to(const Args& args, Thing thing) {
    return std::any_of(args.begin(), args.end(), [&](const Arg& arg) { return refers_to(arg.value, thing); });
}

bool refers_to(const Value& value, Thing thing) {
    const auto in_item = [&](const Item& item) {
        return Thing(item.from) == thing || Thing(item.to) == thing || refers_to(item.args, thing);
    };
    return value.thing() == thing || std::any_of(value.deal().begin(), value.deal().end(), in_item) ||
           std::any_of(value.list().begin(), value.list().end(), [&](const Value& v) { return refers_to(v, thing); });
}

Thing Lens::thing(Kind kind, double index) const {
    if (is_none(index) || !state.registry(kind).alive(index_of(index))) {
        return {};
    }
    return {kind, static_cast<std::uint32_t>(index), state.registry(kind).entries()[index_of(index)].generation};
}

bool Lens::exists(Thing thing) const {
    return thing && static_cast<std::size_t>(thing.kind) < rules::kind_count && state.registry(thing.kind).holds(thing);
}

std::string Lens::name(Thing thing) const {
    if (exists(thing)) {
        return state.registry(thing.kind).entries()[thing.index].name;
    }
    const auto found = std::find_if(state.removed_names.begin(), state.removed_names.end(),
                                    [&](const RemovedName& removed) { return removed.thing == thing; });
    return found == state.removed_names.end() ? "" : found->name;
}

std::string Lens::faction_name(double index) const {
    const std::string given = name(faction(index));
    return given.empty() ? fmt::format("faction {}", index) : given;
}

Value Lens::to_value(lang::Type type, double value) {
    if (type.base == rules.types.item.base && (type.list || !is_none(value))) {
        Deal deal;
        for (const double place : type.list ? evaluator.heap[value] : std::vector{value}) {
            const std::vector<double>& cells = evaluator.heap[place];
            const lang::Native& kind = rules.program.natives[rules.item_natives[index_of(cells[0])]];
            Item& item = deal.emplace_back(Item{kind.name, faction(cells[1]), faction(cells[2])});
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
    const auto kind = rules.kind_of(type);
    return kind ? Value(thing(*kind, value)) : Value(rules.member(type, index_of(value)));
}

double Lens::item_from(const Item& item) {
    const lang::Type faction_type = rules.type_of(Kind::faction);
    std::vector<double> cells{from_value(rules.types.item_kind, item.kind), from_value(faction_type, item.from),
                              from_value(faction_type, item.to)};
    const auto& parameters = rules.program.natives[rules.item_natives[index_of(cells[0])]].parameters;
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

double Lens::from_value(lang::Type type, const Value& value) {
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
        return value.thing().index;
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

} // namespace entente::state
