// What the upgrades that a save has not had do to its names and to its waiting scenes.
#pragma once

#include "engine/natives.hpp"

namespace entente::engine {

class Upgrading {
public:
    /// `had` names those that the save's own rules held.
    Upgrading(const rules::Rules& rules, const std::vector<std::string>& had);

    const std::vector<const rules::Upgrade*>& upgrades() const { return upgrades_; }
    /// Also inside the names that the engine makes, such as `debt of gold` and `faction with league`.
    std::string renamed(std::string name) const;
    /// Whether it is meant to be lost, so that no warning is due.
    bool discards(const std::string& name) const;

    void rename(Value& value) const;
    void rename(Args& args) const;
    void rename(state::QueuedScene& queued) const;
    /// Renames within it. In a scene that has changed and is to be resumed, it goes on from the like place.
    void refit(const View& world, state::Conversation& conversation, std::span<state::OpenPrompt> prompts) const;

private:
    std::string renamed_word(std::string name) const;
    void rename_member(std::string& name) const;

    const rules::Rules& rules_;
    std::vector<const rules::Upgrade*> upgrades_;
};

} // namespace entente::engine
