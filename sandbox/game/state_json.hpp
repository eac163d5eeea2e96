// What every kind of game needs to save its own state. Entente's ids survive its save, so they are simply kept.
#pragma once

#include <entente/value.hpp>

#include <nlohmann/json.hpp>

namespace nlohmann {

template <entente::Kind K> struct adl_serializer<entente::Id<K>> {
    static void to_json(json& out, entente::Id<K> id) { out = {id.index, id.generation}; }
    static void from_json(const json& in, entente::Id<K>& id) {
        id = {in.at(0).get<std::uint32_t>(), in.at(1).get<std::uint32_t>()};
    }
};

} // namespace nlohmann
