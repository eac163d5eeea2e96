// Compares saves, since they hold every value by name. docs/saves.md describes their layout.
#include "report/differences.hpp"

#include "cells.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace entente::lab {
namespace {

using Saved = nlohmann::json;

const std::map<std::string, Kind> kinds_by_name{{"faction", Kind::faction},
                                                {"region", Kind::region},
                                                {"holding", Kind::holding},
                                                {"unit", Kind::unit},
                                                {"knowledge", Kind::knowledge}};

/// The types of a scope's keys: `pair`, `unit`, `faction in region` or `faction with topic`.
std::vector<std::string> keys_of_scope(const std::string& scope) {
    if (scope == "world" || scope == "pair") {
        return std::vector<std::string>(scope == "pair" ? 2 : 0, "faction");
    }
    const std::size_t space = scope.find(' ');
    return space == std::string::npos ? std::vector{scope}
                                      : std::vector{scope.substr(0, space), scope.substr(scope.rfind(' ') + 1)};
}

const Saved& part_of(const Saved& object, const std::string& name) {
    static const Saved absent;
    return object.contains(name) ? object.at(name) : absent;
}

std::set<std::string> names_in(const Saved& one, const Saved& other) {
    std::set<std::string> names;
    for (const Saved* object : {&one, &other}) {
        for (const auto& member : object->items()) {
            names.insert(member.key());
        }
    }
    return names;
}

/// One of the two worlds.
class Side {
public:
    explicit Side(const World& world) : world_(world), saved_(std::move(Saved::parse(world.save()).at("world"))) {}

    const Saved& operator[](const std::string& part) const { return part_of(saved_, part); }
    const Saved& whole() const { return saved_; }

    /// Null if this world has none there.
    Thing thing(const std::string& type, std::uint32_t index) const {
        const auto kind = kinds_by_name.find(type);
        if (kind == kinds_by_name.end()) {
            const Result<std::vector<Entity>> entities = world_.entities(type);
            for (const Entity& entity : entities ? *entities : std::vector<Entity>()) {
                if (entity.id.index == index) {
                    return entity.id;
                }
            }
            return {};
        }
        const Saved& entries = saved_.at("things").at(type);
        return index < entries.size() ? Thing(kind->second, index, entries[index].at("generation")) : Thing();
    }

    /// A key is a thing's index, or an enum member's name.
    std::string name(const std::string& type, const Saved& key) const {
        if (key.is_string()) {
            return key;
        }
        const std::string given = kinds_by_name.contains(type) ? world_.name(thing(type, key)) : "";
        return given.empty() ? fmt::format("{} {}", type, key.dump()) : given;
    }

    std::string text(const Saved& value) const {
        if (value.is_object() && value.size() == 1 && kinds_by_name.contains(value.begin().key())) {
            return name(value.begin().key(), value.front().at(0));
        }
        if (value.is_number_float()) {
            return fmt::format("{}", value.get<double>());
        }
        constexpr std::size_t longest = 100;
        const std::string json = value.is_null() ? "none" : value.dump(-1, ' ', /*ensure_ascii=*/!value.is_string());
        return json.size() > longest && !value.is_string() ? json.substr(0, longest) + "..." : json;
    }

    /// A save leaves out a cell that holds its default.
    std::string unsaved(const std::string& field, const std::vector<std::string>& kinds, const Saved& at) const {
        Value::List keys;
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            keys.push_back(at[i].is_string() ? Value(at[i].get<std::string>()) : Value(thing(kinds[i], at[i])));
        }
        const Cell cell(field, keys);
        const Result<Value> value = world_.get(cell.subject(), cell.field);
        return !value                     ? "absent"
               : value->is<double>()      ? text(value->number())
               : value->is<bool>()        ? text(value->boolean())
               : value->is<std::string>() ? text(value->name())
               : value->is<Thing>()       ? world_.name(value->thing())
                                          : "none";
    }

private:
    const World& world_;
    Saved saved_;
};

class Comparison {
public:
    Comparison(const World& one, const World& other) : one_(one), other_(other) {}

    std::vector<Difference> run() {
        std::set<std::string> parts = names_in(one_.whole(), other_.whole());
        for (const char* part : {"seed", "auto_confirm", "things", "links"}) {
            records(part, one_[part], other_[part]);
            parts.erase(part);
        }
        for (const std::string& scope : names_in(one_["fields"], other_["fields"])) {
            fields(scope, part_of(one_["fields"], scope), part_of(other_["fields"], scope));
        }
        for (const std::string& modifier : names_in(one_["opinions"], other_["opinions"])) {
            opinions(modifier);
        }
        // Events, and what only serves to read a save, are no part of the hash.
        for (const char* part : {"fields", "opinions", "events", "removed_names", "one_time_treaties"}) {
            parts.erase(part);
        }
        for (const std::string& part : parts) {
            records(part, one_[part], other_[part]);
        }
        return std::move(found_);
    }

private:
    using Rows = std::map<Saved, std::pair<const Saved*, const Saved*>>;

    /// Pairs up the rows that begin with the same `keys` numbers.
    static Rows match(const Saved& one, const Saved& other, std::size_t keys) {
        const auto key_of = [&](const Saved& row) {
            return Saved::array_t(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(keys));
        };
        Rows rows;
        for (const Saved& row : one) {
            rows[key_of(row)].first = &row;
        }
        for (const Saved& row : other) {
            rows[key_of(row)].second = &row;
        }
        return rows;
    }

    void note(std::string what, std::string one, std::string other) {
        if (one != other) {
            found_.push_back({std::move(what), std::move(one), std::move(other)});
        }
    }

    void fields(const std::string& scope, const Saved& one, const Saved& other) {
        const std::vector<std::string> kinds = keys_of_scope(scope);
        for (const std::string& field : names_in(one, other)) {
            for (const auto& [at, cells] : match(part_of(one, field), part_of(other, field), kinds.size())) {
                const Side& namer = cells.first != nullptr ? one_ : other_;
                std::string what = field;
                for (std::size_t i = 0; i < kinds.size(); ++i) {
                    what += (i == 0 ? " of " : scope == "pair" ? " toward " : " and ") + namer.name(kinds[i], at[i]);
                }
                note(what, cells.first != nullptr ? one_.text(cells.first->back()) : one_.unsaved(field, kinds, at),
                     cells.second != nullptr ? other_.text(cells.second->back()) : other_.unsaved(field, kinds, at));
            }
        }
    }

    void opinions(const std::string& modifier) {
        const auto text = [&](const Saved* row) {
            return row == nullptr ? "none" : fmt::format("{} since tick {}", one_.text(row->at(2)), row->at(3).dump());
        };
        for (const auto& [at, rows] :
             match(part_of(one_["opinions"], modifier), part_of(other_["opinions"], modifier), 2)) {
            const Side& namer = rows.first != nullptr ? one_ : other_;
            note(
                fmt::format("{} of {} toward {}", modifier, namer.name("faction", at[0]), namer.name("faction", at[1])),
                text(rows.first), text(rows.second));
        }
    }

    void records(const std::string& path, const Saved& one, const Saved& other) {
        if (one == other) {
            return;
        }
        if (one.is_array() && other.is_array()) {
            const Saved absent;
            for (std::size_t i = 0; i < std::max(one.size(), other.size()); ++i) {
                records(fmt::format("{}[{}]", path, i), i < one.size() ? one[i] : absent,
                        i < other.size() ? other[i] : absent);
            }
        } else if (one.is_object() && other.is_object() && (one.size() > 1 || !one.contains("faction"))) {
            for (const std::string& name : names_in(one, other)) {
                if (!one.contains("because") || (name != "file" && name != "line")) {
                    records(fmt::format("{}.{}", path, name), part_of(one, name), part_of(other, name));
                }
            }
        } else {
            found_.push_back({path, one_.text(one), other_.text(other)});
        }
    }

    Side one_;
    Side other_;
    std::vector<Difference> found_;
};

} // namespace

std::vector<Difference> differences(const World& one, const World& other) {
    return Comparison(one, other).run();
}

} // namespace entente::lab
