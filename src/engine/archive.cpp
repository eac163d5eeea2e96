#include "engine/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace entente {
namespace archive {

Json parse(std::string_view text) {
    constexpr int deepest = 600;
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        i += quoted && c == '\\' ? 1 : 0;
        quoted = quoted != (c == '"');
        depth += quoted ? 0 : static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
        if (depth > deepest) {
            throw Malformed{fmt::format("it is nested more than {} deep", deepest)};
        }
    }
    return Json::parse(text);
}

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json write(const Value& value) {
    if (value.is<Thing>()) {
        const Thing thing = value.thing();
        return {{rules::kind_names.at(static_cast<std::size_t>(thing.kind)), {thing.index, thing.generation}}};
    }
    if (value.is<Deal>()) {
        return {{"deal", write(value.deal())}};
    }
    return value.is<Value::List>()   ? write(value.list())
           : value.is<std::string>() ? Json(value.name())
           : value.is<double>()      ? Json(value.number())
           : value.is<bool>()        ? Json(value.boolean())
                                     : Json();
}

void read(const Json& json, Value& value) {
    if (json.is_array()) {
        Value::List list;
        read(json, list);
        value = Value(std::move(list));
    } else if (!json.is_object()) {
        value = json.is_string()    ? Value(json.get<std::string>())
                : json.is_number()  ? Value(json.get<double>())
                : json.is_boolean() ? Value(json.get<bool>())
                                    : Value();
    } else if (json.size() == 1 && json.contains("deal")) {
        Deal deal;
        read(json.at("deal"), deal);
        value = std::move(deal);
    } else {
        const auto* kind =
            std::find(rules::kind_names.begin(), rules::kind_names.end(), json.size() == 1 ? json.begin().key() : "");
        if (kind == rules::kind_names.end()) {
            throw Malformed{R"(an object must be a thing, as {"faction": [index, generation]}, or {"deal": [...]})"};
        }
        Thing thing{static_cast<Kind>(kind - rules::kind_names.begin()), 0, 0};
        read(json.front().at(0), thing.index);
        read(json.front().at(1), thing.generation);
        value = thing;
    }
}

Json write(const Args& args) {
    Json list = Json::array();
    for (const Arg& arg : args) {
        list.push_back(Json::array({arg.name, write(arg.value)}));
    }
    return list;
}

void read(const Json& json, Args& args) {
    for (const auto& entry : json.items()) {
        // An object is as good, where the order does not matter.
        args.push_back({json.is_object() ? entry.key() : entry.value().at(0).get<std::string>()});
        read(json.is_object() ? entry.value() : entry.value().at(1), args.back().value);
    }
}

Json write_wide(std::uint64_t number) {
    return fmt::format("{}", number);
}

std::uint64_t read_wide(const Json& json) {
    const auto& digits = json.get_ref<const std::string&>();
    std::uint64_t number = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc()) {
        throw Malformed{fmt::format("'{}' is not a 64-bit number", digits)};
    }
    return number;
}

} // namespace archive

std::string to_json(const Command& command) {
    archive::Json object{{"command", command.name}};
    for (const Arg& arg : command.args) {
        object[arg.name] = archive::write(arg.value);
    }
    return archive::dump(object);
}

Result<Command> command_from_json(std::string_view json) {
    try {
        archive::Json object = archive::parse(json);
        Command command{object.at("command").get<std::string>()};
        object.erase("command");
        archive::read(object, command.args);
        return command;
    } catch (const archive::Json::exception& failure) {
        return Error{"bad_json", fmt::format("this is not a command: {}", failure.what())};
    } catch (const archive::Malformed& failure) {
        return Error{"bad_json", fmt::format("this is not a command: {}", failure.message)};
    }
}

} // namespace entente
