// Commands that say what there is: things, facts and beliefs.
#include "engine/commands.hpp"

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
    return value.is_none() ? 0 : given.game.from_value(given.game.rules.program.type_names.at("controller"), value);
}

Value add_faction(const Given& given) {
    Game& game = given.game;
    const double personality =
        given.text("personality").empty() ? none : game.from_value(game.rules.types.personality, given["personality"]);
    const double controller = controller_from(given);
    const bool dormant = given.flag("dormant");
    const Thing added = game.add_thing(Kind::faction, given.text("name"), given.whole("key"));
    game.write(game.columns.personality, added.index, 0, personality);
    game.write(game.columns.controller, added.index, 0, controller);
    game.write(game.columns.dormant, added.index, 0, dormant ? 1 : 0);
    game.apply_personality(added.index);
    return added;
}

Value add_asset(const Given& given, Kind kind) {
    Game& game = given.game;
    const auto& columns = kind == Kind::holding ? game.columns.holding : game.columns.unit;
    const std::array<std::pair<std::size_t, double>, 4> cells{{
        {columns.owner, game.storable(columns.owner, given["owner"])},
        {columns.region, game.storable(columns.region, given["region"])},
        {columns.x, given.number("x", 0)},
        {columns.y, given.number("y", 0)},
    }};
    const Thing added = game.add_thing(kind, given.text("name"), given.whole("key"));
    for (const auto& [column, value] : cells) {
        game.write(column, added.index, 0, value);
    }
    return added;
}

Value add_knowledge(const Given& given) {
    state::Registry& registry = given.game.state.registry(Kind::knowledge);
    const std::uint64_t key = given.whole("key");
    const auto found = registry.find(given.text("name"));
    if (!found) {
        return given.game.add_thing(Kind::knowledge, given.text("name"), key);
    }
    if (const std::uint64_t had = registry.entries()[*found].key; key != 0 && key != had) {
        if (had != 0 || registry.find(key)) {
            throw Refusal{{"duplicate_key",
                           fmt::format("'{}' has another key, or the key {} is taken", given.text("name"), key)}};
        }
        registry.set_key(*found, key);
    }
    return given.game.thing(Kind::knowledge, *found);
}

Value link_regions(const Given& given) {
    const double one = given.game.index(Kind::region, given["one"], "one");
    const double other = given.game.index(Kind::region, given["other"], "other");
    if (one == other) {
        throw Refusal{{"same_region", "a region cannot be linked to itself"}};
    }
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
        std::vector<double>& links = given.game.state.links[index_of(from)];
        if (const auto at = std::lower_bound(links.begin(), links.end(), to); at == links.end() || *at != to) {
            links.insert(at, to);
        }
    }
    return {};
}

Value remove_thing(const Given& given) {
    Game& game = given.game;
    const Thing thing = given["thing"].thing();
    if (!game.exists(thing)) {
        throw Refusal{{"stale_id", "that thing does not exist, or has been removed"}};
    }
    for (const rules::NamedKnowledge& named : game.rules.knowledge) {
        if (game.thing(Kind::knowledge, game.read(named.column)) == thing) {
            throw Refusal{
                {"named_by_ruleset", fmt::format("the ruleset names '{}', so it cannot be removed", named.name)}};
        }
    }
    game.remove_thing(thing);
    return {};
}

Value set_controller(const Given& given) {
    const double faction = given.faction("faction");
    given.typed<std::string>("controller", "engine, human or host", false);
    given.game.write(given.game.columns.controller, faction, 0, controller_from(given));
    if (given.game.controller(faction) == Controller::engine) {
        given.game.answer_as_engine(faction);
    }
    return {};
}

Value set_field(const Given& given) {
    const Game::Cell cell = given.game.locate(subject_from(given["subject"]), given.text("field"));
    given.game.write(cell.column, cell.first, cell.second, given.game.storable(cell.column, given["value"]));
    return {};
}

Value set_many(const Given& given) {
    std::vector<Subject> subjects;
    std::vector<double> values;
    for (const Value& subject : given.list("subjects")) {
        subjects.push_back(subject_from(subject));
    }
    for (const Value& value : given.list("values")) {
        values.push_back(given.game.from_value(value.is<bool>() ? lang::bool_type : lang::number_type, value));
    }
    if (!subjects.empty() || !values.empty()) {
        const Subject first = subjects.empty() ? Subject{} : subjects[0];
        given.game.set_column(given.game.locate(first, given.text("field")).column, subjects, values);
    }
    return {};
}

Value believe(const Given& given) {
    Game& game = given.game;
    const Game::Cell cell = game.locate(subject_from(given["subject"]), given.text("field"));
    if (!game.rules.fields[cell.column].uncertain) {
        throw Refusal{
            {"not_uncertain", fmt::format("the ruleset does not declare '{}' uncertain", given.text("field"))}};
    }
    const state::BeliefKey key{cell.column, given.faction("observer"), cell.first, cell.second};
    if (given["value"].is_none()) {
        game.state.beliefs.erase(key);
    } else {
        const double value = game.storable(cell.column, given["value"]);
        game.state.beliefs[key] = value;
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
          [](G g) -> Value { return g.game.add_thing(Kind::region, g.text("name"), g.whole("key")); },
          false}},
        {"add_holding",
         {{"name", "owner", "region", "x", "y", "key"}, [](G g) { return add_asset(g, Kind::holding); }, false}},
        {"add_unit",
         {{"name", "owner", "region", "x", "y", "key"}, [](G g) { return add_asset(g, Kind::unit); }, false}},
        {"add_knowledge", {{"name", "key"}, add_knowledge, false}},
        {"link", {{"one", "other"}, link_regions, false}},
        {"remove", {{"thing"}, remove_thing}},
        {"set_controller", {{"faction", "controller"}, set_controller}},
        {"wake",
         {{"faction"},
          [](G g) {
              g.game.write(g.game.columns.dormant, g.faction("faction"), 0, 0);
              return Value();
          },
          false}},
        {"set", {{"subject", "field", "value"}, set_field, false}},
        {"set_column", {{"field", "subjects", "values"}, set_many, false}},
        {"believe", {{"observer", "subject", "field", "value"}, believe, false}},
    };
}

} // namespace entente::engine
