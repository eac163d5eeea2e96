// The rows of operations.txt that are more than a call to the method of their name.
#include "api/protocol_by_hand.hpp"

#include <entente/entente.h>

#include <algorithm>

namespace entente::api::by_hand {
namespace {

void check_replaceable(Stage& stage) {
    stage.world(); // A ruleset alone never becomes a world.
    if (stage.is_recording) {
        throw Refusal{{"recording", "this world is being recorded, so it cannot be replaced"}};
    }
}

} // namespace

Json version(const Request&) {
    return ENTENTE_VERSION_STRING;
}

Json commands(const Request&) {
    Json object = Json::object();
    for (const auto& [name, operation] : operations()) {
        Json& names = object[name] = Json::array();
        for (const Parameter& parameter : operation.parameters) {
            names.push_back(parameter.name);
        }
    }
    return object;
}

Json shipped_rulesets(const Request&) {
    return entente::shipped_rulesets();
}

Json new_world(const Request& request) {
    check_replaceable(request.stage);
    const WorldDef def{request.get<std::uint64_t>("seed"), request.get<bool>("auto_confirm")};
    const auto layers = request.get<std::optional<std::vector<Source>>>("rules");
    const Ruleset ruleset = layers ? or_refuse(load_ruleset(*layers)) : request.stage.ruleset();
    request.stage.held = World(ruleset, def);
    return nullptr;
}

Json reload(const Request& request) {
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

Json replay_warnings(const Request& request) {
    return request.reply(request.stage.replay().warnings());
}

Json key(const Request& request) {
    return request.reply(Digits(request.stage.world().key(request.living<Thing>("thing"))));
}

// The viewer may be one that has fallen, since the event may be of its fall.
Json as_seen_by(const Request& request) {
    const auto event = request.get<Event>("event");
    return request.reply(request.stage.world().as_seen_by(event, request.get<FactionId>("viewer")));
}

Json actions(const Request& request) {
    const auto issuer = request.get<FactionId>("issuer");
    const Writer writer = request.writer();
    Json list = Json::array();
    for (const Action& action : or_refuse(request.stage.world().actions(issuer, request.get<FactionId>("other")))) {
        list.push_back(writer(issuer, action));
    }
    return list;
}

Json find(const Request& request) {
    const auto kind = request.get<Kind>("kind");
    const auto name = request.get<std::optional<std::string>>("name");
    const auto key = request.get<std::optional<std::uint64_t>>("key");
    if (name.has_value() == key.has_value()) {
        throw Refusal{{"bad_argument", "'find' needs either 'name' or 'key'"}};
    }
    return thing_json(name ? request.stage.world().find(kind, *name) : request.stage.world().find(kind, *key));
}

Json describe(const Request& request) {
    const World& world = request.stage.world();
    const std::string language = request.language.empty() ? "en" : request.language;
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

} // namespace entente::api::by_hand
