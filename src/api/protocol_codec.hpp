// The protocol's JSON for every type in the public API. Reading is strict, and throws a refusal that names the place.
#pragma once

#include "api/protocol_records.hpp"
#include "engine/archive.hpp"
#include "ruleset/rules.hpp"
#include "state/store.hpp"

namespace entente::api {

using archive::Json;
using state::or_refuse;
using state::Refusal;

/// A script's nil or undefined leaves its member out, and must not pass for a none that was meant.
constexpr std::string_view how_to_give_none = "; for none, give null, or in Lua entente.none";

Json thing_json(Thing thing);
/// Gives nothing if the JSON is not a thing as `thing_json` writes one.
std::optional<Thing> thing_in(const Json& json);
/// What `answer` takes to pick this option.
Value choice_of(const Option& option);

/// With a world and a language, each record that can be worded also gets its `text`.
class Writer {
public:
    Writer() = default;
    Writer(const World* world, std::string language)
        : world_(world), language_(world != nullptr ? std::move(language) : "") {}

    Json operator()(std::monostate) const;
    Json operator()(double number) const;
    Json operator()(Digits number) const;
    Json operator()(Hash hash) const;
    Json operator()(const Value& value) const;
    Json operator()(const Args& args) const;
    Json operator()(const Event& event) const;
    Json operator()(const Prompt& prompt) const;
    Json operator()(const Reason& reason) const;
    Json operator()(FactionId issuer, const Action& action) const;
    Json operator()(const Ware& ware) const;
    Json operator()(const Entity& entity) const;
    Json operator()(const Error& error) const;
    Json operator()(const Diagnostic& diagnostic) const;
    Json operator()(const Declaration& declaration) const;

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
        if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string> || std::is_same_v<T, Json>) {
            return x;
        } else if constexpr (archive::is_id<T>) {
            return thing_json(x);
        } else if constexpr (std::is_enum_v<T>) {
            return spellings(x).at(static_cast<std::size_t>(x));
        } else {
            return record(x);
        }
    }

private:
    template <class T> Json record(const T& x) const {
        Json object = Json::object();
        members([&](const char* name, const auto& field) { object[name] = (*this)(field); }, const_cast<T&>(x));
        return object;
    }
    /// With the `text` that `World::describe` gives for `parts`.
    template <class... Parts> Json worded(Json object, const Parts&... parts) const;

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
    void read(const Json& json, Thing& thing) const;
    void read(const Json& json, Subject& subject) const;
    void read(const Json& json, Value& value) const;
    void read(const Json& json, Args& args) const;
    void read(const Json& json, Deal& deal) const;
    void read(const Json& json, Overlay& overlay) const;
    void read(const Json& json, Overlay::Change& change) const;
    void read(const Json& json, File& file) const;
    void read(const Json& json, std::vector<Source>& layers) const;

    template <Kind K> void read(const Json& json, Id<K>& id) const { id = thing_of(json, K).as<K>(); }
    template <class T> void read(const Json& json, std::optional<T>& maybe) const { read(json, maybe.emplace()); }
    template <class T> void read(const Json& json, std::vector<T>& elements) const { read_list(json, elements); }
    template <class T> void read(const Json& json, T& x) const {
        if constexpr (std::is_same_v<T, std::uint64_t>) {
            x = wide(json);
        } else if constexpr (std::is_enum_v<T>) {
            x = static_cast<T>(one_of(json, spellings(x)));
        } else if constexpr (std::is_integral_v<T>) {
            x = static_cast<T>(whole(json, static_cast<double>(std::numeric_limits<T>::min()),
                                     static_cast<double>(std::numeric_limits<T>::max())));
        } else {
            std::vector<std::string> names{"text", "choice"}; // What a `Writer` adds can be sent back.
            members([&](const char* name, const auto&) { names.emplace_back(name); }, x);
            expect_members(json, names);
            members([&](const char* name, auto& field) { member(json, name, field); }, x);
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
    Thing thing_of(const Json& json, Kind kind) const;
    std::size_t one_of(const Json& json, std::span<const std::string_view> names) const;
    std::int64_t whole(const Json& json, double least, double most) const;
    std::uint64_t wide(const Json& json) const;

    const World* world_;
    std::string place_;
};

} // namespace entente::api
