// All that a player can do in any world.
#pragma once

#include <entente/world.hpp>

namespace entente::lab {

/// The ruleset's actions. Rules that have `visit` or `demand` as a bare scene give a player those too.
class Actions {
public:
    explicit Actions(const std::vector<Declaration>& declarations);

    bool is_bare_scene(std::string_view name) const;
    /// Those aimed at `other`; or, with none, all that are aimed at nobody or at a faction that `us` has met.
    std::vector<Action> open_to(const World& world, FactionId us, FactionId other = {}) const;
    /// `chosen` has a value for each thing that the action needs.
    Result<> take(World& world, FactionId us, const Action& action, const Args& chosen) const;

private:
    std::vector<Action> bare_scenes_;
};

/// The name of the deal that the action needs, or nothing. Such an action belongs in a deal builder.
std::string deal_needed_by(const Action& action);

} // namespace entente::lab
