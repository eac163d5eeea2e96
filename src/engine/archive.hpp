// The JSON form of values and records. Each record's fields are listed once, for both writing and reading.
#pragma once

#include "state/state.hpp"

#include <nlohmann/json.hpp>

namespace entente::archive {

using Json = nlohmann::json;

/// Thrown for JSON of the wrong shape.
struct Malformed {
    std::string message;
};

/// Bounds nesting, since values are read by recursion.
Json parse(std::string_view text);
/// Without the library's own tag for the failure.
inline std::string cause_of(const Json::exception& failure) {
    const std::string message = failure.what();
    return message.substr(message.find("] ") + 2);
}
std::string dump(const Json& json);
/// Sixteen digits, as hashes are shown everywhere.
std::string hex(std::uint64_t hash);
/// A hash of what the JSON says, however it is spaced and its numbers are spelt.
std::uint64_t checksum(const Json& json);
/// Refuses a header that is not that of a `kind`, `save` or `recording`, or whose version is past `newest`.
void check_format(const Json& header, std::string_view kind, int newest);
std::string command_text(const Command& command);
Command read_command(Json object);

/// A thing is `{"faction": [index, generation]}`; a deal is `{"deal": [items]}`.
Json write(const Value& value);
void read(const Json& json, Value& value);
/// Keeps their order, as `[[name, value], ...]`.
Json write(const Args& args);
void read(const Json& json, Args& args);
/// Bytes that are not UTF-8 are replaced, as JSON cannot hold them.
Json write(const std::string& text);
/// None, and any other number that JSON cannot hold, is null.
Json write(double number);
void read(const Json& json, double& number);
Json write(const rules::LayerFile& file);
void read(const Json& json, rules::LayerFile& file);
/// As text, because JavaScript cannot hold all 64 bits in a number.
Json write_wide(std::uint64_t number);
std::uint64_t read_wide(const Json& json);

struct Wide {
    std::uint64_t& number;
};

// clang-format off
template <class F> void fields(F f, Item& x) { f("kind", x.kind); f("from", x.from); f("to", x.to); f("args", x.args); }
template <class F> void fields(F f, Reason& x) {
    f("key", x.key); f("value", x.value); f("decisive", x.decisive); f("args", x.args); f("file", x.file);
    f("line", x.line); f("because", x.because);
}
template <class F> void fields(F f, Event& x) {
    f("number", x.number); f("tick", x.tick); f("type", x.type); f("key", x.key); f("id", x.id); f("from", x.from);
    f("to", x.to); f("args", x.args); f("why", x.why); f("secret", x.secret); f("audience", x.audience);
    f("why_told", x.why_told);
}
template <class F> void fields(F f, Option& x) { f("key", x.key); f("value", x.value); f("dimmed", x.dimmed); }
template <class F> void fields(F f, Prompt& x) {
    f("id", x.id); f("key", x.key); f("from", x.from); f("to", x.to); f("args", x.args); f("options", x.options);
    f("default_option", x.default_option); f("deadline", x.deadline);
}
template <class F> void fields(F f, Order& x) {
    f("id", x.id); f("key", x.key); f("from", x.from); f("to", x.to); f("args", x.args);
}
template <class F> void fields(F f, War::Front& x) { f("attacker", x.attacker); f("defender", x.defender); }
template <class F> void fields(F f, War& x) {
    f("id", x.id); f("began", x.began); f("attackers", x.attackers); f("defenders", x.defenders); f("fronts", x.fronts);
}
template <class F> void fields(F f, state::Registry::Entry& x) {
    Wide key{x.key};
    f("name", x.name); f("key", key); f("generation", x.generation); f("alive", x.alive);
}
template <class F> void fields(F f, state::Motive& x) { f("faction", x.faction); f("why", x.why); }
template <class F> void fields(F f, state::PendingOrder& x) {
    f("order", x.order); f("motives", x.motives); f("awaited_by", x.awaited_by);
}
template <class F> void fields(F f, state::PaymentPlan& x) {
    f("from", x.from); f("to", x.to); f("good", x.good); f("amount", x.amount); f("remaining", x.remaining);
}
template <class F> void fields(F f, state::AskSite& x) { f("depth", x.depth); f("speech", x.speech); }
template <class F> void fields(F f, state::OpenPrompt& x) {
    f("prompt", x.prompt); f("conversation", x.conversation); f("site", x.site); f("is_request", x.is_request);
}
template <class F> void fields(F f, state::Answer& x) {
    f("site", x.site); f("by", x.by); f("option", x.option); f("why", x.why);
}
template <class F> void fields(F f, state::Frame& x) {
    Wide code_hash{x.code_hash};
    f("scene", x.scene); f("code_hash", code_hash); f("pause", x.pause); f("locals", x.locals);
}
template <class F> void fields(F f, state::Borrowed& x) { f("scope", x.scope); f("field", x.field); f("keys", x.keys); }
template <class F> void fields(F f, state::Conversation& x) {
    f("id", x.id); f("draws", x.draws); f("frames", x.frames); f("shared", x.shared); f("answers", x.answers);
    f("heard", x.heard); f("motives", x.motives); f("polls", x.polls); f("wakes_at", x.wakes_at);
    f("borrowed", x.borrowed); f("expecting", x.expecting); f("failed_orders", x.failed_orders);
}
template <class F> void fields(F f, state::QueuedScene& x) {
    f("scene", x.scene); f("arguments", x.arguments); f("heard", x.heard); f("motives", x.motives);
}
template <class F> void fields(F f, rules::Layer& x) { f("name", x.name); f("files", x.files); }
template <class F> void fields(F f, state::Directive& x) {
    f("id", x.id); f("from", x.from); f("sender", x.sender); f("task", x.task); f("priority", x.priority);
    f("place", x.place); f("centre", x.centre); f("x", x.x); f("y", x.y); f("range", x.range);
    f("by_distance", x.by_distance); f("quota", x.quota); f("arrives", x.arrives); f("expires", x.expires);
    f("delivered", x.delivered); f("forbids", x.forbids); f("abstainers", x.abstainers);
}
template <class F> void fields(F f, state::History::Sample& x) { f("tick", x.tick); f("value", x.value); }
template <class F> void fields(F f, state::History& x) {
    f("faction", x.faction); f("series", x.series); f("peak", x.peak); f("samples", x.samples);
}
template <class F> void fields(F f, state::RemovedName& x) {
    f("thing", x.thing); f("name", x.name); f("last_event", x.last_event);
}
template <class F> void fields(F f, state::Counters& x) {
    f("has_stepped", x.has_stepped); f("last_event", x.last_event); f("last_id", x.last_id);
    f("last_conversation", x.last_conversation);
}
// clang-format on

template <class T> constexpr bool is_id = std::is_convertible_v<T, Thing>;
template <class T> constexpr bool is_plain = std::is_arithmetic_v<T> || std::is_same_v<T, std::string>;

template <class T> Json write(const T& x) {
    if constexpr (is_plain<T>) {
        return x;
    } else if constexpr (std::is_same_v<T, Wide>) {
        return write_wide(x.number);
    } else if constexpr (is_id<T>) {
        return write(Value(x));
    } else if constexpr (requires { x.listed(); }) {
        Json list = Json::array();
        for (const auto& entry : x.all()) {
            list.push_back(write(*entry.second));
        }
        return list;
    } else if constexpr (requires { x.begin(); }) {
        Json list = Json::array();
        for (const auto& element : x) {
            list.push_back(write(element));
        }
        return list;
    } else {
        Json object = Json::object();
        fields([&](const char* name, const auto& field) { object[name] = write(field); }, const_cast<T&>(x));
        return object;
    }
}

/// A field that the JSON lacks keeps its default, so a later version can add fields freely.
template <class T> void read(const Json& json, T& x) {
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
        constexpr std::int64_t largest = std::int64_t{1} << 53U;
        // Godot's JSON writes 1 as 1.0.
        if (!json.is_number() || json > largest || json < (std::is_signed_v<T> ? -largest : 0) ||
            json != static_cast<T>(json.get<std::int64_t>())) {
            throw Malformed{"a whole number is missing or out of range"};
        }
        x = json.get<T>();
    } else if constexpr (is_plain<T>) {
        x = json.get<T>();
    } else if constexpr (std::is_same_v<T, Wide>) {
        x.number = read_wide(json);
    } else if constexpr (is_id<T>) {
        Value value;
        read(json, value);
        if constexpr (std::is_same_v<T, Thing>) {
            x = value.thing();
        } else {
            x = value.faction();
        }
    } else if constexpr (requires { x.begin(); }) {
        for (const Json& element : json.get_ref<const Json::array_t&>()) {
            read(element, x.emplace_back());
        }
    } else {
        const auto& object = json.get_ref<const Json::object_t&>();
        fields(
            [&](const char* name, auto& field) {
                if (const auto found = object.find(name); found != object.end()) {
                    read(found->second, field);
                }
            },
            x);
    }
}

} // namespace entente::archive
