// A ruleset's types and fields, whatever they are keyed by.
#pragma once

#include <entente/world.hpp>

namespace entente::lab {

/// All the things, entities or names of a type, as far as `viewer` knows of them.
Value::List values_of_type(const World& world, const std::vector<Declaration>& declarations, std::string_view type,
                           FactionId viewer = {});
std::vector<std::string> key_types_of(const Declaration& field);
/// Each of `lists` with each of `values` after it.
std::vector<Value::List> each_extended(const std::vector<Value::List>& lists, const Value::List& values);

/// `need(Rome, iron)` as a host says it: the field `need.iron` of Rome.
struct Cell {
    Cell(std::string name, const Value::List& keys);
    Subject subject() const;

    std::string field;
    Value::List things;
};

} // namespace entente::lab
