// Ways to play a seat, with the commands that any host's own AI has.
#pragma once

#include "opponents/strategist.hpp"

namespace entente::lab {

enum class Policy { accept_everything, refuse_everything, attack_weakest, at_random, sensible, trickster, tuned };

/// As the command line spells them, in the enum's order.
const std::vector<std::string>& policy_names();

/// Plays the diplomacy of one seat that the engine does not run. The sandbox runs its economy and armies.
class Player {
public:
    /// `tuned` is for the policy of that name.
    Player(const sandbox::Game& game, std::size_t seat, Policy policy, const Temper& tuned, std::uint64_t seed);

    /// Answers what is asked of it, and then takes its own initiative.
    void take_turn(sandbox::Game& game);

private:
    void answer_prompts(sandbox::Game& game);
    const Option& choose(sandbox::Game& game, const Prompt& prompt);
    void attack_weakest(sandbox::Game& game) const;
    void act_at_random(World& world);
    std::size_t below(std::size_t count);

    FactionId seat_;
    Policy policy_;
    sandbox::Random random_;
    std::optional<Strategist> strategist_;
};

} // namespace entente::lab
