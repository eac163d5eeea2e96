#include "api/protocol_codec.hpp"

#include "base/diagnostics.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace entente::api {
namespace {

/// Past this, a double has lost digits.
constexpr double largest_exact = 0x1p53 - 1;

std::optional<Kind> kind_in(const Json& json) {
    if (json.is_object() && json.size() == 1) {
        constexpr auto kinds = spellings(Kind());
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            if (kinds[kind] == json.begin().key()) {
                return static_cast<Kind>(kind);
            }
        }
    }
    return std::nullopt;
}

bool is_item(const Json& json) {
    return json.is_object() && json.contains("kind");
}

/// As a recorded command spells a deal.
bool is_wrapped_deal(const Json& json) {
    return json.is_object() && json.size() == 1 && json.contains("deal");
}

template <class Number> bool parse_all(std::string_view digits, Number& number, int radix) {
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), number, radix);
    return failure == std::errc() && end == digits.data() + digits.size();
}

} // namespace

Json thing_json(Thing thing) {
    return thing ? Json{{rules::kind_names.at(static_cast<std::size_t>(thing.kind)), {thing.index, thing.generation}}}
                 : Json();
}

Value choice_of(const Option& option) {
    return option.value.is_none() ? Value(option.key) : option.value;
}

std::optional<Thing> thing_in(const Json& json) {
    const std::optional<Kind> kind = kind_in(json);
    if (!kind) {
        return std::nullopt;
    }
    const Json& pair = json.front();
    const auto fits = [](const Json& part) {
        const double number = part.is_number() ? part.get<double>() : -1; // Godot's JSON writes 1 as 1.0.
        return number >= 0 && number <= std::numeric_limits<std::uint32_t>::max() && number == std::floor(number);
    };
    if (!pair.is_array() || pair.size() != 2 || !fits(pair[0]) || !fits(pair[1])) {
        return std::nullopt;
    }
    return Thing(*kind, pair[0].get<std::uint32_t>(), pair[1].get<std::uint32_t>());
}

template <class... Parts> Json Writer::worded(Json object, const Parts&... parts) const {
    if (!language_.empty()) {
        object["text"] = world_->describe(parts..., language_);
    }
    return object;
}

// These need no world, but belong with the other overloads.
// NOLINTBEGIN(readability-convert-member-functions-to-static)
Json Writer::operator()(std::monostate) const {
    return nullptr;
}

Json Writer::operator()(double number) const {
    if (!std::isfinite(number)) {
        return nullptr;
    }
    const bool is_whole = number == std::floor(number) && std::abs(number) <= largest_exact;
    return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json Writer::operator()(Digits number) const {
    return std::to_string(number.bits);
}

Json Writer::operator()(Hash hash) const {
    return archive::hex(hash.bits);
}
// NOLINTEND(readability-convert-member-functions-to-static)

Json Writer::operator()(const Value& value) const {
    return value.is<Thing>()         ? thing_json(value.thing())
           : value.is<Deal>()        ? (*this)(value.deal())
           : value.is<Value::List>() ? (*this)(value.list())
           : value.is<double>()      ? (*this)(value.number())
           : value.is<std::string>() ? Json(value.name())
           : value.is<bool>()        ? Json(value.boolean())
                                     : Json();
}

Json Writer::operator()(const Args& args) const {
    Json object = Json::object();
    for (const Arg& arg : args) {
        object[arg.name] = (*this)(arg.value);
    }
    return object;
}

Json Writer::operator()(const Event& event) const {
    return worded(record(event), event);
}

Json Writer::operator()(const Reason& reason) const {
    return reason.key.empty() ? Json() : worded(record(reason), reason); // As `dimmed` is, for what is not.
}

Json Writer::operator()(FactionId issuer, const Action& action) const {
    return worded(record(action), issuer, action);
}

Json Writer::operator()(const Ware& ware) const {
    return worded(record(ware), Value(Deal{ware.item}));
}

Json Writer::operator()(const Entity& entity) const {
    return worded(record(entity), Value(entity.id));
}

Json Writer::operator()(const Error& error) const {
    return worded(record(error), error);
}

Json Writer::operator()(const Prompt& prompt) const {
    Json object = worded(record(prompt), prompt);
    for (std::size_t i = 0; i < prompt.options.size(); ++i) {
        Json& option = object["options"][i];
        option = worded(std::move(option), prompt, prompt.options[i]);
        option["choice"] = (*this)(choice_of(prompt.options[i]));
    }
    return object;
}

Json Writer::operator()(const Diagnostic& diagnostic) const {
    Json object = record(diagnostic);
    object["text"] = to_string(diagnostic);
    return object;
}

Json Writer::operator()(const Declaration& declaration) const {
    Json object = record(declaration);
    Json& parameters = object["parameters"] = Json::array(); // A list, since their order matters.
    for (const Arg& parameter : declaration.parameters) {
        parameters.push_back({{"name", parameter.name}, {"value", (*this)(parameter.value)}});
    }
    return object;
}

void Reader::expect(bool holds, std::string_view what) const {
    if (!holds) {
        throw Refusal{{"bad_argument", fmt::format("'{}' must be {}", place_, what)}};
    }
}

void Reader::expect_members(const Json& json, const std::vector<std::string>& names) const {
    expect(json.is_object(), "an object");
    for (auto member = json.begin(); member != json.end(); ++member) {
        if (std::count(names.begin(), names.end(), member.key()) == 0) {
            throw Refusal{{"bad_argument", fmt::format("'{}' has no '{}'{}", place_, member.key(),
                                                       base::did_you_mean(member.key(), names))}};
        }
    }
}

std::size_t Reader::one_of(const Json& json, std::span<const std::string_view> names) const {
    const auto found = std::find(names.begin(), names.end(), json.is_string() ? json.get<std::string>() : "");
    expect(found != names.end(), fmt::format("one of: {}", fmt::join(names, ", ")));
    return static_cast<std::size_t>(found - names.begin());
}

std::int64_t Reader::whole(const Json& json, double least, double most) const {
    const double number = json.is_number() ? json.get<double>() : 0.5;
    expect(number == std::floor(number), "a whole number");
    expect(number >= std::max(least, -largest_exact) && number <= std::min(most, largest_exact), "within its range");
    return static_cast<std::int64_t>(number);
}

std::uint64_t Reader::wide(const Json& json) const {
    constexpr const char* what = "a whole number from 0 to 2^64 - 1, and from 2^53 up written as a string";
    if (json.is_string()) {
        std::uint64_t number = 0;
        expect(parse_all(json.get_ref<const std::string&>(), number, 10), what);
        return number;
    }
    const double number = json.is_number() ? json.get<double>() : -1;
    expect(number >= 0 && number <= largest_exact && number == std::floor(number), what);
    return static_cast<std::uint64_t>(number);
}

void Reader::read(const Json& json, bool& flag) const {
    expect(json.is_boolean(), "true or false");
    flag = json.get<bool>();
}

void Reader::read(const Json& json, double& number) const {
    expect(json.is_number(), "a number");
    number = json.get<double>();
}

void Reader::read(const Json& json, std::string& text) const {
    expect(json.is_string(), "a string");
    text = json.get<std::string>();
}

void Reader::read(const Json& json, Thing& thing) const {
    if (const std::optional<Kind> kind = kind_in(json); kind && world_ != nullptr && json.front().is_string()) {
        const auto& name = json.front().get_ref<const std::string&>();
        thing = world_->find(*kind, name);
        if (!thing) {
            throw Refusal{{"unknown_name", fmt::format("'{}': no {} is named '{}'", place_, json.begin().key(), name)}};
        }
        return;
    }
    const std::optional<Thing> found = thing_in(json);
    expect(found.has_value(), R"(an id, such as {"faction": [0, 1]} or {"faction": "Rome"})");
    thing = *found;
}

Thing Reader::thing_of(const Json& json, Kind kind) const {
    Thing thing;
    read(json, thing);
    if (thing.kind != kind) {
        expect(false, fmt::format("a {}", spellings(kind).at(static_cast<std::size_t>(kind))));
    }
    return thing;
}

void Reader::read(const Json& json, Subject& subject) const {
    std::vector<Thing> things;
    json.is_array() ? read_list(json, things) : read(json, things.emplace_back());
    expect(things.size() <= 2, "null for the world, an id, or a list of two");
    subject = things.empty() ? Subject() : things.size() == 1 ? Subject(things[0]) : Subject(things[0], things[1]);
}

void Reader::read(const Json& json, Value& value) const {
    if (is_wrapped_deal(json) || is_item(json) || (json.is_array() && !json.empty() && is_item(json.front()))) {
        Deal deal;
        read(json, deal);
        value = std::move(deal);
    } else if (json.is_array()) {
        Value::List list;
        read_list(json, list);
        value = Value(std::move(list));
    } else if (json.is_object()) {
        Thing thing;
        read(json, thing);
        value = thing;
    } else {
        value = json.is_string()    ? Value(json.get<std::string>())
                : json.is_number()  ? Value(json.get<double>())
                : json.is_boolean() ? Value(json.get<bool>())
                                    : Value();
    }
}

void Reader::read(const Json& json, Args& args) const {
    if (json.is_object()) {
        for (auto named = json.begin(); named != json.end(); ++named) {
            args.push_back({named.key()});
            member(json, named.key().c_str(), args.back().value);
        }
        return;
    }
    // A recording lists an item's as pairs, and an action's as names and values in turn.
    expect(json.is_array(), "an object");
    const bool is_in_turn = !json.empty() && json.front().is_string();
    for (std::size_t i = 0; i < json.size(); i += is_in_turn ? 2 : 1) {
        const Json& list = is_in_turn ? json : json[i];
        const std::size_t at = is_in_turn ? i : 0;
        expect(list.is_array() && (is_in_turn ? list.size() % 2 == 0 : list.size() == 2) && list[at].is_string(),
               "an object");
        args.push_back({list[at].get<std::string>()});
        (*this)(list[at + 1], args.back().value);
    }
}

void Reader::read(const Json& json, Deal& deal) const {
    if (is_item(json)) {
        read(json, deal.emplace_back());
    } else {
        read_list(is_wrapped_deal(json) ? json.front() : json, deal);
    }
}

void Reader::read(const Json& json, Overlay& overlay) const {
    expect_members(json, {"deal", "changes"});
    member(json, "deal", overlay.deal);
    member(json, "changes", overlay.changes);
}

void Reader::read(const Json& json, Overlay::Change& change) const {
    expect_members(json, {"subject", "field", "value"});
    expect(json.contains("value"), fmt::format("changes that each have a 'value'{}", how_to_give_none));
    member(json, "subject", change.subject);
    member(json, "field", change.field);
    member(json, "value", change.value);
}

void Reader::read(const Json& json, File& file) const {
    expect_members(json, {"path", "text", "hex"});
    expect(json.contains("path") && json.size() == 2, "files that each have a path, and either text or hex");
    std::string hex;
    member(json, "path", file.path);
    member(json, "text", file.bytes);
    member(json, "hex", hex);
    for (std::size_t i = 0; i < hex.size(); i += 2) {
        unsigned char byte = 0;
        expect(hex.size() % 2 == 0 && parse_all(std::string_view(hex).substr(i, 2), byte, 16),
               "files whose hex has two digits a byte");
        file.bytes.push_back(static_cast<char>(byte));
    }
}

void Reader::read(const Json& json, std::vector<Source>& layers) const {
    expect(json.is_array(), "a list");
    for (const Json& entry : json) {
        Source& layer = layers.emplace_back(entry.is_string() ? entry.get<std::string>() : "");
        if (!entry.is_string()) {
            expect_members(entry, {"name", "files"});
            member(entry, "name", layer.name);
            member(entry, "files", layer.files);
            expect(!layer.name.empty() && !layer.files.empty(), "names, paths, or objects with a name and some files");
        }
    }
}

} // namespace entente::api
