// One stretch of a conversation: from its start, or from a pause, to its end or its next pause.
#pragma once

#include "engine/game.hpp"

namespace entente::engine {

class SceneRun : private lang::Witness {
public:
    SceneRun(Game& game, state::QueuedScene queued);
    /// Throws a `Refusal` if the waiting scene no longer fits the ruleset.
    SceneRun(Game& game, state::Conversation waiting);

    /// A fault stops the scene and is reported; the game goes on.
    void run();
    /// Whether the condition of its `wait until` holds. One that fails counts too, so that running reports it.
    bool condition_holds();

    struct Decision {
        std::size_t option = 0;
        std::vector<Reason> why;
    };
    /// How the ruleset answers a prompt of this conversation.
    Decision decide(const Prompt& prompt, state::AskSite site);
    /// Throws a `Refusal` if a saved option does not fit the `ask` that it belongs to.
    void check_option(state::AskSite site, const Option& option) const;

private:
    struct LiveFrame {
        const lang::Scene* scene = nullptr;
        std::size_t next = 0;
        std::vector<double> slots;
    };

    // scene_run.cpp
    void enter(const lang::Scene& scene, std::vector<double> arguments);
    /// False if the scene must wait.
    bool execute(const lang::Instruction& instruction);
    void give(double result);
    void start(const lang::Node& node);
    bool wait(const lang::Instruction& instruction);
    void suspend();
    double evaluate(const lang::Node& node);
    std::vector<double> operands(const lang::Node& node);
    double& slot(int index) { return frames_.back().slots[static_cast<std::size_t>(index)]; }
    void set_motive(double faction, std::vector<Reason> why);
    bool wants_the_rejected() const override;
    void weighed(Weighing weighing) override;

    // scene_speech.cpp
    Args arguments_of(const lang::Speech& speech);
    void say(const lang::Speech& speech);
    void ask(const lang::Speech& speech, state::AskSite site);
    std::vector<Option> options_of(const lang::Speech& speech);
    void put(const lang::Speech& speech, state::AskSite site, Prompt prompt);
    bool await(const lang::Instruction& instruction);
    void withdraw(std::size_t depth, std::optional<std::size_t> speech);

    Game& game_;
    lang::Heap::Scope heap_scope_;
    state::Conversation conversation_;
    std::vector<LiveFrame> frames_;
    std::vector<double> shared_;
};

/// Emits the `answered` event, and gives what the scene reads.
state::Answer record_answer(Game& game, const Prompt& prompt, state::AskSite site, SceneRun::Decision decision,
                            bool by_deadline);

} // namespace entente::engine
