#include "base/hash.hpp"
#include "engine/archive.hpp"
#include "engine/saves.hpp"
#include "state/things.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

using archive::Json;

/// Cells that nobody has written are left out, so that an edited default or personality applies to them.
template <class Visit> void each_written_cell(const View& world, std::size_t column, Visit visit) {
    const state::Cells& cells = world.state.cells;
    const lang::Column& declared = world.rules.program.columns[column];
    const rules::FieldInfo& field = world.rules.fields[column];
    const auto marker = static_cast<std::size_t>(declared.marker);
    if (field.role == rules::FieldInfo::Role::trait) {
        for (const Faction faction : world.factions()) {
            if (const double value = cells.read(column, faction); value != state::inborn(world, column, faction)) {
                visit(faction, 0.0, value);
            }
        }
    } else if (declared.formula) {
        if (declared.marker >= 0 && cells.read(marker) > 0) {
            visit(0.0, 0.0, cells.read(column));
        }
    } else if (!field.is_marker) {
        cells.each(column, visit);
    }
}

/// Those that the host has set to their default. Loading marks the others by itself.
template <class Visit> void each_cell_set_to_its_default(const View& world, std::size_t column, Visit visit) {
    const lang::Column& declared = world.rules.program.columns[column];
    if (declared.marker >= 0 && !declared.formula) {
        world.state.cells.each(static_cast<std::size_t>(declared.marker),
                               [&](double first, double second, double /*yes*/) {
                                   if (state::same(world.state.cells.read(column, first, second), declared.initial)) {
                                       visit(first, second, declared.initial);
                                   }
                               });
    }
}

/// `[keys..., value]`. A key is a thing's index or an enum member's name.
Json cell_json(const View& world, const Cell& at, double value) {
    const lang::Column& declared = world.rules.program.columns[at.column];
    Json cell = Json::array();
    for (std::size_t i = 0; i < declared.keys.size(); ++i) {
        const std::size_t key = index_of(i == 0 ? at.first : at.second);
        cell.push_back(world.rules.kind_of(declared.keys[i]) ? Json(key)
                                                             : Json(world.rules.member(declared.keys[i], key)));
    }
    cell.push_back(archive::write(world.to_value(declared.type, value)));
    return cell;
}

/// An enum member goes by its name.
std::uint64_t cell_bits(const View& world, lang::Type type, double value) {
    const bool by_name = world.rules.program.info(type).form == lang::TypeInfo::Form::enumeration && !is_none(value);
    return by_name ? base::hash_of(world.rules.member(type, index_of(value))) : base::canonical_bits(value);
}

std::uint64_t hash_column(const View& world, std::size_t column) {
    const lang::Column& declared = world.rules.program.columns[column];
    const auto key_type = [&](std::size_t i) {
        return i < declared.keys.size() ? declared.keys[i] : lang::number_type;
    };
    // An enum's members may be in any order, so cells that they key are added up and not chained.
    const bool is_in_order = world.rules.fields[column].scope != Scope::other;
    std::uint64_t key = 0;
    const auto add = [&](double first, double second, double value) {
        const std::uint64_t place = base::stir(base::stir(is_in_order ? key : 0, cell_bits(world, key_type(0), first)),
                                               cell_bits(world, key_type(1), second));
        key = (is_in_order ? 0 : key) + base::stir(place, cell_bits(world, declared.type, value));
    };
    if (!declared.formula || !state::same(world.state.cells.read(column), declared.initial)) {
        each_written_cell(world, column, add);
    }
    each_cell_set_to_its_default(world, column, add);
    return key == 0 ? 0 : base::stir(key, base::hash_of(world.rules.fields[column].scope_name + " " + declared.name));
}

Json beliefs_json(const View& world) {
    auto beliefs = world.state.beliefs.listed();
    std::stable_sort(beliefs.begin(), beliefs.end(),
                     [](const auto& a, const auto& b) { return std::get<3>(a.first) < std::get<3>(b.first); });
    Json all = Json::object();
    for (const auto& [key, value] : beliefs) {
        const auto [column, first, second, observer] = key;
        all[world.rules.fields[column].scope_name][world.rules.program.columns[column].name].push_back(
            Json::array({index_of(observer), cell_json(world, {column, first, second}, *value)}));
    }
    return all;
}

Json opinions_json(const View& world) {
    Json all = Json::object();
    for (std::size_t holder = 0; holder < world.state.memories.size(); ++holder) {
        for (const state::Memory& memory : world.state.memories[holder]) {
            all[world.rules.member(world.rules.types.modifier, memory.modifier)].push_back(
                {holder, index_of(memory.other), memory.value, memory.since});
        }
    }
    return all;
}

/// Everything but the cells and what the host has yet to read.
Json records_json(const View& world) {
    const state::State& state = world.state;
    const rules::Rules& rules = world.rules;
    Json saved = archive::write(state.counters);
    saved.update({{"seed", archive::write_wide(state.seed)},
                  {"auto_confirm", state.auto_confirm},
                  {"wars", archive::write(state.wars)},
                  {"orders", archive::write(state.orders)},
                  {"instalments", archive::write(state.plans)},
                  {"prompts", archive::write(state.prompts)},
                  {"scenes", archive::write(state.waiting)},
                  {"due", archive::write(state.due)},
                  {"directives", archive::write(state.directives)},
                  {"histories", archive::write(state.histories)},
                  {"beliefs", beliefs_json(world)}});
    for (std::size_t kind = 0; kind < rules::kind_count; ++kind) {
        saved["things"][std::string(rules::kind_names[kind])] = archive::write(state.things[kind].entries());
    }
    Json& links = saved["links"] = Json::array();
    for (std::size_t region = 0; region < state.links.size(); ++region) {
        for (const double other : state.links[region]) {
            if (index_of(other) > region) {
                links.push_back({region, index_of(other)});
            }
        }
    }
    saved["opinions"] = opinions_json(world);
    saved["pinned_dice"] = saved["treaty_ends"] = Json::object();
    for (const auto& [die, face] : state.pinned_dice.all()) {
        // In a list, as the hash would not tell a bare 0 from no pin.
        saved["pinned_dice"][rules.program.dice[die].name] = Json::array({*face});
    }
    for (const auto& [key, ending] : state.endings.all()) {
        const auto [one, other, type] = key;
        saved["treaty_ends"][rules.treaties[type].type.name].push_back(
            {index_of(one), index_of(other), ending->at,
             ending->notice_by ? Json(index_of(ending->notice_by)) : Json()});
    }
    return saved;
}

/// 0 for what is empty or zero, so that a later release can add a member to a record and keep every hash.
std::uint64_t hash_records(const Json& json) {
    if (!json.is_structured()) {
        const bool blank = json.is_string() ? json.get_ref<const std::string&>().empty()
                                            : json.is_null() || json == 0 || json == false;
        return blank ? 0 : archive::checksum(json);
    }
    std::uint64_t hash = 0;
    if (json.is_array()) {
        for (const Json& element : json) {
            hash = base::stir(hash, element.is_structured() ? hash_records(element) : archive::checksum(element));
        }
        return hash;
    }
    // A reason's file and line tell where a ruleset lies on one machine, which is no part of the game.
    const bool is_reason = json.contains("because") && json.contains("decisive");
    for (const auto& [name, member] : json.get_ref<const Json::object_t&>()) {
        const std::uint64_t part = is_reason && (name == "file" || name == "line") ? 0 : hash_records(member);
        hash = part == 0 ? hash : base::stir(base::stir(hash, base::hash_of(name)), part);
    }
    return hash;
}

} // namespace

std::string save_game(const View& world) {
    Json saved = records_json(world);
    saved["events"] = archive::write(world.state.events);
    saved["removed_names"] = archive::write(world.state.removed_names);
    Json& fields = saved["fields"] = Json::object();
    std::set<std::size_t> found_by_name;
    for (const rules::NamedKnowledge& named : world.rules.knowledge) {
        found_by_name.insert(named.column);
    }
    for (std::size_t column = 0; column < world.rules.fields.size(); ++column) {
        Json cells = Json::array();
        const auto add = [&](double first, double second, double value) {
            cells.push_back(cell_json(world, {column, first, second}, value));
        };
        each_written_cell(world, column, add);
        each_cell_set_to_its_default(world, column, add);
        if (!cells.empty() && !found_by_name.contains(column)) {
            fields[world.rules.fields[column].scope_name][world.rules.program.columns[column].name] = std::move(cells);
        }
    }
    Json& upgrades = saved["upgrades"] = Json::array();
    for (const rules::Upgrade& upgrade : world.rules.upgrades) {
        upgrades.push_back(upgrade.name);
    }
    // A treaty's column holds the tick of signing, which means "in force" only for one that lasts.
    Json& one_time = saved["one_time_treaties"] = Json::array();
    for (const rules::TreatyRule& treaty : world.rules.treaties) {
        if (treaty.one_time()) {
            one_time.push_back(treaty.type.name);
        }
    }
    return fmt::format(R"({{"format":"entente-save","version":{},"ruleset":"{}","checksum":"{}","world":{}}})",
                       save_version, archive::hex(world.rules.fingerprint), archive::hex(archive::checksum(saved)),
                       archive::dump(saved));
}

std::uint64_t hash_game(const View& world) {
    // Each column is hashed alone and the results are added, so that their order does not count.
    std::uint64_t columns = 0;
    for (std::size_t column = 0; column < world.rules.fields.size(); ++column) {
        // `met_at` follows from commands that are hashed already, and the first recordings were made without it.
        columns += column == world.columns.met_at ? 0 : hash_column(world, column);
    }
    return base::stir(hash_records(records_json(world)), columns);
}

} // namespace entente::engine
