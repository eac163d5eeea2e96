#include "base/hash.hpp"
#include "engine/archive.hpp"
#include "engine/saves.hpp"
#include "state/things.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

using archive::Node;
using archive::Tape;
using archive::write_member;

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
void write_cell(const View& world, Tape& out, const Cell& at, double value) {
    const lang::Column& declared = world.rules.program.columns[at.column];
    out.add_list([&] {
        for (std::size_t i = 0; i < declared.keys.size(); ++i) {
            const double key = i == 0 ? at.first : at.second;
            world.rules.kind_of(declared.keys[i])
                ? out.add_whole(key)
                : archive::write(out, world.rules.member(declared.keys[i], index_of(key)));
        }
        archive::write(out, world.to_value(declared.type, value));
    });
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

template <class Row> using Groups = std::map<std::string, std::vector<Row>>;

/// `{name: [rows]}`.
template <class Row, class Write> void write_groups(Tape& out, const Groups<Row>& groups, Write write_row) {
    out.add_object([&] {
        for (const auto& group : groups) {
            archive::write(out, group.first);
            out.add_list([&] { std::for_each(group.second.begin(), group.second.end(), write_row); });
        }
    });
}

/// Cells, as `{scope: {name: [entries]}}`. One that is only believed is `[observer, cell]`.
class CellWriter {
public:
    struct Entry {
        Cell cell;
        double value = 0;
        double observer = none;
    };

    explicit CellWriter(const View& world) : world_(world) {}

    std::vector<Entry>& entries_of(std::size_t column) {
        return by_scope_[world_.rules.fields[column].scope_name][world_.rules.program.columns[column].name];
    }

    void write(Tape& out, std::string_view name) const {
        const auto write_entry = [&](const Entry& entry) {
            if (is_none(entry.observer)) {
                write_cell(world_, out, entry.cell, entry.value);
                return;
            }
            out.add_list([&] {
                out.add_whole(entry.observer);
                write_cell(world_, out, entry.cell, entry.value);
            });
        };
        out.add_string(name);
        out.add_object([&] {
            for (const auto& [scope, columns] : by_scope_) {
                archive::write(out, scope);
                write_groups(out, columns, write_entry);
            }
        });
    }

private:
    const View& world_;
    std::map<std::string, Groups<Entry>> by_scope_;
};

void write_cells(const View& world, Tape& out) {
    std::set<std::size_t> found_by_name;
    for (const rules::NamedKnowledge& named : world.rules.knowledge) {
        found_by_name.insert(named.column);
    }
    CellWriter cells(world);
    for (std::size_t column = 0; column < world.rules.fields.size(); ++column) {
        std::vector<CellWriter::Entry> entries;
        const auto add = [&](double first, double second, double value) {
            entries.push_back({{column, first, second}, value});
        };
        each_written_cell(world, column, add);
        each_cell_set_to_its_default(world, column, add);
        if (!entries.empty() && !found_by_name.contains(column)) {
            cells.entries_of(column) = std::move(entries);
        }
    }
    cells.write(out, "fields");
}

void write_beliefs(const View& world, Tape& out) {
    auto beliefs = world.state.beliefs.listed();
    std::stable_sort(beliefs.begin(), beliefs.end(),
                     [](const auto& a, const auto& b) { return std::get<3>(a.first) < std::get<3>(b.first); });
    CellWriter cells(world);
    for (const auto& [key, value] : beliefs) {
        const auto [column, first, second, observer] = key;
        cells.entries_of(column).push_back({{column, first, second}, *value, observer});
    }
    cells.write(out, "beliefs");
}

void write_opinions(const View& world, Tape& out) {
    Groups<std::pair<std::size_t, const state::Memory*>> by_modifier;
    for (std::size_t holder = 0; holder < world.state.memories.size(); ++holder) {
        for (const state::Memory& memory : world.state.memories[holder]) {
            by_modifier[world.rules.member(world.rules.types.modifier, memory.modifier)].emplace_back(holder, &memory);
        }
    }
    out.add_string("opinions");
    write_groups(out, by_modifier, [&](const auto& held) {
        archive::write_list(out, held.first, index_of(held.second->other), held.second->value, held.second->since);
    });
}

void write_treaty_ends(const View& world, Tape& out) {
    Groups<std::pair<state::TreatyKey, state::Ending>> by_treaty;
    for (const auto& [key, ending] : world.state.endings.all()) {
        by_treaty[world.rules.treaties[std::get<2>(key)].type.name].emplace_back(key, *ending);
    }
    out.add_string("treaty_ends");
    write_groups(out, by_treaty, [&](const auto& entry) {
        out.add_list([&] {
            out.add_whole(std::get<0>(entry.first));
            out.add_whole(std::get<1>(entry.first));
            archive::write(out, entry.second.at);
            entry.second.notice_by ? out.add_whole(entry.second.notice_by) : out.add_null();
        });
    });
}

void write_things(const state::State& state, Tape& out) {
    out.add_string("things");
    out.add_object([&] {
        for (std::size_t kind = 0; kind < rules::kind_count; ++kind) {
            write_member(out, rules::kind_names[kind], state.things[kind].entries());
        }
    });
    out.add_string("links");
    out.add_list([&] {
        for (std::size_t region = 0; region < state.links.size(); ++region) {
            for (const double other : state.links[region]) {
                if (index_of(other) > region) {
                    archive::write_list(out, region, index_of(other));
                }
            }
        }
    });
}

/// Everything but the cells and what the host has yet to read.
void write_records(const View& world, Tape& out) {
    const state::State& state = world.state;
    std::uint64_t seed = state.seed;
    archive::write_fields(out, state.counters);
    write_member(out, "seed", archive::Wide{seed});
    write_member(out, "auto_confirm", state.auto_confirm);
    write_member(out, "wars", state.wars);
    write_member(out, "orders", state.orders);
    write_member(out, "instalments", state.plans);
    write_member(out, "prompts", state.prompts);
    write_member(out, "scenes", state.waiting);
    write_member(out, "due", state.due);
    write_member(out, "ready", state.ready);
    write_member(out, "woken", state.woken);
    write_member(out, "directives", state.directives);
    write_member(out, "histories", state.histories);
    write_beliefs(world, out);
    write_things(state, out);
    write_opinions(world, out);
    write_treaty_ends(world, out);
    out.add_string("pinned_dice");
    out.add_object([&] {
        for (const auto& [die, face] : state.pinned_dice.all()) {
            archive::write(out, world.rules.program.dice[die].name);
            // In a list, as the hash would not tell a bare 0 from no pin.
            archive::write_list(out, *face);
        }
    });
}

/// What a load under other rules must know of these.
void write_meanings(const rules::Rules& rules, Tape& out) {
    std::vector<std::string> upgrades;
    for (const rules::Upgrade& upgrade : rules.upgrades) {
        upgrades.push_back(upgrade.name);
    }
    write_member(out, "upgrades", upgrades);
    // A treaty's column holds the tick of signing, which means "in force" only for one that lasts.
    std::vector<std::string> one_time;
    for (const rules::TreatyRule& treaty : rules.treaties) {
        if (treaty.one_time()) {
            one_time.push_back(treaty.type.name);
        }
    }
    write_member(out, "one_time_treaties", one_time);
}

/// 0 for what is empty or zero, so that a later release can add a member to a record and keep every hash.
std::uint64_t hash_records(Node json) {
    if (!json.is_structured()) {
        const bool blank = json.kind() == Tape::Kind::string ? json.string().empty()
                           : json.is_number()                ? json.number() == 0
                                                             : json.is_null() || !json.boolean();
        return blank ? 0 : archive::checksum(json);
    }
    std::uint64_t hash = 0;
    if (json.kind() == Tape::Kind::list) {
        for (const Node element : json) {
            hash = base::stir(hash, element.is_structured() ? hash_records(element) : archive::checksum(element));
        }
        return hash;
    }
    // A reason's file and line tell where a ruleset lies on one machine, which is no part of the game.
    const bool is_reason = json.find("because") && json.find("decisive");
    for (const auto& [name, member] : json.members()) {
        const std::uint64_t part = is_reason && (name == "file" || name == "line") ? 0 : hash_records(member);
        hash = part == 0 ? hash : base::stir(base::stir(hash, base::hash_of(name)), part);
    }
    return hash;
}

} // namespace

std::string save_game(const View& world) {
    Tape saved;
    saved.add_object([&] {
        write_records(world, saved);
        write_member(saved, "events", world.state.events);
        write_member(saved, "removed_names", world.state.removed_names);
        write_cells(world, saved);
        write_meanings(world.rules, saved);
    });
    return fmt::format(R"({{"format":"entente-save","version":{},"ruleset":"{}","checksum":"{}","world":{}}})",
                       save_version, archive::hex(world.rules.fingerprint),
                       archive::hex(archive::checksum(saved.root())), saved.root().text());
}

std::uint64_t hash_game(const View& world) {
    // Each column is hashed alone and the results are added, so that their order does not count.
    std::uint64_t columns = 0;
    for (std::size_t column = 0; column < world.rules.fields.size(); ++column) {
        // `met_at` follows from commands that are hashed already, and the first recordings were made without it.
        columns += column == world.columns.met_at ? 0 : hash_column(world, column);
    }
    Tape records;
    records.add_object([&] { write_records(world, records); });
    return base::stir(hash_records(records.root()), columns);
}

} // namespace entente::engine
