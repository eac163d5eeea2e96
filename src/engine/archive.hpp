// The JSON form of values and records. Each record's fields are listed once, for both writing and reading.
#pragma once

#include "engine/json.hpp"
#include "state/state.hpp"

namespace entente::archive {

/// Sixteen digits, as hashes are shown everywhere.
std::string hex(std::uint64_t hash);
/// A hash of what the JSON says, however it is spaced and its numbers are spelt.
std::uint64_t checksum(Node json);
/// Refuses a header that is not that of a `kind`, `save` or `recording`, or whose version is past `newest`.
std::int64_t checked_version(Node header, std::string_view kind, int newest);
std::string command_text(const Command& command);
Command read_command(Node object);

/// It is written as text, because JavaScript cannot hold all 64 bits in a number.
struct Wide {
    std::uint64_t& number;
};

/// A thing is `{"faction": [index, generation]}`; a deal is `{"deal": [items]}`.
void write(Tape& out, const Value& value);
void read(Node json, Value& value);
/// Keeps their order, as `[[name, value], ...]`.
void write(Tape& out, const Args& args);
void read(Node json, Args& args);
/// Bytes that are not UTF-8 are replaced, as JSON cannot hold them.
void write(Tape& out, const std::string& text);
/// None, and any other number that JSON cannot hold, is null.
void write(Tape& out, double number);
void read(Node json, double& number);
void write(Tape& out, const rules::LayerFile& file);
void read(Node json, rules::LayerFile& file);
void write(Tape& out, const Wide& wide);
void read(Node json, Wide& wide);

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
    f("alive", x.alive); f("generation", x.generation); f("key", key); f("name", x.name);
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
    f("last_conversation", x.last_conversation); f("interruptions", x.interruptions);
}
// clang-format on

template <class T> constexpr bool is_id = std::is_convertible_v<T, Thing>;

template <class T> void write(Tape& out, const T& x);

template <class T> void write_member(Tape& out, std::string_view name, const T& x) {
    out.add_string(name);
    write(out, x);
}

template <class... Parts> void write_list(Tape& out, const Parts&... parts) {
    out.add_list([&] { (write(out, parts), ...); });
}

/// Into the object that is being written.
template <class T> void write_fields(Tape& out, const T& x) {
    fields([&](const char* name, const auto& field) { write_member(out, name, field); }, const_cast<T&>(x));
}

template <class T> void write(Tape& out, const T& x) {
    if constexpr (std::is_same_v<T, bool>) {
        out.add_boolean(x);
    } else if constexpr (std::is_integral_v<T>) {
        out.add_whole(static_cast<double>(x));
    } else if constexpr (is_id<T>) {
        write(out, Value(x));
    } else if constexpr (requires { x.listed(); }) {
        out.add_list([&] {
            for (const auto& entry : x.all()) {
                write(out, *entry.second);
            }
        });
    } else if constexpr (requires { x.begin(); }) {
        out.add_list([&] {
            for (const auto& element : x) {
                write(out, element);
            }
        });
    } else {
        out.add_object([&] { write_fields(out, x); });
    }
}

/// A field that the JSON lacks keeps its default, so a later version can add fields freely.
template <class T> void read(Node json, T& x) {
    if constexpr (std::is_same_v<T, bool>) {
        x = json.boolean();
    } else if constexpr (std::is_integral_v<T>) {
        const double largest = std::min(static_cast<double>(std::numeric_limits<T>::max()), 0x1p53);
        // Godot's JSON writes 1 as 1.0.
        const double number = json.is_number() ? json.number() : lang::none;
        if (number != std::trunc(number) || number > largest || number < (std::is_signed_v<T> ? -largest : 0)) {
            throw Malformed{"a whole number is missing or out of range"};
        }
        x = static_cast<T>(number);
    } else if constexpr (std::is_same_v<T, std::string>) {
        x = json.string();
    } else if constexpr (is_id<T>) {
        Value value;
        read(json, value);
        if constexpr (std::is_same_v<T, Thing>) {
            x = value.thing();
        } else {
            x = value.faction();
        }
    } else if constexpr (requires { x.begin(); }) {
        for (const Node element : json) {
            read(element, x.emplace_back());
        }
    } else {
        fields(
            [&](const char* name, auto& field) {
                if (const std::optional<Node> found = json.find(name)) {
                    read(*found, field);
                }
            },
            x);
    }
}

template <class T> T read_as(Node json) {
    T value{};
    read(json, value);
    return value;
}

template <class T> T member_or_default(Node object, std::string_view name) {
    const std::optional<Node> found = object.find(name);
    return found ? read_as<T>(*found) : T{};
}

} // namespace entente::archive
