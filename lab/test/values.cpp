// Working out a test's expressions.
#include "test/stage.hpp"

#include "cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>

namespace entente::lab::test {
namespace {

constexpr std::array all_kinds{Kind::faction, Kind::region, Kind::holding, Kind::unit, Kind::knowledge};
constexpr double rounding = 1e-9;
constexpr double largest_count = 1e7;

bool is_like(const Value& actual, const Value& wanted);

bool is_like(const Item& actual, const Item& wanted) {
    return actual.kind == wanted.kind && (!wanted.from || actual.from == wanted.from) &&
           (!wanted.to || actual.to == wanted.to) &&
           std::all_of(wanted.args.begin(), wanted.args.end(),
                       [&](const Arg& arg) { return is_like(actual.args[arg.name], arg.value); });
}

/// Whether each wanted element is like one of its own among `actual`.
bool includes(Value::List actual, const Value::List& wanted) {
    for (const Value& each : wanted) {
        const auto found = std::find_if(actual.begin(), actual.end(), [&](const Value& v) { return is_like(v, each); });
        if (found == actual.end()) {
            return false;
        }
        actual.erase(found);
    }
    return true;
}

/// Equal, but for rounding, the order of a collection, and whatever `wanted` leaves open.
bool is_like(const Value& actual, const Value& wanted) {
    if (wanted == Value("_")) {
        return true;
    }
    if (actual.is<double>() && wanted.is<double>()) {
        return std::abs(actual.number() - wanted.number()) <= rounding * std::max(1.0, std::abs(wanted.number()));
    }
    if (actual.deal().size() == 1 && wanted.deal().size() == 1) {
        return is_like(actual.deal()[0], wanted.deal()[0]);
    }
    const auto is_collection = [](const Value& value) { return value.is<Deal>() || value.is<Value::List>(); };
    if (is_collection(actual) && is_collection(wanted)) {
        const Value::List elements = elements_of(actual);
        return elements.size() == elements_of(wanted).size() && includes(elements, elements_of(wanted));
    }
    return actual == wanted;
}

template <class T> T or_mistake(Result<T> result, Place place) {
    if (!result) {
        throw Mistake{place, result.error().message};
    }
    return std::move(*result);
}

const Expression* clause_of(const Expression& aggregate, std::string_view label) {
    const auto found = std::find_if(aggregate.operands.begin(), aggregate.operands.end(),
                                    [&](const Expression& clause) { return clause.label == label; });
    return found == aggregate.operands.end() ? nullptr : &*found;
}

/// The aggregate's `of` or `by`, if it has one. Throws unless it has just the clauses that its form takes.
const Expression* measure_of(const Expression& aggregate) {
    static const std::map<std::string, std::string> measures{{"count", ""},  {"any", ""},       {"first", ""},
                                                             {"last", ""},   {"all", "of"},     {"sum", "of"},
                                                             {"best", "by"}, {"highest", "of"}, {"lowest", "of"}};
    const auto form = measures.find(aggregate.text);
    if (form == measures.end()) {
        throw Mistake{aggregate.place, fmt::format("a test has no aggregate '{}'", aggregate.text)};
    }
    for (const Expression& clause : aggregate.operands) {
        if (!clause.label.empty() && clause.label != "where" && clause.label != form->second) {
            throw Mistake{clause.place, fmt::format("in a test, '{}' takes no '{}'", aggregate.text, clause.label)};
        }
    }
    const Expression* measure = form->second.empty() ? nullptr : clause_of(aggregate, form->second);
    if (measure == nullptr && !form->second.empty() && aggregate.text != "all") {
        throw Mistake{aggregate.place, fmt::format("'{}' needs '{}'", aggregate.text, form->second)};
    }
    return measure;
}

Value item_from(const Declaration& kind, const Args& arguments) {
    Item item{kind.name, arguments[kind.parameters.front().name].faction(),
              arguments[kind.parameters.at(1).name].faction()};
    std::copy_if(arguments.begin(), arguments.end(), std::back_inserter(item.args), [&](const Arg& arg) {
        return arg.name != kind.parameters.front().name && arg.name != kind.parameters.at(1).name;
    });
    return Deal{item};
}

} // namespace

Value::List elements_of(const Value& value) {
    if (!value.is<Deal>()) {
        return value.is<Value::List>() ? value.list() : Value::List{value};
    }
    Value::List items;
    for (const Item& item : value.deal()) {
        items.emplace_back(Deal{item});
    }
    return items;
}

Value Stage::value_of(const Expression& expression) {
    using Form = Expression::Form;
    switch (expression.form) {
    case Form::literal: {
        const Value thing = expression.text.empty() ? Value() : thing_named(expression.text);
        return thing.is_none() ? expression.value : thing;
    }
    case Form::name: return named(expression);
    case Form::call: return called(expression);
    case Form::member: {
        const Value owner = value_of(expression.operands[0]);
        if (owner.deal().size() == 1 && !owner.deal()[0].args[expression.text].is_none()) {
            return owner.deal()[0].args[expression.text];
        }
        if (vocabulary_.find(expression.text, {"member"}) != nullptr && !owner.is<Thing>()) {
            return evaluated(expression, {owner});
        }
        if (expression.text == "exists" && owner.thing().kind == Kind::entity) {
            return world_.exists(owner.thing());
        }
        if (!owner.is<Thing>() &&
            !(owner.is<std::string>() && vocabulary_.field(expression.text, Scope::other) != nullptr)) {
            throw Mistake{expression.place, fmt::format("{} has no '{}'", spelt(owner), expression.text)};
        }
        return cell_value(expression, {owner});
    }
    case Form::operation: return operated(expression);
    case Form::pace: return cell_value({.text = "pace", .place = expression.place}, {});
    case Form::list: return Value(values_of(expression.operands));
    case Form::slice: return sliced(expression);
    case Form::aggregate: return aggregated(expression);
    case Form::search: return searched(expression);
    case Form::tally: return matching(recent_, expression.operands[0]).size();
    case Form::latest: {
        const std::vector<Event> found = matching(recent_, expression.operands[0]);
        if (found.empty()) {
            fail_on_events({.place = expression.place}, expression.operands[0], recent_, "there was no such event");
        }
        Expression asked = expression.operands[0];
        asked.operands = {{.place = expression.place, .label = expression.text}};
        event_named(vocabulary_, asked);
        return argument_of(found.back(), expression.text);
    }
    case Form::bound: break;
    }
    throw Mistake{expression.place, fmt::format("'{}' needs a value before it here", expression.text)};
}

Value Stage::thing_named(std::string_view name) const {
    for (const Kind kind : all_kinds) {
        if (const Thing thing = world_.find(kind, name)) {
            return thing;
        }
    }
    return {};
}

Value Stage::named(const Expression& name) {
    if (const auto variable = variables_.find(name.text); variable != variables_.end()) {
        return variable->second;
    }
    if (Value thing = thing_named(name.text); !thing.is_none()) {
        return thing;
    }
    if (vocabulary_.field(name.text, Scope::world) != nullptr) {
        return cell_value(name, {});
    }
    if (const Declaration* rule = vocabulary_.find(name.text, {"rule", "builtin"}); rule && rule->parameters.empty()) {
        return evaluated(name, {});
    }
    if (name.text == "_" || vocabulary_.knows(name.text)) {
        return name.text;
    }
    std::vector<std::string> names = vocabulary_.all_names();
    for (const auto& variable : variables_) {
        names.push_back(variable.first);
    }
    throw Mistake{name.place,
                  fmt::format("nothing is named '{}'{}", name.text, sandbox::did_you_mean(name.text, names))};
}

Value Stage::evaluated(const Expression& call, const Value::List& arguments) {
    Verdict verdict = or_mistake(world_.evaluate(call.text, arguments, {}, viewer_), call.place);
    if (!why_) {
        why_ = std::move(verdict.why);
    }
    return verdict.value;
}

Value Stage::called(const Expression& call) {
    // The reasons to show are the outer rule's, not those of a rule among its arguments.
    const bool is_first = !why_;
    if (const Declaration* declared = vocabulary_.find(call.text, {"rule", "builtin"})) {
        const Value::List arguments = all_arguments_of(call, *declared);
        if (is_first) {
            why_.reset();
        }
        return evaluated(call, arguments);
    }
    if (const Declaration* kind = vocabulary_.find(call.text, {"item"})) {
        return item_from(*kind, arguments_of(call, kind->parameters));
    }
    const bool is_field = vocabulary_.find(call.text, {"fact", "state", "kept"}) != nullptr;
    if (std::optional<Value> answer = is_field ? std::nullopt : asked_of_world(call)) {
        return std::move(*answer);
    }
    const Value::List given = values_of(call.operands);
    if (call.text == "size" && given.size() == 1) {
        return given[0].is_none() ? 0 : elements_of(given[0]).size();
    }
    if ((call.text == "min" || call.text == "max") && given.size() == 2) {
        const bool is_first_less = given[0].number() < given[1].number();
        return given[0].is<double>() && given[1].is<double>() ? given[is_first_less == (call.text == "min") ? 0 : 1]
                                                              : Value();
    }
    if (call.text == "exists" && given.size() == 1) {
        return world_.exists(given[0].thing());
    }
    if (call.text == "may_attack" && given.size() == 2) {
        return static_cast<bool>(world_.may_attack(faction_of(call.operands[0]), faction_of(call.operands[1])));
    }
    if (is_field && (given.size() == 1 || given.size() == 2)) {
        return cell_value(call, given);
    }
    if (vocabulary_.knows(call.text)) {
        throw Mistake{call.place, fmt::format("'{}' is not a rule, an item or a field with so many keys", call.text)};
    }
    throw Mistake{call.place, fmt::format("the ruleset has no rule, field or event '{}'{}", call.text,
                                          sandbox::did_you_mean(call.text, vocabulary_.all_names()))};
}

std::optional<Value> Stage::asked_of_world(const Expression& call) {
    const std::vector<Expression>& operands = call.operands;
    if (call.text == "values" && operands.size() == 1) {
        return Value(all_of_type(operands[0]));
    }
    if (call.text == "in_eyes_of" && operands.size() == 2) {
        const FactionId outer = std::exchange(viewer_, faction_of(operands[0]));
        Value seen = value_of(operands[1]);
        viewer_ = outer;
        return seen;
    }
    if (call.text == "actions" && (operands.size() == 1 || operands.size() == 2)) {
        const FactionId other = operands.size() == 2 ? faction_of(operands[1]) : FactionId();
        Value::List names;
        for (const Action& action : or_mistake(world_.actions(faction_of(operands[0]), other), call.place)) {
            if (action.dimmed.key.empty() && std::count(names.begin(), names.end(), Value(action.name)) == 0) {
                names.emplace_back(action.name);
            }
        }
        return Value(std::move(names));
    }
    if (call.text == "offerable" && operands.size() == 2) {
        Deal lit;
        for (const Ware& ware :
             or_mistake(world_.offerable(faction_of(operands[0]), faction_of(operands[1]), viewer_), call.place)) {
            if (ware.dimmed.key.empty()) {
                lit.push_back(ware.item);
            }
        }
        return Value(std::move(lit));
    }
    return std::nullopt;
}

Value::List Stage::all_of_type(const Expression& type) const {
    std::vector<std::string> types = vocabulary_.names({"entity", "enum"});
    types.insert(types.end(), {"faction", "region", "holding", "unit", "knowledge", "good", "treaty"});
    if (std::count(types.begin(), types.end(), type.text) == 0) {
        throw Mistake{type.place, fmt::format("'{}' is not an entity, an enum or a kind of thing{}", type.text,
                                              sandbox::did_you_mean(type.text, types))};
    }
    return values_of_type(world_, vocabulary_.declarations(), type.text, viewer_);
}

Value Stage::searched(const Expression& search) {
    Value::List found = all_of_type(search);
    const Declaration* entity = vocabulary_.find(search.text, {"entity"});
    for (const Expression& wanted : search.operands) {
        // Checked first, or a misspelt field would pass whenever there is nothing to look at.
        const bool is_parameter = entity != nullptr && !entity->parameters[wanted.label].is_none();
        if (!is_parameter && vocabulary_.find(wanted.label, {"fact", "state", "kept"}) == nullptr) {
            throw Mistake{wanted.place,
                          fmt::format("each value needs the name of one of {}'s fields before it", search.text)};
        }
        std::erase_if(found, [&](const Value& each) {
            return !satisfies(cell_value({.text = wanted.label, .place = wanted.place}, {each}), wanted);
        });
    }
    return Value(std::move(found));
}

Value Stage::cell_value(const Expression& field, const Value::List& keys) const {
    const Cell cell(field.text, keys);
    Result<Value> value = world_.get(cell.subject(), cell.field, viewer_);
    return !value && value.error().code == "secret" ? Value() : or_mistake(std::move(value), field.place);
}

Value Stage::operated(const Expression& operation) {
    const std::string& sign = operation.text;
    const std::vector<Expression>& operands = operation.operands;
    if (sign == "not") {
        return !truth_of(operands[0]);
    }
    if (sign == "if") {
        return value_of(operands[truth_of(operands[0]) ? 1 : 2]);
    }
    if (sign == "otherwise") {
        const Value first = value_of(operands[0]);
        return first.is_none() ? value_of(operands[1]) : first;
    }
    if (sign == "and" || sign == "or") {
        compared_.clear();
        if (truth_of(operands[0]) == (sign == "or")) {
            return sign == "or";
        }
        // An `or` fails by both of its sides, so both are shown.
        const std::string first = sign == "or" ? compared_ : "";
        compared_.clear();
        const bool holds = truth_of(operands[1]);
        compared_ = first + (first.empty() || compared_.empty() ? "" : " or ") + compared_;
        return holds;
    }
    const Value::List values = values_of(operands);
    const Value& left = values[0];
    const Value& right = values[1];
    if (sign.find_first_of("+-*/%") == std::string::npos) {
        compared_ = fmt::format("{} {} {}", spelt(left), sign, spelt(right));
        compared_ += values.size() > 2 ? " and " + spelt(values[2]) : "";
        return compares(operation, left, {values.begin() + 1, values.end()});
    }
    if (sign == "+" && left.is<Deal>() && right.is<Deal>()) {
        Deal both = left.deal();
        both.insert(both.end(), right.deal().begin(), right.deal().end());
        return both;
    }
    if (sign == "+" && left.is<Value::List>() && right.is<Value::List>()) {
        Value::List both = left.list();
        both.insert(both.end(), right.list().begin(), right.list().end());
        return Value(std::move(both));
    }
    if (!left.is<double>() || !right.is<double>() || (sign.find_first_of("/%") == 0 && right.number() == 0)) {
        throw Failure{operation.place,
                      fmt::format("{} {} {} cannot be worked out", spelt(left), sign, spelt(right)),
                      {},
                      why_.value_or(std::vector<Reason>())};
    }
    const double a = left.number();
    const double b = right.number();
    if (sign == "+" || sign == "-") {
        return sign == "+" ? a + b : a - b;
    }
    if (sign == "//" || sign == "%") {
        return sign == "%" ? std::fmod(a, b) : std::trunc(a / b);
    }
    return sign == "*" ? a * b : a / b;
}

bool Stage::compares(const Expression& comparison, const Value& left, const Value::List& right) const {
    const std::string& sign = comparison.text;
    if (sign == "==" || sign == "!=") {
        return is_like(left, right[0]) == (sign == "==");
    }
    if (sign == "in") {
        return includes(elements_of(right[0]), {left});
    }
    if (sign == "has") {
        return left.is<std::string>()
                   ? left.name().find(right[0].is<Thing>() ? spelt(right[0]) : right[0].name()) != std::string::npos
                   : includes(elements_of(left), elements_of(right[0]));
    }
    for (const Value& side : {left, right.front(), right.back()}) {
        if (side.is_none()) {
            return false;
        }
        if (!side.is<double>()) {
            throw Mistake{comparison.place, fmt::format("'{}' compares numbers, and {} is not one", sign, spelt(side))};
        }
    }
    if (is_like(left, right.front()) || is_like(left, right.back())) {
        return sign != "<" && sign != ">";
    }
    const bool is_above = left.number() > right[0].number();
    return sign == "between" ? is_above && left.number() < right[1].number() : is_above == sign.starts_with('>');
}

bool Stage::satisfies(const Value& value, const Expression& wanted) {
    return wanted.form == Expression::Form::bound ? compares(wanted, value, values_of(wanted.operands))
                                                  : is_like(value, value_of(wanted));
}

Value Stage::sliced(const Expression& slice) {
    const Value::List all = elements_of(value_of(slice.operands[0]));
    const std::size_t first = count_of(slice.operands[1]);
    const std::size_t last = count_of(slice.operands.back());
    if (first < 1 || last > all.size() || last + 1 < first) {
        throw Mistake{slice.place, fmt::format("these are numbered from 1 to {}", all.size())};
    }
    const auto at = [&](std::size_t index) { return all.begin() + static_cast<std::ptrdiff_t>(index); };
    return slice.operands.size() == 2 ? all[first - 1] : Value(Value::List(at(first - 1), at(last)));
}

Value Stage::aggregated(const Expression& aggregate) {
    const std::string& form = aggregate.text;
    const Expression* filter = clause_of(aggregate, "where");
    const Expression* measure = measure_of(aggregate);
    Value::List kept;
    std::vector<double> scores;
    const bool is_scored = measure != nullptr && form != "all";
    for (const Value& element : elements_of(value_of(aggregate.operands[0]))) {
        variables_[aggregate.variable] = element;
        if (filter == nullptr || truth_of(*filter)) {
            kept.push_back(measure != nullptr && !is_scored ? value_of(*measure) : element);
            scores.push_back(is_scored ? number_of(*measure) : 1);
        }
    }
    compared_.clear();
    if (form == "count" || form == "sum" || form == "any") {
        return form == "any" ? Value(!kept.empty()) : Value(std::accumulate(scores.begin(), scores.end(), 0.0));
    }
    if (form == "all" || kept.empty()) {
        return form == "all" ? Value(std::move(kept)) : Value();
    }
    if (form == "first" || form == "last") {
        return form == "first" ? kept.front() : kept.back();
    }
    const auto chosen = form == "lowest" ? std::min_element(scores.begin(), scores.end())
                                         : std::max_element(scores.begin(), scores.end());
    return form == "best" ? kept[static_cast<std::size_t>(chosen - scores.begin())] : Value(*chosen);
}

Value::List Stage::values_of(const std::vector<Expression>& expressions) {
    Value::List values;
    for (const Expression& expression : expressions) {
        values.push_back(value_of(expression));
    }
    return values;
}

Args Stage::arguments_of(const Expression& call, const Args& parameters) {
    std::vector<std::string> names;
    for (const Arg& parameter : parameters) {
        names.push_back(parameter.name);
    }
    Args arguments;
    for (const Expression& operand : call.operands) {
        const std::size_t position = arguments.size();
        const std::string name = operand.label.empty() && position < names.size() ? names[position] : operand.label;
        if (std::find(names.begin(), names.end(), name) == names.end()) {
            throw Mistake{operand.place, fmt::format("'{}' takes ({})", call.text, fmt::join(names, ", "))};
        }
        arguments.push_back({name, value_of(operand)});
    }
    return arguments;
}

Value::List Stage::all_arguments_of(const Expression& call, const Declaration& declared) {
    const Args given = arguments_of(call, declared.parameters);
    Value::List arguments;
    for (const Arg& parameter : declared.parameters) {
        if (std::none_of(given.begin(), given.end(), [&](const Arg& arg) { return arg.name == parameter.name; })) {
            throw Mistake{call.place, fmt::format("'{}' also needs '{}'", call.text, parameter.name)};
        }
        arguments.push_back(given[parameter.name]);
    }
    return arguments;
}

double Stage::number_of(const Expression& expression) {
    const Value value = value_of(expression);
    if (!value.is<double>()) {
        throw Mistake{expression.place, fmt::format("expected a number, not {}", spelt(value))};
    }
    return value.number();
}

std::size_t Stage::count_of(const Expression& expression) {
    const double number = number_of(expression);
    if (number < 0 || number > largest_count || number != std::floor(number)) {
        throw Mistake{expression.place,
                      fmt::format("expected a whole number from 0 to {:.0f}, not {}", largest_count, number)};
    }
    return static_cast<std::size_t>(number);
}

bool Stage::truth_of(const Expression& expression) {
    const Value value = value_of(expression);
    if (!value.is<bool>() && !value.is_none()) {
        throw Mistake{expression.place,
                      fmt::format("this is {}, not true or false; compare it with something", spelt(value))};
    }
    return value.boolean();
}

FactionId Stage::faction_of(const Expression& expression) {
    const Value value = value_of(expression);
    if (!value.faction()) {
        throw Mistake{expression.place, fmt::format("expected a faction, not {}", spelt(value))};
    }
    return value.faction();
}

std::string Stage::spelt(const Value& value) const {
    if (value.is_none() || value.is<bool>()) {
        return value.is_none() ? "none" : fmt::format("{}", value.boolean());
    }
    if (value.is<double>() || value.is<std::string>()) {
        return value.is<double>() ? fmt::format("{:.10g}", value.number()) : value.name();
    }
    if (value.is<Thing>()) {
        return world_.describe(value);
    }
    std::vector<std::string> parts;
    for (const Item& item : value.deal()) {
        std::string text = fmt::format("{}({}, {}", item.kind, spelt(item.from), spelt(item.to));
        for (const Arg& arg : item.args) {
            text += ", " + spelt(arg.value);
        }
        parts.push_back(text + ")");
    }
    for (const Value& element : value.list()) {
        parts.push_back(spelt(element));
    }
    return value.deal().empty() ? fmt::format("[{}]", fmt::join(parts, ", "))
                                : fmt::format("{}", fmt::join(parts, " + "));
}

} // namespace entente::lab::test
