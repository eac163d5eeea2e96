#include "base/hash.hpp"
#include "engine/archive.hpp"
#include "engine/saves.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

using archive::Json;

/// What a cell holds if nobody has written it. Leaving such cells out lets an edited default or personality apply.
double unwritten(const Game& game, std::size_t column, double first) {
    const double personality =
        game.rules.fields[column].trait ? game.state.cells.read(game.columns.personality, first) : none;
    if (!is_none(personality)) {
        const auto& traits = game.rules.personalities[index_of(personality)].traits;
        if (const auto found = traits.find(column); found != traits.end()) {
            return found->second;
        }
    }
    return game.rules.program.columns[column].initial;
}

template <class Visit> void each_written_cell(const Game& game, std::size_t column, Visit visit) {
    const state::Cells& cells = game.state.cells;
    const std::vector<Kind> kinds = rules::kinds_of(game.rules.fields[column].scope);
    const std::size_t count = kinds.empty() ? 1 : game.state.registry(kinds[0]).entries().size();
    for (std::size_t index = 0; index < count; ++index) {
        const auto first = static_cast<double>(index);
        const double initial = unwritten(game, column, first);
        if (kinds.size() < 2) {
            if (const double value = cells.read(column, first); !state::same(value, initial)) {
                visit(first, 0.0, value);
            }
            continue;
        }
        cells.row(column, first).each(initial, [&](double other, double value) { visit(first, other, value); });
    }
}

/// `[keys..., value]`, with a thing as its index and an enum member as its name.
Json cell_json(Game& game, std::size_t column, double first, double second, double value) {
    const lang::Column& declared = game.rules.program.columns[column];
    Json cell = Json::array();
    for (std::size_t i = 0; i < declared.keys.size(); ++i) {
        cell.push_back(index_of(i == 0 ? first : second));
    }
    cell.push_back(archive::write(game.to_value(declared.type, value)));
    return cell;
}

std::string scope_of(const Game& game, std::size_t column) {
    return std::string(rules::scope_names.at(static_cast<std::size_t>(game.rules.fields[column].scope)));
}

Json opinions_json(const Game& game) {
    Json all = Json::object();
    for (std::size_t holder = 0; holder < game.state.memories.size(); ++holder) {
        for (const state::Memory& memory : game.state.memories[holder]) {
            all[game.rules.member(game.rules.types.modifier, memory.modifier)].push_back(
                {holder, index_of(memory.other), memory.value, memory.since});
        }
    }
    return all;
}

/// Everything but the cells and what the host has yet to read.
Json records_json(Game& game) {
    const state::State& state = game.state;
    const rules::Rules& rules = game.rules;
    Json world = archive::write(state);
    for (std::size_t kind = 0; kind < rules::kind_count; ++kind) {
        world["things"][std::string(rules::kind_names[kind])] = archive::write(state.things[kind].entries());
    }
    Json& links = world["links"] = Json::array();
    for (std::size_t region = 0; region < state.links.size(); ++region) {
        for (const double other : state.links[region]) {
            if (index_of(other) > region) {
                links.push_back({region, index_of(other)});
            }
        }
    }
    world["opinions"] = opinions_json(game);
    world["beliefs"] = world["pinned_dice"] = world["treaty_ends"] = Json::object();
    for (const auto& [key, value] : state.beliefs) {
        const auto [column, observer, first, second] = key;
        world["beliefs"][scope_of(game, column)][rules.program.columns[column].name].push_back(
            Json::array({index_of(observer), cell_json(game, column, first, second, value)}));
    }
    for (const auto& [die, face] : state.pinned_dice) {
        // In a list, as the hash would not tell a bare 0 from no pin.
        world["pinned_dice"][rules.program.dice[die].name] = Json::array({face});
    }
    for (const auto& [key, ending] : state.endings) {
        const auto [one, other, type] = key;
        world["treaty_ends"][rules.treaties[type].type.name].push_back(
            {index_of(one), index_of(other), ending.at,
             is_none(ending.notice_by) ? Json() : Json(index_of(ending.notice_by))});
    }
    Json& scenes = world["scenes"] = Json::array();
    for (const auto& entry : state.waiting) {
        scenes.push_back(archive::write(entry.second));
    }
    return world;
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

std::string save_game(Game& game) {
    Json world = records_json(game);
    world["events"] = archive::write(game.state.events);
    world["removed_names"] = archive::write(game.state.removed_names);
    Json& fields = world["fields"] = Json::object();
    for (std::size_t column = 0; column < game.rules.fields.size(); ++column) {
        const auto names_it = [&](const rules::NamedKnowledge& named) { return named.column == column; };
        if (std::any_of(game.rules.knowledge.begin(), game.rules.knowledge.end(), names_it)) {
            continue; // Loading finds the knowledge by its name.
        }
        Json cells = Json::array();
        each_written_cell(game, column, [&](double first, double second, double value) {
            cells.push_back(cell_json(game, column, first, second, value));
        });
        if (!cells.empty()) {
            fields[scope_of(game, column)][game.rules.program.columns[column].name] = std::move(cells);
        }
    }
    // A treaty's column holds the tick of signing, which means "in force" only for one that lasts.
    Json& one_time = world["one_time_treaties"] = Json::array();
    for (const rules::TreatyRule& treaty : game.rules.treaties) {
        if (treaty.one_time()) {
            one_time.push_back(treaty.type.name);
        }
    }
    return fmt::format(R"({{"format":"entente-save","version":{},"ruleset":"{}","checksum":"{}","world":{}}})",
                       save_version, archive::hex(game.rules.fingerprint), archive::hex(archive::checksum(world)),
                       archive::dump(world));
}

std::uint64_t hash_game(Game& game) {
    // Each column is hashed alone and the results are added, so that their order does not count.
    std::uint64_t columns = 0;
    for (std::size_t column = 0; column < game.rules.fields.size(); ++column) {
        const lang::Column& declared = game.rules.program.columns[column];
        const bool by_name = game.rules.program.info(declared.type).form == lang::TypeInfo::Form::enumeration;
        std::uint64_t key = 0;
        each_written_cell(game, column, [&](double first, double second, double value) {
            key = base::stir(base::stir(key, base::canonical_bits(first)), base::canonical_bits(second));
            key = base::stir(key, by_name && !is_none(value)
                                      ? base::hash_of(game.rules.member(declared.type, index_of(value)))
                                      : base::canonical_bits(value));
        });
        columns += key == 0 ? 0 : base::stir(key, base::hash_of(scope_of(game, column) + " " + declared.name));
    }
    return base::stir(hash_records(records_json(game)), columns);
}

} // namespace entente::engine
