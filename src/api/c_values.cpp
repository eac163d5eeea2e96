#include "api/c_values.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace entente::api {
namespace {

entente_value typed_as(std::uint32_t type) {
    entente_value value{};
    value.type = type;
    value.text = "";
    value.name = "";
    return value;
}

entente_value holding_items(std::uint32_t type, const entente_value* items, std::size_t count) {
    entente_value value = typed_as(type);
    value.items = items;
    value.count = count;
    return value;
}

} // namespace

entente_value Arena::value(const Json& json, bool is_record) {
    if (const std::optional<Thing> thing = thing_in(json); thing && !is_record) {
        return entente_thing(id_from(*thing));
    }
    if (!json.is_structured()) {
        return json.is_string()    ? entente_text(text(json.get<std::string>()))
               : json.is_number()  ? entente_number(json.get<double>())
               : json.is_boolean() ? entente_bool(json.get<bool>())
                                   : entente_none();
    }
    auto* const items = array<entente_value>(json.size());
    entente_value* item = items;
    for (auto each = json.begin(); each != json.end(); ++each) {
        // A ruleset may name an argument `unit`, which would otherwise look like an id.
        const bool is_args =
            json.is_object() && !is_record && std::count(args_members.begin(), args_members.end(), each.key()) > 0;
        *item++ = json.is_object() ? entente_named(text(each.key()), value(*each, is_args)) : value(*each, false);
    }
    return holding_items(json.is_object() ? ENTENTE_RECORD : ENTENTE_LIST, items, json.size());
}

void Arena::clear() {
    texts_.clear();
    arrays_.clear();
}

const entente_value* Arena::hold(const Json& json) {
    clear();
    auto* const root = array<entente_value>(1);
    *root = value(json);
    return root;
}

const char* text_from(const char* text) {
    return text != nullptr ? text : "";
}

entente_id id_from(Thing thing) {
    return thing ? entente_id{static_cast<std::uint32_t>(thing.kind), thing.index, thing.generation} : entente_id{};
}

Thing thing_from(entente_id id) {
    return {enum_from<Kind>(id.kind, "kind of thing"), id.index, id.generation};
}

Subject subject_from(const entente_subject& subject) {
    switch (enum_from(subject.count, 2U, "subject's count")) {
    case 0: return {};
    case 1: return thing_from(subject.first);
    default: return {thing_from(subject.first), thing_from(subject.second)};
    }
}

Json json_from(const entente_value& value, int depth) {
    if (constexpr int deepest = 600; depth > deepest) {
        throw Refusal{{"bad_argument", "this value is nested too deep, or holds itself"}};
    }
    switch (enum_from(value.type, ENTENTE_RECORD, "type of value")) {
    case ENTENTE_NONE: return nullptr;
    case ENTENTE_BOOL: return value.number != 0;
    case ENTENTE_NUMBER: return std::isfinite(value.number) ? Writer()(value.number) : Json(value.number);
    case ENTENTE_TEXT: return text_from(value.text);
    case ENTENTE_THING: return thing_json(thing_from(value.id));
    case ENTENTE_LIST:
    case ENTENTE_RECORD: break;
    }
    Json all = value.type == ENTENTE_LIST ? Json::array() : Json::object();
    for (const entente_value& item : elements(value.items, value.count, "items")) {
        Json converted = json_from(item, depth + 1);
        (value.type == ENTENTE_LIST ? all.emplace_back() : all[text_from(item.name)]) = std::move(converted);
    }
    return all;
}

Value value_from(const entente_value& value) {
    if (value.type == ENTENTE_NUMBER) {
        return value.number;
    }
    Value converted;
    Reader(nullptr, "value")(json_from(value), converted);
    return converted;
}

Value::List list_from(const entente_value* values, std::size_t count) {
    Value::List list;
    for (const entente_value& value : elements(values, count, "arguments")) {
        list.push_back(value_from(value));
    }
    return list;
}

} // namespace entente::api

// Defined inside a namespace, these would not be exported.
using namespace entente;
using namespace entente::api;

extern "C" {

bool entente_same(entente_id one, entente_id other) {
    return one.generation == other.generation &&
           (one.generation == 0 || (one.kind == other.kind && one.index == other.index));
}

entente_id entente_nobody() {
    return {};
}

entente_subject entente_of_world() {
    return {};
}

entente_subject entente_of(entente_id thing) {
    return {1, thing, {}};
}

entente_subject entente_of_pair(entente_id one, entente_id other) {
    return {2, one, other};
}

entente_value entente_none() {
    return typed_as(ENTENTE_NONE);
}

entente_value entente_bool(bool flag) {
    entente_value value = typed_as(ENTENTE_BOOL);
    value.number = flag ? 1 : 0;
    return value;
}

entente_value entente_number(double number) {
    entente_value value = typed_as(ENTENTE_NUMBER);
    value.number = number;
    return value;
}

entente_value entente_text(const char* text) {
    entente_value value = typed_as(ENTENTE_TEXT);
    value.text = text_from(text);
    return value;
}

entente_value entente_thing(entente_id id) {
    entente_value value = typed_as(id.generation != 0 ? ENTENTE_THING : ENTENTE_NONE);
    value.id = id;
    return value;
}

entente_value entente_list(const entente_value* items, size_t count) {
    return holding_items(ENTENTE_LIST, items, count);
}

entente_value entente_record(const entente_value* members, size_t count) {
    return holding_items(ENTENTE_RECORD, members, count);
}

entente_value entente_named(const char* name, entente_value value) {
    value.name = text_from(name);
    return value;
}

const entente_value* entente_member(const entente_value* record, const char* name) {
    static const entente_value nothing = entente_none();
    if (record != nullptr && record->type == ENTENTE_RECORD && record->items != nullptr) {
        for (const entente_value& member : std::span(record->items, record->count)) {
            if (std::strcmp(text_from(member.name), text_from(name)) == 0) {
                return &member;
            }
        }
    }
    return &nothing;
}

} // extern "C"
