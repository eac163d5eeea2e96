#include "engine/commands.hpp"

#include "engine/scheduler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::engine {

const Handlers& handlers() {
    static const Handlers all = [] {
        Handlers table = world_commands();
        table.merge(play_commands());
        return table;
    }();
    return all;
}

Value run_command(Transaction& world, const Command& command) {
    const auto found = handlers().find(command.name);
    if (found == handlers().end()) {
        std::vector<std::string> names;
        for (const auto& entry : handlers()) {
            names.push_back(entry.first);
        }
        throw Refusal{{"unknown_command",
                       fmt::format("unknown command '{}'{}", command.name, base::did_you_mean(command.name, names))}};
    }
    const Handler& handler = found->second;
    for (const Arg& arg : command.args) {
        if (std::count(handler.parameters.begin(), handler.parameters.end(), arg.name) == 0) {
            throw Refusal{{"bad_argument", fmt::format("'{}' takes no '{}'; it takes: {}", command.name, arg.name,
                                                       fmt::join(handler.parameters, ", "))}};
        }
    }
    // No command overtakes the reactions to what came before it.
    if (handler.sets_off_scenes && is_reacting(world)) {
        react(world);
    }
    Value result = handler.run(Given(world, command.args));
    if (handler.sets_off_scenes) {
        react(world);
    }
    return result;
}

} // namespace entente::engine
