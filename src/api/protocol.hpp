// Every command and query by name, with JSON arguments. The C API, and so every other language, goes through here.
#pragma once

#include "api/protocol_codec.hpp"

#include <map>

namespace entente::api {

/// What requests act on: a ruleset alone, a world, or a replay's world.
struct Stage {
    std::variant<Ruleset, World, Replay> held;
    bool is_recording = false;

    /// Null for a ruleset alone.
    World* world_if_any();
    World& world();
    Replay& replay();
    const Ruleset& ruleset();
};

/// For the queries that, in C++, answer for a removed thing as if all were well. A null id passes.
template <class T> T unless_stale(const World& world, T id, std::string_view what) {
    if (id && !world.exists(id)) {
        throw Refusal{{"stale_id", std::string(what) + " does not exist, or has been removed"}};
    }
    return id;
}

/// What a request must give for a parameter.
enum class Need { nothing, presence, value };

struct Parameter {
    std::string name;
    Need need;
};

class Request;

struct Operation {
    Json (*run)(const Request&);
    std::vector<Parameter> parameters;
};

using Operations = std::map<std::string, Operation, std::less<>>;

/// Every row of operations.txt.
const Operations& operations();

class Request {
public:
    /// Refuses a language that the ruleset lacks: now, and not after the world has changed.
    Request(Stage& on, std::string_view named, const Json& arguments);

    /// Gives the result, or throws a refusal.
    Json run() const;

    /// The default of `T` if it is absent.
    template <class T> T get(const std::string& name) const {
        T value{};
        if (const auto found = arguments_.find(name); found != arguments_.end()) {
            Reader(stage.world_if_any(), name)(*found, value);
        }
        return value;
    }

    /// A null id if it is absent.
    template <class T> T living(const std::string& name) const {
        return unless_stale(stage.world(), get<T>(name), "'" + name + "'");
    }

    /// Words the result too, if the request names a language.
    template <class T> Json reply(const T& result) const { return writer()(result); }

    /// `call` gives a `T`, a `Result` of one, or nothing.
    template <class T, class Call> Json reply_to(Call call) const {
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
            return nullptr;
        } else {
            return reply(Result<T>(call()));
        }
    }

    Writer writer() const { return {stage.world_if_any(), language}; }

    Stage& stage;
    std::string_view command;
    std::string language; ///< Empty for no wording.

private:
    const Json& arguments_;
};

/// Runs the engine's command of the request's name.
Json apply_command(const Request& request);

/// Which of the ruleset's languages serves `code`; empty if that is.
std::string language_for(const Ruleset& ruleset, std::string_view code);

/// One line of the protocol in, and one out. Whatever is wrong with the request, the reply says so.
std::string respond(Stage& stage, std::string_view line);

/// Refuses text that is not JSON.
Json parse_json(std::string_view text);

} // namespace entente::api
