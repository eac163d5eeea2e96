// One stretch of a conversation: from its start, or from a pause, to its end or its next pause.
#pragma once

#include "engine/game.hpp"
#include "engine/prompts.hpp"

namespace entente::engine {

/// The `while` of an `ask`, which is a constant if it has none.
const lang::Node& proviso_of(const lang::Scene& scene, state::AskSite site);

class SceneRun : private lang::Witness {
public:
    /// It has the motives of the transaction.
    SceneRun(Transaction& world, const lang::Scene& scene, std::vector<double> arguments);
    /// These two throw a `Refusal` if the scene no longer fits the ruleset.
    SceneRun(Transaction& world, const state::QueuedScene& queued);
    SceneRun(Transaction& world, state::Conversation waiting);

    /// With an allowance of its own. A fault stops the scene and is reported; the game goes on.
    void run();
    /// As a part of something else. In a trial it ends where it would have to wait.
    void run_or_throw();
    /// Whether the condition of its `wait until` holds.
    bool condition_holds();

    /// Whether the `while` of a prompt's `ask` holds.
    bool stands(const Prompt& prompt, state::AskSite site);
    /// How the ruleset answers a prompt of this conversation.
    Decision decide(const Prompt& prompt, state::AskSite site);
    /// Throws a `Refusal` if a saved option does not fit the `ask` that it belongs to.
    void check_option(state::AskSite site, const Option& option) const;

private:
    struct LiveFrame {
        const lang::Scene* scene = nullptr;
        std::size_t next = 0;
        std::vector<double> slots;
        std::optional<std::size_t> decider; ///< Its slot.
    };
    struct Weighed {
        std::vector<double> scores;
        std::vector<std::vector<Reason>> reasons;
    };

    // scene_run.cpp
    void begin(const lang::Scene& scene, std::vector<double> arguments);
    void enter(const lang::Scene& scene, std::vector<double> arguments);
    /// False if the scene must wait.
    bool execute(const lang::Instruction& instruction);
    ENTENTE_OUT_OF_LINE void write(const lang::Node& node);
    ENTENTE_OUT_OF_LINE double act(const lang::Node& node);
    ENTENTE_OUT_OF_LINE void explain(const lang::Instruction& instruction);
    ENTENTE_OUT_OF_LINE void start(const lang::Node& node);
    void give(double result);
    bool wait(const lang::Instruction& instruction);
    bool await_orders(const lang::Instruction& instruction);
    /// Counts as work the memory that has been taken since the last time.
    void pay_for_memory();
    void keep_frames();
    ENTENTE_OUT_OF_LINE void suspend();
    ENTENTE_IN_LINE double evaluate(const lang::Node& node) {
        return evaluator_.evaluate(node, frames_.back().slots.data()) + 0.0;
    }
    std::vector<double> operands(const lang::Node& node);
    double& slot(int index) { return frames_.back().slots[static_cast<std::size_t>(index)]; }
    /// The first faction among the scene's parameters: the one whose beliefs it reads.
    ENTENTE_IN_LINE Faction decider() const {
        const LiveFrame& frame = frames_.back();
        return frame.decider ? Faction(frame.slots[*frame.decider]) : Faction();
    }
    void set_motive(Faction faction, std::vector<Reason> why);
    bool wants_the_rejected(const lang::Node& score) const override;
    void weighed(Weighing weighing) override;
    /// If the last `best` passed this call over, a watcher is told that it is the pick after all.
    void pick_again(const lang::Node& score);

    // scene_speech.cpp
    ENTENTE_OUT_OF_LINE void say(const lang::Speech& speech);
    ENTENTE_OUT_OF_LINE void ask(const lang::Speech& speech, state::AskSite site);
    std::vector<Option> options_of(const lang::Speech& speech);
    void put(const lang::Speech& speech, state::AskSite site, Prompt prompt);
    Weighed weigh_options(const Prompt& prompt, state::AskSite site, lang::Eyes eyes);
    std::vector<Reason> reasons_for(std::size_t chosen, Weighed weighed, const lang::Speech& speech);
    ENTENTE_OUT_OF_LINE bool await(const lang::Instruction& instruction);
    void withdraw(std::size_t depth, std::optional<std::size_t> speech);

    Transaction& world_;
    lang::Evaluator& evaluator_ = world_.evaluator;
    lang::Heap::Scope heap_scope_{evaluator_.heap};
    state::Conversation conversation_;
    std::vector<LiveFrame> frames_;
    std::vector<double> shared_;
    std::optional<std::size_t> last_pick_; ///< Among the game's deliberations. Those that it beat follow it.
    std::uint64_t memory_paid_for_ = world_.state.journal.taken;
};

} // namespace entente::engine
