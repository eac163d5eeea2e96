// Between the structs of entente.h and the C++ types.
#pragma once

#include "api/protocol_codec.hpp"

#include <entente/entente.h>

#include <deque>
#include <memory>

namespace entente::api {

/// Owns all that one result points to.
class Arena {
public:
    const char* text(std::string kept) { return texts_.emplace_back(std::move(kept)).c_str(); }
    template <class T> T* array(std::size_t count) {
        const auto block = std::make_shared<std::vector<T>>(count);
        arrays_.push_back(block);
        return block->data();
    }

    entente_value value(const Json& json) { return value(json, false); }
    entente_value args(const Args& named) { return value(Writer()(named), true); }
    void clear();
    /// Forgets all that it held, and holds this value.
    const entente_value* hold(const Json& json);

private:
    entente_value value(const Json& json, bool is_record);

    std::deque<std::string> texts_;
    std::vector<std::shared_ptr<void>> arrays_;
};

// Each of these refuses what no sound host would pass: a null pointer, or a number that is not of its enum.

template <class T> T& pointee(T* pointer, const char* name) {
    if (pointer == nullptr) {
        throw Refusal{{"bad_argument", std::string("'") + name + "' must not be NULL"}};
    }
    return *pointer;
}

template <class T> std::span<T> elements(T* first, std::size_t count, const char* name) {
    return count == 0 ? std::span<T>() : std::span<T>(&pointee(first, name), count);
}

template <class Enum> Enum enum_from(std::uint32_t number, Enum last, const char* name) {
    if (number > static_cast<std::uint32_t>(last)) {
        throw Refusal{{"bad_argument", std::to_string(number) + " is not a " + name}};
    }
    return static_cast<Enum>(number);
}

template <class Enum> Enum enum_from(std::uint32_t number, const char* name) {
    return enum_from(number, static_cast<Enum>(spellings(Enum()).size() - 1), name);
}

const char* text_from(const char* text);
entente_id id_from(Thing thing);
Thing thing_from(entente_id id);
Subject subject_from(const entente_subject& subject);
Json json_from(const entente_value& value, int depth = 0);
Value value_from(const entente_value& value);
Value::List list_from(const entente_value* values, std::size_t count);

template <Kind K = Kind::faction> Id<K> typed_id(entente_id id) {
    const Thing thing = thing_from(id);
    if (thing && thing.kind != K) {
        throw Refusal{{"wrong_type", "expected the id of a " + std::string(spellings(K)[static_cast<std::size_t>(K)])}};
    }
    return thing.as<K>();
}

} // namespace entente::api
