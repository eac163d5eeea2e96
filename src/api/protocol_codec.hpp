// The protocol's JSON for every type in the public API. Reading is strict, and throws a refusal that names the place.
#pragma once

#include "engine/archive.hpp"
#include "ruleset/rules.hpp"
#include "state/lens.hpp"

#include <entente/entente.hpp>

namespace entente::api {

using archive::Json;
using state::or_refuse;
using state::Refusal;

// Records that saves hold too keep the same fields here.
using archive::fields;
using archive::Wide;
// clang-format off
template <class F> void fields(F f, Verdict& x) { f("value", x.value); f("why", x.why); }
template <class F> void fields(F f, Appraisal& x) { f("accepted", x.accepted); f("verdict", x.verdict); }
template <class F> void fields(F f, Overlay& x) { f("deal", x.deal); f("changes", x.changes); }
template <class F> void fields(F f, Overlay::Change& x) {
    f("subject", x.subject); f("field", x.field); f("value", x.value);
}
template <class F> void fields(F f, FactionDef& x) {
    Wide key{x.key};
    f("name", x.name); f("personality", x.personality); f("controller", x.controller); f("dormant", x.dormant);
    f("key", key);
}
template <class F> void fields(F f, Treaty& x) {
    f("name", x.name); f("from", x.from); f("to", x.to); f("signed_at", x.signed_at); f("ends_at", x.ends_at);
    f("notice_by", x.notice_by);
}
template <class F> void fields(F f, Deliberation& x) {
    f("tick", x.tick); f("decider", x.decider); f("scene", x.scene); f("rule", x.rule); f("candidate", x.candidate);
    f("arguments", x.arguments); f("verdict", x.verdict); f("threshold", x.threshold); f("chosen", x.chosen);
}
template <class F> void fields(F f, StepCount& x) {
    f("rule", x.rule); f("step", x.step); f("file", x.file); f("line", x.line); f("times", x.times);
}
template <class F> void fields(F f, TreatyType& x) {
    f("name", x.name); f("type", x.type); f("display_name", x.display_name); f("description", x.description);
    f("matching", x.matching); f("duration", x.duration); f("prerequisites", x.prerequisites); f("bonuses", x.bonuses);
    f("grants", x.grants);
}
// clang-format on

Json thing_json(Thing thing);
/// Gives nothing if the JSON is not a thing as `thing_json` writes one.
std::optional<Thing> thing_in(const Json& json);
/// What `answer` takes to pick this option.
Value choice_of(const Option& option);

/// With a world and a language, each event, prompt, option and reason also gets its `text`.
class Writer {
public:
    Writer() = default;
    Writer(const World& world, std::string language) : world_(&world), language_(std::move(language)) {}

    Json operator()(std::monostate) const;
    Json operator()(double number) const;
    Json operator()(const Wide& wide) const;
    Json operator()(Controller controller) const;
    Json operator()(const Value& value) const;
    Json operator()(const Args& args) const;
    Json operator()(const Event& event) const;
    Json operator()(const Prompt& prompt) const;
    Json operator()(const Reason& reason) const;
    Json operator()(const Command& command) const;
    Json operator()(const Diagnostic& diagnostic) const;
    Json operator()(const Declaration& declaration) const;
    Json operator()(const Error& error) const;

    template <class T> Json operator()(const Result<T>& result) const {
        if (!result) {
            throw Refusal{result.error()};
        }
        return (*this)(*result);
    }
    template <class T> Json operator()(const std::optional<T>& maybe) const { return maybe ? (*this)(*maybe) : Json(); }
    template <class T> Json operator()(const std::vector<T>& elements) const {
        Json list = Json::array();
        for (const T& element : elements) {
            list.push_back((*this)(element));
        }
        return list;
    }
    template <class T> Json operator()(const T& x) const {
        if constexpr (archive::is_plain<T> || std::is_same_v<T, Json>) {
            return x;
        } else if constexpr (archive::is_id<T>) {
            return thing_json(x);
        } else {
            return record(x);
        }
    }

private:
    template <class T> Json record(const T& x) const {
        Json object = Json::object();
        fields([&](const char* name, const auto& field) { object[name] = (*this)(field); }, const_cast<T&>(x));
        return object;
    }
    template <class T> Json worded(const T& x) const;

    const World* world_ = nullptr;
    std::string language_;
};

/// Reads one named part of a request. Null reads as absent, and leaves the default.
class Reader {
public:
    /// The world finds things that are given by name; without one, they are refused.
    Reader(const World* world, std::string place) : world_(world), place_(std::move(place)) {}

    template <class T> void operator()(const Json& json, T& x) const {
        if (!json.is_null()) {
            read(json, x);
        }
    }

private:
    void read(const Json& json, bool& flag) const;
    void read(const Json& json, double& number) const;
    void read(const Json& json, std::string& text) const;
    void read(const Json& json, Kind& kind) const;
    void read(const Json& json, Thing& thing) const;
    void read(const Json& json, FactionId& faction) const;
    void read(const Json& json, Subject& subject) const;
    void read(const Json& json, Value& value) const;
    void read(const Json& json, Args& args) const;
    void read(const Json& json, Deal& deal) const;
    void read(const Json& json, File& file) const;
    void read(const Json& json, std::vector<Source>& layers) const;

    template <class T> void read(const Json& json, std::optional<T>& maybe) const { read(json, maybe.emplace()); }
    template <class T> void read(const Json& json, std::vector<T>& elements) const { read_list(json, elements); }
    template <class T> void read(const Json& json, T& x) const {
        if constexpr (std::is_same_v<T, std::uint64_t>) {
            x = wide(json);
        } else if constexpr (std::is_integral_v<T>) {
            x = static_cast<T>(whole(json, static_cast<double>(std::numeric_limits<T>::min()),
                                     static_cast<double>(std::numeric_limits<T>::max())));
        } else {
            std::vector<std::string> names{"text", "choice"}; // What a `Writer` adds can be sent back.
            fields([&](const char* name, const auto&) { names.emplace_back(name); }, x);
            expect_members(json, names);
            fields([&](const char* name, auto& field) { member(json, name, field); }, x);
        }
    }

    template <class T> void read_list(const Json& json, std::vector<T>& elements) const {
        expect(json.is_array(), "a list");
        for (const Json& element : json) {
            (*this)(element, elements.emplace_back());
        }
    }
    template <class T> void member(const Json& object, const char* name, T& field) const {
        if (const auto found = object.find(name); found != object.end()) {
            Reader(world_, place_ + "." + name)(*found, field);
        }
    }

    void expect(bool holds, std::string_view what) const;
    void expect_members(const Json& json, const std::vector<std::string>& names) const;
    std::size_t one_of(const Json& json, std::span<const std::string_view> names) const;
    std::int64_t whole(const Json& json, double least, double most) const;
    std::uint64_t wide(const Json& json) const;

    const World* world_;
    std::string place_;
};

} // namespace entente::api
