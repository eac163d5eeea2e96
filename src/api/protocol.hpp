// Every command and query by name, with JSON arguments. The C API, and so every other language, goes through here.
#pragma once

#include "api/protocol_codec.hpp"

#include <functional>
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

class Request {
public:
    Request(Stage& on, const Json& arguments) : stage(on), arguments_(arguments) {}

    bool has(const std::string& name) const { return arguments_.contains(name); }

    /// The default of `T` if it is absent.
    template <class T> T get(const std::string& name) const {
        T value{};
        if (const auto found = arguments_.find(name); found != arguments_.end()) {
            Reader(stage.world_if_any(), name)(*found, value);
        }
        return value;
    }

    /// Words the result too, if the request names a language.
    template <class T> Json reply(const T& result) const {
        const World* world = stage.world_if_any();
        return world != nullptr ? Writer(*world, get<std::string>("language"))(result) : Writer()(result);
    }

    Stage& stage;

private:
    const Json& arguments_;
};

struct Operation {
    std::vector<std::string> parameters; ///< Those that must be given come first.
    std::size_t required = 0;
    std::function<Json(const Request&)> run;
};

using Operations = std::map<std::string, Operation, std::less<>>;

/// The engine's commands, and all else that the C++ API offers.
const Operations& operations();

/// Gives the result, or throws a refusal.
Json perform(Stage& stage, std::string_view command, const Json& arguments);

/// One line of the protocol in, and one out. Whatever is wrong with the request, the reply says so.
std::string respond(Stage& stage, std::string_view request);

/// Refuses text that is not JSON.
Json parse_json(std::string_view text);

} // namespace entente::api
