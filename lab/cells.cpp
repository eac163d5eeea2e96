#include "cells.hpp"

#include <algorithm>
#include <array>

namespace entente::lab {

Value::List values_of_type(const World& world, const std::vector<Declaration>& declarations, std::string_view type,
                           FactionId viewer) {
    if (type == "bool") {
        return {false, true};
    }
    Value::List values;
    constexpr std::array<std::string_view, 5> kinds{"faction", "region", "holding", "unit", "knowledge"};
    if (const auto kind = std::find(kinds.begin(), kinds.end(), type); kind != kinds.end()) {
        for (const Thing thing : world.things(static_cast<Kind>(kind - kinds.begin()))) {
            const Result<Value> owner = world.get(thing, "owner");
            const FactionId keeper = owner ? owner->faction() : thing.as<Kind::faction>();
            if (!viewer || !keeper || keeper == viewer || world.has_met(viewer, keeper)) {
                values.emplace_back(thing);
            }
        }
    } else if (const Result<std::vector<Entity>> entities = world.entities(type, viewer)) {
        for (const Entity& entity : *entities) {
            values.emplace_back(entity.id);
        }
    }
    for (const Declaration& declared : declarations) {
        if (declared.kind == "enum" && declared.name == type) {
            for (const Arg& member : declared.parameters) {
                values.emplace_back(member.name);
            }
        } else if (declared.kind == type && type != "knowledge") {
            values.emplace_back(declared.name);
        }
    }
    return values;
}

std::vector<std::string> key_types_of(const Declaration& field) {
    switch (field.scope) {
    case Scope::world: return {};
    case Scope::faction: return {"faction"};
    case Scope::region: return {"region"};
    case Scope::holding: return {"holding"};
    case Scope::unit: return {"unit"};
    case Scope::knowledge: return {"knowledge"};
    case Scope::pair: return {"faction", "faction"};
    case Scope::faction_in_region: return {"faction", "region"};
    case Scope::faction_with_knowledge: return {"faction", "knowledge"};
    case Scope::other: break;
    }
    std::vector<std::string> types;
    for (const Arg& parameter : field.parameters) {
        if (parameter.value.is<std::string>()) { // The rest are bounds.
            types.push_back(parameter.value.name());
        }
    }
    return types;
}

std::vector<Value::List> each_extended(const std::vector<Value::List>& lists, const Value::List& values) {
    std::vector<Value::List> longer;
    for (const Value::List& list : lists) {
        for (const Value& value : values) {
            longer.emplace_back(list).push_back(value);
        }
    }
    return longer;
}

Cell::Cell(std::string name, const Value::List& keys) : field(std::move(name)) {
    for (const Value& key : keys) {
        if (key.is<std::string>()) {
            field += "." + key.name();
        } else {
            things.push_back(key);
        }
    }
}

Subject Cell::subject() const {
    if (things.empty()) {
        return {};
    }
    return things.size() == 1 ? Subject(things[0].thing()) : Subject(things[0].thing(), things[1].thing());
}

} // namespace entente::lab
