// Commands that say what there is: things, facts and beliefs.
#include "engine/commands.hpp"
#include "engine/fields.hpp"
#include "engine/prompts.hpp"
#include "state/things.hpp"

#include <algorithm>

namespace entente::engine {
namespace {

Subject subject_from(const Value& value) {
    const Value::List things = value.is<Value::List>() ? value.list()
                               : value.is_none()       ? Value::List{}
                                                       : Value::List{value};
    if (std::any_of(things.begin(), things.end(), [](const Value& v) { return v.is<std::string>(); })) {
        throw Refusal{
            {"wrong_type", R"(a subject is given by its id and not its name; in JSON, {"faction": "Rome"} is an id)"}};
    }
    if (things.size() > 2 || !std::all_of(things.begin(), things.end(), [](const Value& v) { return v.is<Thing>(); })) {
        throw Refusal{{"stale_id", "a subject is the world, one id or two, and no id may be null"}};
    }
    return things.empty()       ? Subject{}
           : things.size() == 1 ? Subject(things[0].thing())
                                : Subject(things[0].thing(), things[1].thing());
}

double controller_from(const Given& given) {
    const Value& value = given["controller"];
    return value.is_none() ? 0 : given.world.from_value(given.world.rules.types.controller, value);
}

double personality_from(const Given& given) {
    return given.text("personality").empty()
               ? none
               : given.world.from_value(given.world.rules.types.personality, given["personality"]);
}

Value add_faction(const Given& given) {
    Transaction& world = given.world;
    const double personality = personality_from(given);
    const double controller = controller_from(given);
    const bool dormant = given.flag("dormant");
    const Thing added = state::add_thing(world, Kind::faction, given.text("name"), given.whole("key"));
    const Faction faction(added.index);
    world.write({world.columns.controller, faction}, controller);
    world.write({world.columns.dormant, faction}, dormant ? 1 : 0);
    state::set_personality(world, faction, personality);
    return added;
}

Value add_asset(const Given& given, Kind kind) {
    Transaction& world = given.world;
    const auto& columns = kind == Kind::holding ? world.columns.holding : world.columns.unit;
    const std::array<std::pair<std::size_t, double>, 4> cells{{
        {columns.owner, storable(world, columns.owner, given["owner"])},
        {columns.region, storable(world, columns.region, given["region"])},
        {columns.x, given.number("x", 0)},
        {columns.y, given.number("y", 0)},
    }};
    const Thing added = state::add_thing(world, kind, given.text("name"), given.whole("key"));
    for (const auto& [column, value] : cells) {
        // A position of 0 is only the default of the definition, and says nothing.
        const bool is_given = !is_none(value) && (value != 0 || column == columns.owner || column == columns.region);
        if (is_given) {
            world.set({column, static_cast<double>(added.index)}, value);
        }
    }
    return added;
}

Value add_knowledge(const Given& given) {
    const state::Registry& registry = given.world.state.registry(Kind::knowledge);
    const std::uint64_t key = given.whole("key");
    const auto found = registry.find(given.text("name"));
    if (!found) {
        return state::add_thing(given.world, Kind::knowledge, given.text("name"), key);
    }
    if (const std::uint64_t had = registry.entries()[*found].key; key != 0 && key != had) {
        if (had != 0 || registry.find(key)) {
            throw Refusal{{"duplicate_key",
                           fmt::format("'{}' has another key, or the key {} is taken", given.text("name"), key)}};
        }
        state::Registry::Entry entry = registry.entries()[*found];
        entry.key = key;
        given.world.write_entry(Kind::knowledge, *found, std::move(entry));
    }
    return given.world.thing(Kind::knowledge, *found);
}

Value link_regions(const Given& given) {
    const double one = given.world.index(Kind::region, given["one"], "one");
    const double other = given.world.index(Kind::region, given["other"], "other");
    if (one == other) {
        throw Refusal{{"same_region", "a region cannot be linked to itself"}};
    }
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
        std::vector<double> links = given.world.state.links[index_of(from)];
        if (const auto at = std::lower_bound(links.begin(), links.end(), to); at == links.end() || *at != to) {
            links.insert(at, to);
            given.world.write_links(state::Region(from), std::move(links));
        }
    }
    return {};
}

/// Refuses knowledge that the ruleset names.
Thing hosts_own_thing(const Given& given, const char* what) {
    const View& world = given.world;
    const Thing thing = given["thing"].thing();
    if (!world.exists(thing)) {
        throw Refusal{{"stale_id", "that thing does not exist, or has been removed"}};
    }
    for (const rules::NamedKnowledge& named : world.rules.knowledge) {
        if (world.thing(Kind::knowledge, world.read(named.column)) == thing) {
            throw Refusal{
                {"named_by_ruleset", fmt::format("the ruleset names '{}', so it cannot be {}", named.name, what)}};
        }
    }
    return thing;
}

Value remove_given(const Given& given) {
    const Thing thing = hosts_own_thing(given, "removed");
    thing.kind == Kind::faction ? given.world.tables.falling.push(thing) : remove_thing(given.world, thing);
    return {};
}

Value rename_given(const Given& given) {
    const Thing thing = hosts_own_thing(given, "renamed");
    const std::string& name = given.typed<std::string>("name", "a name", false).name();
    const auto namesake = given.world.state.registry(thing.kind).find(name);
    if (thing.kind == Kind::entity || (thing.kind == Kind::knowledge && namesake && *namesake != thing.index)) {
        throw Refusal{{"bad_name", thing.kind == Kind::entity ? "an entity's name is its kind"
                                                              : fmt::format("other knowledge is named '{}'", name)}};
    }
    state::rename_thing(given.world, thing, name);
    return {};
}

Value set_controller(const Given& given) {
    const Faction faction = given.faction("faction");
    given.typed<std::string>("controller", "engine, human or host", false);
    given.world.write({given.world.columns.controller, faction}, controller_from(given));
    if (given.world.controller(faction) == Controller::engine) {
        answer_as_engine(given.world, faction);
    }
    return {};
}

Value set_field(const Given& given) {
    const Cell cell = locate(given.world, subject_from(given["subject"]), given.text("field"));
    given.world.set(cell, storable(given.world, cell.column, given["value"]));
    return {};
}

Value set_many(const Given& given) {
    std::vector<Subject> subjects;
    std::vector<double> values;
    for (const Value& subject : given.list("subjects")) {
        subjects.push_back(subject_from(subject));
    }
    for (const Value& value : given.list("values")) {
        values.push_back(given.world.from_value(value.is<bool>() ? lang::bool_type : lang::number_type, value));
    }
    if (!subjects.empty() || !values.empty()) {
        const Subject first = subjects.empty() ? Subject{} : subjects[0];
        set_column(given.world, field_named(given.world, first, given.text("field")), subjects, values);
    }
    return {};
}

Value believe(const Given& given) {
    Transaction& world = given.world;
    const Cell cell = locate(world, subject_from(given["subject"]), given.text("field"));
    if (!world.rules.fields[cell.column].uncertain && !world.rules.fields[cell.column].secret) {
        throw Refusal{
            {"not_uncertain", fmt::format("the ruleset does not declare '{}' uncertain", given.text("field"))}};
    }
    const state::BeliefKey key{cell.column, cell.first, cell.second, given.faction("observer")};
    if (given["value"].is_none()) {
        world.tables.beliefs.erase(key);
    } else {
        const double value = storable(world, cell.column, given["value"]);
        world.tables.beliefs.put(key, value);
    }
    return {};
}

} // namespace

Handlers world_commands() {
    using G = const Given&;
    return {
        {"add_faction", {{"name", "personality", "controller", "dormant", "key"}, add_faction, false}},
        {"add_region",
         {{"name", "key"},
          [](G g) -> Value { return state::add_thing(g.world, Kind::region, g.text("name"), g.whole("key")); },
          false}},
        {"add_holding",
         {{"name", "owner", "region", "x", "y", "key"}, [](G g) { return add_asset(g, Kind::holding); }, false}},
        {"add_unit",
         {{"name", "owner", "region", "x", "y", "key"}, [](G g) { return add_asset(g, Kind::unit); }, false}},
        {"add_knowledge", {{"name", "key"}, add_knowledge, false}},
        {"link", {{"one", "other"}, link_regions, false}},
        {"remove", {{"thing"}, remove_given}},
        {"rename", {{"thing", "name"}, rename_given, false}},
        {"set_personality",
         {{"faction", "personality"},
          [](G g) {
              const Faction faction = g.faction("faction");
              state::set_personality(g.world, faction, personality_from(g));
              return Value();
          },
          false}},
        {"set_controller", {{"faction", "controller"}, set_controller}},
        {"wake",
         {{"faction"},
          [](G g) {
              g.world.write({g.world.columns.dormant, g.faction("faction")}, 0);
              return Value();
          },
          false}},
        {"set", {{"subject", "field", "value"}, set_field, false}},
        {"set_column", {{"field", "subjects", "values"}, set_many, false}},
        {"believe", {{"observer", "subject", "field", "value"}, believe, false}},
    };
}

} // namespace entente::engine
