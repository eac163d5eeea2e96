// A request's envelope: its command, its id, and the reply.
#include "api/protocol.hpp"

#include "base/diagnostics.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::api {
namespace {

const Operation& operation_named(std::string_view command) {
    if (const auto found = operations().find(command); found != operations().end()) {
        return found->second;
    }
    std::vector<std::string> names;
    for (const auto& entry : operations()) {
        names.push_back(entry.first);
    }
    throw Refusal{
        {"unknown_command", fmt::format("unknown command '{}'{}", command, base::did_you_mean(command, names))}};
}

void check_arguments(std::string_view command, const Operation& operation, const Json& arguments) {
    std::vector<std::string_view> names;
    for (const Parameter& parameter : operation.parameters) {
        names.emplace_back(parameter.name);
    }
    for (auto given = arguments.begin(); given != arguments.end(); ++given) {
        if (given.key() != "language" && std::count(names.begin(), names.end(), given.key()) == 0) {
            const std::string hint = names.empty() ? "" : fmt::format("; it takes: {}", fmt::join(names, ", "));
            throw Refusal{{"bad_argument", fmt::format("'{}' takes no '{}'{}", command, given.key(), hint)}};
        }
    }
    for (const auto& [name, need] : operation.parameters) {
        const auto given = arguments.find(name);
        if (given == arguments.end() ? need != Need::nothing : given->is_null() && need == Need::value) {
            throw Refusal{{"bad_argument", fmt::format("'{}' needs '{}'{}", command, name,
                                                       need == Need::presence ? how_to_give_none : "")}};
        }
    }
}

/// Moves `id` and `command` from the request to the reply, which leaves the arguments.
void open_envelope(Json& request, Json& reply) {
    if (const auto id = request.find("id"); id != request.end()) {
        if (!id->is_string() && !id->is_number()) {
            throw Refusal{{"bad_request", "'id' must be a string or a number"}};
        }
        reply["id"] = std::move(*id);
        request.erase(id);
    }
    const auto command = request.find("command");
    if (command == request.end() || !command->is_string()) {
        throw Refusal{{"bad_request", R"(a request is an object that names a command, such as {"command": "now"})"}};
    }
    reply["command"] = std::move(*command);
    request.erase(command);
}

} // namespace

World* Stage::world_if_any() {
    Replay* replaying = std::get_if<Replay>(&held);
    return replaying != nullptr ? &replaying->world() : std::get_if<World>(&held);
}

World& Stage::world() {
    World* found = world_if_any();
    if (found == nullptr) {
        throw Refusal{{"no_world", "this command is for a world, not a ruleset"}};
    }
    return *found;
}

Replay& Stage::replay() {
    Replay* found = std::get_if<Replay>(&held);
    if (found == nullptr) {
        throw Refusal{{"no_replay", "this command is for a replay; open one first"}};
    }
    return *found;
}

const Ruleset& Stage::ruleset() {
    const Ruleset* alone = std::get_if<Ruleset>(&held);
    return alone != nullptr ? *alone : world().ruleset();
}

Json parse_json(std::string_view text) {
    try {
        return archive::parse(text);
    } catch (const Json::exception& failure) {
        throw Refusal{{"bad_json", fmt::format("this is not JSON: {}", archive::cause_of(failure))}};
    } catch (const archive::Malformed& failure) {
        throw Refusal{{"bad_json", fmt::format("this JSON cannot be read: {}", failure.message)}};
    }
}

Json apply_command(const Request& request) {
    Command command{std::string(request.command)};
    for (const auto& [name, need] : operation_named(request.command).parameters) {
        // A none that had to be given stays, so that the recorded command is a request too.
        if (auto value = request.get<Value>(name); !value.is_none() || need == Need::presence) {
            command.args.push_back({name, std::move(value)});
        }
    }
    return request.reply(request.stage.world().apply(command));
}

std::string language_for(const Ruleset& ruleset, std::string_view code) {
    return code.empty() ? "" : or_refuse(ruleset.language(code));
}

Request::Request(Stage& on, std::string_view named, const Json& arguments)
    : stage(on), command(named), arguments_(arguments) {
    const auto code = get<std::string>("language");
    // These bring other rules, which may have the language, and give nothing that is worded.
    const bool brings_rules = command == "new_world" || command == "reload" || command == "open_replay";
    language = brings_rules ? "" : language_for(stage.ruleset(), code);
}

Json Request::run() const {
    const Operation& operation = operation_named(command);
    check_arguments(command, operation, arguments_);
    return operation.run(*this);
}

std::string respond(Stage& stage, std::string_view line) {
    Json reply = Json::object();
    std::string language;
    try {
        Json arguments = parse_json(line);
        open_envelope(arguments, reply);
        const auto command = reply["command"].get<std::string>();
        const Request request(stage, command, arguments);
        language = request.language;
        Json result = request.run();
        reply["result"] = std::move(result);
    } catch (const Refusal& refusal) {
        reply["error"] = Writer(stage.world_if_any(), language)(refusal.error);
    }
    return archive::dump(reply);
}

} // namespace entente::api
