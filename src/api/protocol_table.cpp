// The table of all that a request can name. schemas/protocol.schema.json and docs/protocol.md describe each row.
#include "api/protocol.hpp"
#include "engine/commands.hpp"

#include <entente/entente.h>

#include <algorithm>
#include <tuple>

namespace entente::api {
namespace {

using Names = std::vector<std::string>;

/// What holds an argument while it is passed as a `T`.
template <class T> struct Holder { using Type = T; };
template <> struct Holder<std::string_view> { using Type = std::string; };
template <class T> struct Holder<std::span<const T>> { using Type = std::vector<T>; };
template <class T> using Held = typename Holder<std::remove_cv_t<std::remove_reference_t<T>>>::Type;

Operation custom(Names required, const Names& optional, std::function<Json(const Request&)> run) {
    const std::size_t count = required.size();
    required.insert(required.end(), optional.begin(), optional.end());
    return {std::move(required), count, std::move(run)};
}

/// A row that reads a method's arguments in order, calls it, and writes what it gives.
template <class Owner, class Out, class... In>
Operation method(Out (Owner::*call)(In...) const, Names required = {}, const Names& optional = {}) {
    Operation operation = custom(std::move(required), optional, nullptr);
    operation.run = [call, names = operation.parameters](const Request& request) {
        [[maybe_unused]] auto name = names.begin();
        const std::tuple<Held<In>...> arguments{request.get<Held<In>>(*name++)...};
        const auto invoke = [&](const auto&... each) {
            if constexpr (std::is_same_v<Owner, World>) {
                return (request.stage.world().*call)(each...);
            } else {
                return (request.stage.ruleset().*call)(each...);
            }
        };
        return request.reply(std::apply(invoke, arguments));
    };
    return operation;
}

bool no_command_can_lack(std::string_view parameter) {
    constexpr std::array needed{"choice", "deal",     "die",  "field", "from",   "holder", "issuer", "modifier",
                                "mover",  "observer", "one",  "order", "other",  "prompt", "scene",  "subjects",
                                "target", "thing",    "tick", "to",    "treaty", "values"};
    return std::find(needed.begin(), needed.end(), parameter) != needed.end();
}

/// The engine checks a command's arguments itself, but would take a missing one for a null id or an empty name.
Operation engine_command(const std::string& name, const Names& parameters) {
    return custom({}, parameters, [name, parameters](const Request& request) {
        Command command{name};
        for (const std::string& parameter : parameters) {
            if (!request.has(parameter) && no_command_can_lack(parameter)) {
                throw Refusal{{"bad_argument", fmt::format("'{}' needs '{}'", name, parameter)}};
            }
            if (auto value = request.get<Value>(parameter); !value.is_none()) {
                command.args.push_back({parameter, std::move(value)});
            }
        }
        return request.reply(request.stage.world().apply(command));
    });
}

void check_replaceable(Stage& stage) {
    stage.world(); // A ruleset alone never becomes a world.
    if (stage.is_recording) {
        throw Refusal{{"recording", "this world is being recorded, so it cannot be replaced"}};
    }
}

Json new_world(const Request& request) {
    check_replaceable(request.stage);
    const WorldDef def{request.get<std::uint64_t>("seed"), request.get<bool>("auto_confirm")};
    const auto layers = request.get<std::optional<std::vector<Source>>>("rules");
    const Ruleset ruleset = layers ? or_refuse(load_ruleset(*layers)) : request.stage.ruleset();
    request.stage.held = World(ruleset, def);
    return nullptr;
}

Json reload_rules(const Request& request) {
    World& world = request.stage.world();
    return request.reply(world.reload(or_refuse(load_ruleset(request.get<std::vector<Source>>("rules")))));
}

Json start_recording(const Request& request) {
    if (request.stage.is_recording) {
        throw Refusal{{"recording", "this world is being recorded already"}};
    }
    request.stage.world().start_recording(request.get<std::optional<Tick>>("hash_every").value_or(1));
    request.stage.is_recording = true;
    return nullptr;
}

Json stop_recording(const Request& request) {
    request.stage.world().stop_recording();
    request.stage.is_recording = false;
    return nullptr;
}

Json open_replay(const Request& request) {
    check_replaceable(request.stage);
    request.stage.held = or_refuse(Replay::open(request.get<std::string>("recording")));
    return nullptr;
}

Json replay_next(const Request& request) {
    Replay& replay = request.stage.replay();
    return or_refuse(replay.next()) ? request.reply(replay.command()) : Json();
}

Json find_thing(const Request& request) {
    const auto kind = request.get<Kind>("kind");
    const auto name = request.get<std::optional<std::string>>("name");
    const auto key = request.get<std::optional<std::uint64_t>>("key");
    if (name.has_value() == key.has_value()) {
        throw Refusal{{"bad_argument", "'find' needs either 'name' or 'key'"}};
    }
    return thing_json(name ? request.stage.world().find(kind, *name) : request.stage.world().find(kind, *key));
}

Json describe_one(const Request& request) {
    const World& world = request.stage.world();
    const std::string language = request.get<std::optional<std::string>>("language").value_or("en");
    const auto event = request.get<std::optional<Event>>("event");
    const auto prompt = request.get<std::optional<Prompt>>("prompt");
    const auto option = request.get<std::optional<Option>>("option");
    const auto reason = request.get<std::optional<Reason>>("reason");
    const auto value = request.get<std::optional<Value>>("value");
    const std::array given{event.has_value(), prompt.has_value(), reason.has_value(), value.has_value()};
    if (std::count(given.begin(), given.end(), true) > 1 || (option && !prompt)) {
        throw Refusal{{"bad_argument", "'describe' takes one event, reason, value, prompt, or prompt and option"}};
    }
    return event    ? world.describe(*event, language)
           : option ? world.describe(*prompt, *option, language)
           : prompt ? world.describe(*prompt, language)
           : reason ? world.describe(*reason, language)
                    : world.describe(value.value_or(Value()), language);
}

Json watch_faction(const Request& request) {
    request.stage.world().watch(request.get<FactionId>("faction"));
    return nullptr;
}

Json start_counting(const Request& request) {
    request.stage.world().count_steps();
    return nullptr;
}

Json list_commands(const Request&) {
    Json object = Json::object();
    for (const auto& [name, operation] : operations()) {
        object[name] = operation.parameters;
    }
    return object;
}

Operations beyond_commands() {
    using R = const Request&;
    return {
        {"version", custom({}, {}, [](R) { return Json(ENTENTE_VERSION_STRING); })},
        {"commands", custom({}, {}, list_commands)},
        {"shipped_rulesets", custom({}, {}, [](R) { return Json(shipped_rulesets()); })},

        {"fingerprint", custom({}, {}, [](R r) { return Json(archive::hex(r.stage.ruleset().fingerprint())); })},
        {"warnings", method(&Ruleset::warnings)},
        {"declarations", method(&Ruleset::declarations)},
        {"treaty_types", method(&Ruleset::treaty_types)},

        {"new_world", custom({}, {"rules", "seed", "auto_confirm"}, new_world)},
        {"reload", custom({"rules"}, {}, reload_rules)},
        {"save", method(&World::save)},
        {"load", custom({"save"}, {}, [](R r) { return r.reply(r.stage.world().load(r.get<std::string>("save"))); })},
        {"start_recording", custom({}, {"hash_every"}, start_recording)},
        {"stop_recording", custom({}, {}, stop_recording)},
        {"recording", custom({}, {}, [](R r) { return Json(r.stage.world().recording()); })},
        {"open_replay", custom({"recording"}, {}, open_replay)},
        {"replay_next", custom({}, {}, replay_next)},
        {"replay_warnings", custom({}, {}, [](R r) { return r.reply(r.stage.replay().warnings()); })},

        {"events", custom({}, {}, [](R r) { return r.reply(r.stage.world().events()); })},
        {"now", method(&World::now)},
        {"exists", method(&World::exists, {}, {"thing"})},
        {"things", method(&World::things, {"kind"})},
        {"find", custom({"kind"}, {"name", "key"}, find_thing)},
        {"name", method(&World::name, {"thing"})},
        {"key",
         custom({"thing"}, {}, [](R r) { return archive::write_wide(r.stage.world().key(r.get<Thing>("thing"))); })},
        {"faction", method(&World::faction, {"faction"})},
        {"get", custom({"field"}, {"subject", "viewer"},
                       [](R r) {
                           const auto subject = r.get<Subject>("subject");
                           const auto field = r.get<std::string>("field");
                           return r.reply(r.stage.world().get(subject, field, r.get<FactionId>("viewer")));
                       })},
        {"evaluate", method(&World::evaluate, {"rule"}, {"arguments", "overlay"})},
        {"score", method(&World::score, {"rule"}, {"arguments", "subjects", "overlay"})},

        {"has_met", method(&World::has_met, {"one", "other"})},
        {"at_war", method(&World::at_war, {"one", "other"})},
        {"opinion", method(&World::opinion, {"holder", "other"})},
        {"relation", method(&World::relation, {"holder", "other"})},
        {"permits", method(&World::permits, {"granter", "grantee", "permission"})},
        {"bonus", method(&World::bonus, {"faction", "name"})},
        {"treaty_values", method(&World::treaty_values, {"from", "to", "treaty"})},
        {"may_enter", method(&World::may_enter, {"mover", "owner"})},
        {"may_attack", method(&World::may_attack, {"attacker", "target"})},
        {"may_sign", method(&World::may_sign, {"deal"})},
        {"preview_war", method(&World::preview_war, {"attacker", "target"})},
        {"would_accept", method(&World::would_accept, {"judge", "proposer", "deal"})},
        {"what_would_work", method(&World::what_would_work, {"judge", "proposer", "deal"})},

        {"prompts", method(&World::prompts, {}, {"viewer"})},
        {"orders", method(&World::orders, {}, {"viewer"})},
        {"treaties", method(&World::treaties, {}, {"viewer"})},
        {"wars", method(&World::wars, {}, {"viewer"})},
        {"as_seen_by", method(&World::as_seen_by, {"event"}, {"viewer"})},
        {"describe", custom({}, {"event", "prompt", "option", "reason", "value"}, describe_one)},

        {"watch", custom({}, {"faction"}, watch_faction)},
        {"deliberations", custom({}, {}, [](R r) { return r.reply(r.stage.world().deliberations()); })},
        {"count_steps", custom({}, {}, start_counting)},
        {"step_counts", method(&World::step_counts)},
        {"audit", method(&World::audit)},
        {"hash", custom({}, {}, [](R r) { return Json(archive::hex(r.stage.world().hash())); })},
    };
}

} // namespace

const Operations& operations() {
    static const Operations all = [] {
        Operations table = beyond_commands();
        for (const auto& [name, handler] : engine::handlers()) {
            table.emplace(name, engine_command(name, handler.parameters));
        }
        return table;
    }();
    return all;
}

} // namespace entente::api
