#include "state/things.hpp"

#include "ruleset/decoding.hpp"

#include <fmt/format.h>

namespace entente::state {
namespace {

constexpr std::size_t most_factions = 65'536;
constexpr std::size_t most_of_another_kind = 16'777'216;
constexpr std::size_t longest_thing_name = 1000;

std::string_view noun_for(Kind kind) {
    return rules::kind_names.at(static_cast<std::size_t>(kind));
}

void check_name(Kind kind, const std::string& name) {
    if (!rules::is_valid_utf8(name)) {
        throw Refusal{{"bad_name", fmt::format("a {}'s name must be UTF-8, with no NUL in it", noun_for(kind))}};
    }
    if (name.size() > longest_thing_name) {
        throw Refusal{
            {"bad_name", fmt::format("a {}'s name can be at most {} bytes", noun_for(kind), longest_thing_name)}};
    }
}

} // namespace

Thing add_thing(Transaction& world, Kind kind, const std::string& name, std::uint64_t key) {
    const Registry& registry = world.state.registry(kind);
    check_name(kind, name);
    if (const std::size_t most = kind == Kind::faction ? most_factions : most_of_another_kind;
        registry.size() >= most) {
        throw Refusal{
            {"too_many", fmt::format("a world can hold at most {} of the kind '{}' at once", most, noun_for(kind))}};
    }
    if (key != 0 && registry.find(key)) {
        throw Refusal{{"duplicate_key", fmt::format("another {} has the key {}", noun_for(kind), key)}};
    }
    const std::uint32_t index = registry.next();
    const std::uint32_t generation = index < registry.entries().size() ? registry.entries()[index].generation + 1 : 1;
    world.write_entry(kind, index, {name, key, generation, true});
    return {kind, index, generation};
}

void rename_thing(Transaction& world, Thing thing, const std::string& name) {
    check_name(thing.kind, name);
    Registry::Entry entry = world.state.registry(thing.kind).entries()[thing.index];
    entry.name = name;
    world.write_entry(thing.kind, thing.index, std::move(entry));
}

void add_named_knowledge(Transaction& world) {
    for (const rules::NamedKnowledge& named : world.rules.knowledge) {
        const auto found = world.state.registry(Kind::knowledge).find(named.name);
        world.write({named.column}, found ? *found : add_thing(world, Kind::knowledge, named.name, 0).index);
    }
}

double inborn(const View& world, std::size_t column, Faction faction) {
    if (const double personality = world.truth(world.columns.personality, faction); !is_none(personality)) {
        const auto& traits = world.rules.personalities[index_of(personality)].traits;
        if (const auto found = traits.find(column); found != traits.end()) {
            return found->second;
        }
    }
    return world.rules.program.columns[column].initial;
}

void set_personality(Transaction& world, Faction faction, double personality) {
    world.write({world.columns.personality, faction}, personality);
    world.evaluator.work += world.rules.fields.size() / 8;
    for (std::size_t column = 0; column < world.rules.fields.size(); ++column) {
        if (world.rules.fields[column].role == rules::FieldInfo::Role::trait) {
            world.write({column, faction}, inborn(world, column, faction));
        }
    }
}

bool drop_entity(Transaction& world, const rules::EntityKind& kind, double entity) {
    const Cell presence{static_cast<std::size_t>(world.rules.program.info(kind.type).presence), entity};
    if (!world.write(presence, 0)) {
        return false;
    }
    world.forget_beliefs(presence);
    world.tables.falling.push(world.thing(Kind::entity, entity));
    return true;
}

} // namespace entente::state
