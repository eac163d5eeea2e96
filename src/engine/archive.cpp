#include "engine/archive.hpp"

#include "base/decimals.hpp"
#include "base/hash.hpp"
#include "ruleset/decoding.hpp"
#include "state/door.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <tuple>

namespace entente {
namespace archive {
namespace {

constexpr std::array<std::string_view, 3> form_names{"rules", "xml", "text"};

template <class Number> Number from_digits(std::string_view digits, int base) {
    Number number = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    if (failure != std::errc() || end != digits.data() + digits.size()) {
        throw Malformed{fmt::format("'{}' is not a whole number, or is too large", digits)};
    }
    return number;
}

} // namespace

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
    try {
        return Json::parse(base::with_exponents(text));
    } catch (const Json::parse_error&) {
        // The same mistake again, but at its true column.
        std::ignore = Json::parse(base::with_blank_decimals(text));
        throw;
    }
}

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string hex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::uint64_t checksum(const Json& json) {
    if (json.is_number()) {
        return base::stir('n', base::canonical_bits(json.get<double>()));
    }
    if (json.is_string()) {
        return base::stir('s', base::hash_of(json.get_ref<const std::string&>()));
    }
    const char type = json.is_object() ? 'o' : json.is_array() ? 'a' : json.is_null() ? 'z' : json ? 't' : 'f';
    std::uint64_t sum = static_cast<unsigned char>(type);
    for (auto it = json.begin(); json.is_structured() && it != json.end(); ++it) {
        sum = base::stir(base::stir(sum, json.is_object() ? base::hash_of(it.key()) : 0), checksum(*it));
    }
    return sum;
}

void check_format(const Json& header, std::string_view kind, int newest) {
    if (!header.is_object() || header.value("format", Json()) != fmt::format("entente-{}", kind)) {
        throw state::Refusal{{fmt::format("bad_{}", kind), fmt::format("this is not an Entente {}", kind)}};
    }
    std::int64_t version = 0;
    read(header.at("version"), version);
    if (version < 1) {
        throw Malformed{"its format version is below 1"};
    }
    if (version > newest) {
        throw state::Refusal{
            {fmt::format("{}_too_new", kind),
             fmt::format("this {} has format version {}; this Entente reads up to {}", kind, version, newest)}};
    }
}

std::string command_text(const Command& command) {
    Json object{{"command", command.name}};
    for (const Arg& arg : command.args) {
        object[arg.name] = write(arg.value);
    }
    return dump(object);
}

Command read_command(Json object) {
    Command command{object.at("command").get<std::string>()};
    object.erase("command");
    read(object, command.args);
    return command;
}

Json write(const std::string& text) {
    return rules::is_valid_utf8(text) ? Json(text) : Json::parse(dump(text));
}

Json write(double number) {
    return std::isfinite(number) ? Json(number) : Json();
}

void read(const Json& json, double& number) {
    number = json.is_null() ? lang::none : json.get<double>();
}

Json write(const rules::LayerFile& file) {
    Json object{{"path", file.path}, {"form", form_names.at(static_cast<std::size_t>(file.form))}};
    if (file.form == rules::LayerFile::Form::text) {
        object["language"] = file.language;
    }
    if (rules::is_valid_utf8(file.bytes)) {
        object["text"] = file.bytes;
    } else {
        const std::vector<unsigned char> bytes(file.bytes.begin(), file.bytes.end());
        object["hex"] = fmt::format("{:02x}", fmt::join(bytes, ""));
    }
    return object;
}

void read(const Json& json, rules::LayerFile& file) {
    const auto form = std::find(form_names.begin(), form_names.end(), json.at("form").get<std::string>());
    if (form == form_names.end()) {
        throw Malformed{"a file of its rules has an unknown form"};
    }
    file = {static_cast<rules::LayerFile::Form>(form - form_names.begin()), json.at("path").get<std::string>(),
            json.value("language", ""), json.value("text", "")};
    const std::string digits = json.value("hex", "");
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        file.bytes += static_cast<char>(from_digits<unsigned char>(std::string_view(digits).substr(i, 2), 16));
    }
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
           : value.is<std::string>() ? write(value.name())
           : value.is<double>()      ? write(value.number())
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
        const auto kind =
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
    return from_digits<std::uint64_t>(json.get_ref<const std::string&>(), 10);
}

} // namespace archive

std::string to_json(const Command& command) {
    return state::or_empty(state::through_door([&] { return archive::command_text(command); }));
}

Result<Command> command_from_json(std::string_view json) {
    return state::through_door([&] {
        try {
            return archive::read_command(archive::parse(json));
        } catch (const archive::Json::exception& failure) {
            throw state::Refusal{{"bad_json", fmt::format("this is not a command: {}", archive::cause_of(failure))}};
        } catch (const archive::Malformed& failure) {
            throw state::Refusal{{"bad_json", fmt::format("this is not a command: {}", failure.message)}};
        }
    });
}

} // namespace entente
