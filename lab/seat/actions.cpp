#include "seat/actions.hpp"

#include <algorithm>

namespace entente::lab {

Actions::Actions(const std::vector<Declaration>& declarations) {
    for (const Declaration& scene : declarations) {
        const std::size_t count = scene.parameters.size();
        const auto is_its_action = [&](const auto& each) { return each.kind == "action" && each.name == scene.name; };
        if (scene.kind == "scene" &&
            ((scene.name == "visit" && count == 2) || (scene.name == "demand" && count == 3)) &&
            std::none_of(declarations.begin(), declarations.end(), is_its_action)) {
            bare_scenes_.push_back({scene.name, {}, {}, {scene.parameters.begin() + 2, scene.parameters.end()}});
        }
    }
}

bool Actions::is_bare_scene(std::string_view name) const {
    return std::any_of(bare_scenes_.begin(), bare_scenes_.end(), [&](const Action& each) { return each.name == name; });
}

std::vector<Action> Actions::open_to(const World& world, FactionId us, FactionId other) const {
    Result<std::vector<Action>> listed = world.actions(us, other);
    std::vector<Action> all = listed ? *std::move(listed) : std::vector<Action>();
    for (Action action : bare_scenes_) {
        for (const Thing them : other ? std::vector<Thing>{other} : world.things(Kind::faction)) {
            action.other = them.as<Kind::faction>();
            action.dimmed.key = !action.needs.empty() && world.at_war(us, action.other) ? "already_at_war" : "";
            all.push_back(action);
        }
    }
    std::erase_if(
        all, [&](const Action& each) { return each.other && (each.other == us || !world.has_met(us, each.other)); });
    return all;
}

Result<> Actions::take(World& world, FactionId us, const Action& action, const Args& chosen) const {
    Args args = action.args;
    args.insert(args.end(), chosen.begin(), chosen.end());
    if (!is_bare_scene(action.name)) {
        return world.act(us, action.name, action.other, args);
    }
    Value::List arguments{us, action.other};
    for (const Arg& arg : args) {
        arguments.push_back(arg.value);
    }
    return world.start(action.name, arguments);
}

std::string deal_needed_by(const Action& action) {
    const auto found = std::find_if(action.needs.begin(), action.needs.end(),
                                    [](const Arg& need) { return need.value.name() == "deal"; });
    return found == action.needs.end() ? "" : found->name;
}

} // namespace entente::lab
