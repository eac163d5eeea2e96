#include "engine/scene_run.hpp"

#include "base/hash.hpp"
#include "diplomacy/bar.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

using Code = lang::Instruction::Form;

constexpr std::size_t deepest_call = 64;
constexpr std::size_t most_waiting_scenes = 100'000;
constexpr std::size_t work_per_instruction = 4;
// Each of these leaves an event or a scene behind, so its cost also bounds the memory that a runaway can take.
constexpr std::size_t work_per_effect = 200;

const lang::Scene& scene_named(const Game& game, const std::string& name) {
    const int index = game.rules.program.find(name, lang::Symbol::Form::scene);
    if (index < 0) {
        throw Refusal{{"unknown_scene", fmt::format("the ruleset has no scene '{}'", name)}};
    }
    return game.rules.program.scenes[static_cast<std::size_t>(index)];
}

/// The first faction among a scene's parameters: the one whose beliefs it reads.
double decider_of(const Game& game, const lang::Scene& scene, const std::vector<double>& slots) {
    for (std::size_t i = 0; i < scene.parameter_count; ++i) {
        if (scene.slots[i].type == game.rules.program.actor) {
            return slots[i];
        }
    }
    return none;
}

} // namespace

SceneRun::SceneRun(Game& game, state::QueuedScene queued) : game_(game), heap_scope_(game.evaluator.heap) {
    const lang::Scene& scene = scene_named(game, queued.scene);
    enter(scene, game.arguments_for(scene.name, {scene.slots.data(), scene.parameter_count}, queued.arguments));
    conversation_.heard = std::move(queued.heard);
    conversation_.motives = std::move(queued.motives);
    if (conversation_.motives.empty()) {
        // Until it weighs something, all that can be said of an act is which scene called for it.
        conversation_.motives.push_back({{}, {game.evaluator.reason_at(scene.name, scene.place)}});
        conversation_.motives[0].why[0].decisive = true;
    }
    for (const lang::SharedVariable& variable : game.rules.program.shared) {
        shared_.push_back(variable.initial);
    }
}

SceneRun::SceneRun(Game& game, state::Conversation waiting)
    : game_(game), heap_scope_(game.evaluator.heap), conversation_(std::move(waiting)) {
    for (const state::Frame& frame : conversation_.frames) {
        const lang::Scene& scene = scene_named(game, frame.scene);
        const bool innermost = &frame == &conversation_.frames.back();
        if (scene.hash != frame.code_hash || frame.pause >= scene.pauses.size() ||
            (scene.code[static_cast<std::size_t>(scene.pauses[frame.pause])].form == Code::call) == innermost) {
            throw Refusal{{"scene_changed", fmt::format("the scene '{}' has changed", scene.name)}};
        }
        LiveFrame& live =
            frames_.emplace_back(LiveFrame{&scene, static_cast<std::size_t>(scene.pauses[frame.pause]), {}});
        for (const lang::Variable& variable : scene.slots) {
            live.slots.push_back(game.from_value(variable.type, frame.locals[variable.name]));
        }
        if (!innermost &&
            &game.rules.program.scenes[scene.code[live.next].node.at()] != &scene_named(game, (&frame + 1)->scene)) {
            throw Refusal{{"scene_changed", fmt::format("the scene '{}' has changed", scene.name)}};
        }
    }
    const Args& kept = conversation_.shared;
    for (const lang::SharedVariable& variable : game.rules.program.shared) {
        const bool saved =
            std::any_of(kept.begin(), kept.end(), [&](const Arg& arg) { return arg.name == variable.name; });
        shared_.push_back(saved ? game.from_value(variable.type, kept[variable.name]) : variable.initial);
    }
}

void SceneRun::enter(const lang::Scene& scene, std::vector<double> arguments) {
    if (frames_.size() >= deepest_call) {
        throw lang::Fault{game_.evaluator.place, fmt::format("scenes call each other more than {} deep", deepest_call)};
    }
    arguments.resize(scene.slots.size(), none);
    frames_.push_back({&scene, 0, std::move(arguments)});
}

double SceneRun::evaluate(const lang::Node& node) {
    return game_.evaluator.evaluate(node, frames_.back().slots.data()) + 0.0;
}

std::vector<double> SceneRun::operands(const lang::Node& node) {
    std::vector<double> values;
    for (const lang::Node& operand : node.operands) {
        values.push_back(evaluate(operand));
    }
    return values;
}

void SceneRun::run() {
    lang::Evaluator& evaluator = game_.evaluator;
    if (conversation_.id == 0) {
        conversation_.id = ++game_.state.last_conversation;
    }
    const lang::Scoped<const double*> shared(evaluator.shared, shared_.data());
    const lang::Scoped<lang::Witness*> witness(evaluator.witness, this);
    const lang::Scoped<const std::vector<state::Motive>*> motives(game_.motives, &conversation_.motives);
    const lang::Scoped decider(game_.decider, none);
    game_.refuel();
    try {
        evaluator.work += work_per_effect;
        while (!frames_.empty()) {
            const LiveFrame& frame = frames_.back();
            const lang::Instruction& instruction = frame.scene->code[frame.next];
            game_.decider = decider_of(game_, *frame.scene, frame.slots);
            evaluator.place = instruction.place;
            evaluator.scene_key = base::stir(conversation_.id, conversation_.draws);
            evaluator.rolled = false;
            evaluator.spend(work_per_instruction);
            const bool goes_on = execute(instruction);
            conversation_.draws += evaluator.rolled ? 1 : 0;
            if (!goes_on) {
                suspend();
                return;
            }
        }
    } catch (const lang::Fault& fault) {
        game_.warn(
            {fault.place, fmt::format("the scene '{}' was stopped: {}", frames_.front().scene->name, fault.message)});
        game_.cancel_conversation(conversation_.id);
    }
}

bool SceneRun::execute(const lang::Instruction& instruction) {
    lang::Evaluator& evaluator = game_.evaluator;
    const lang::Node& node = instruction.node;
    const std::size_t mark = evaluator.heap.mark();
    const std::size_t depth = frames_.size() - 1;
    const auto speech = static_cast<std::size_t>(instruction.index);
    std::size_t next = frames_.back().next + 1;
    switch (instruction.form) {
    case Code::assign: slot(instruction.slot) = evaluate(node); break;
    case Code::assign_shared: shared_[static_cast<std::size_t>(instruction.slot)] = evaluate(node); break;
    case Code::write: {
        const std::vector<double> values = operands(node);
        game_.write(node.at(), values.size() > 1 ? values[0] : 0, values.size() > 2 ? values[1] : 0, values.back());
        break;
    }
    case Code::jump: next = static_cast<std::size_t>(instruction.target); break;
    case Code::jump_unless: next = evaluate(node) > 0 ? next : static_cast<std::size_t>(instruction.target); break;
    case Code::next:
        if (evaluator.heap[slot(instruction.index)].empty()) {
            next = static_cast<std::size_t>(instruction.target);
        } else {
            slot(instruction.slot) = evaluator.heap[slot(instruction.index)].back();
            evaluator.heap.edit(slot(instruction.index)).pop_back();
        }
        break;
    case Code::verb: {
        evaluator.spend(work_per_effect);
        const bool done = game_.act(node.at(), operands(node));
        if (instruction.slot >= 0) {
            slot(instruction.slot) = node.type == lang::bool_type ? static_cast<double>(done) : none;
        }
        break;
    }
    case Code::call: enter(game_.rules.program.scenes[node.at()], operands(node)); return true;
    case Code::give: give(evaluate(node)); return true;
    case Code::await: return await(instruction);
    case Code::start: start(node); break;
    case Code::say: say(frames_.back().scene->speeches[speech]); break;
    case Code::ask: ask(frames_.back().scene->speeches[speech], {depth, speech}); break;
    case Code::withdraw: withdraw(depth, speech); break;
    case Code::sleep:
    case Code::wait_until:
        if (wait(instruction)) {
            return false;
        }
        break;
    case Code::because: {
        std::vector<Reason> why;
        evaluator.explain(node, frames_.back().slots.data(), why);
        set_motive(game_.decider, std::move(why));
        break;
    }
    }
    if (instruction.form != Code::assign || !game_.rules.program.on_heap(node.type)) {
        evaluator.heap.release(mark);
    }
    frames_.back().next = next;
    return true;
}

void SceneRun::give(double result) {
    withdraw(frames_.size() - 1, std::nullopt);
    frames_.pop_back();
    if (!frames_.empty()) {
        const lang::Instruction& call = frames_.back().scene->code[frames_.back().next++];
        if (call.slot >= 0) {
            slot(call.slot) = result;
        }
    }
}

void SceneRun::start(const lang::Node& node) {
    game_.evaluator.spend(work_per_effect);
    const lang::Scene& scene = game_.rules.program.scenes[node.at()];
    state::QueuedScene queued{scene.name, {}, conversation_.heard, conversation_.motives};
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
        queued.arguments.push_back(game_.to_value(scene.slots[i].type, evaluate(node.operands[i])));
    }
    game_.state.ready.push_back(std::move(queued));
}

/// True if the scene must go on waiting.
bool SceneRun::wait(const lang::Instruction& instruction) {
    const double ends = slot(instruction.slot);
    const bool polls = instruction.form == Code::wait_until;
    if (static_cast<double>(game_.now()) >= ends || (polls ? evaluate(instruction.node) > 0 : is_none(ends))) {
        return false;
    }
    conversation_.polls = polls;
    conversation_.wakes_at = is_none(ends) ? -1 : diplomacy::ticks_of(ends);
    // Coming back later is a new approach, and counts against the budget again.
    if (!polls) {
        conversation_.heard.clear();
    }
    return true;
}

bool SceneRun::condition_holds() {
    const LiveFrame& frame = frames_.back();
    const lang::Instruction& instruction = frame.scene->code[frame.next];
    const lang::Scoped<const double*> shared(game_.evaluator.shared, shared_.data());
    const lang::Scoped decider(game_.decider, decider_of(game_, *frame.scene, frame.slots));
    game_.evaluator.scene_key = base::stir(conversation_.id, conversation_.draws);
    game_.refuel();
    try {
        return instruction.form != Code::wait_until || evaluate(instruction.node) > 0;
    } catch (const lang::Fault&) {
        return true;
    }
}

void SceneRun::suspend() {
    if (game_.state.waiting.size() >= most_waiting_scenes) {
        throw lang::Fault{game_.evaluator.place, fmt::format("{} scenes are waiting already", most_waiting_scenes)};
    }
    conversation_.frames.clear();
    for (const LiveFrame& live : frames_) {
        const lang::Scene& scene = *live.scene;
        const auto pause = std::find(scene.pauses.begin(), scene.pauses.end(), static_cast<int>(live.next));
        state::Frame frame{scene.name, scene.hash, static_cast<std::size_t>(pause - scene.pauses.begin())};
        for (std::size_t i = 0; i < live.slots.size(); ++i) {
            if (!is_none(live.slots[i])) {
                frame.locals.push_back({scene.slots[i].name, game_.to_value(scene.slots[i].type, live.slots[i])});
            }
        }
        conversation_.frames.push_back(std::move(frame));
    }
    conversation_.shared.clear();
    for (std::size_t i = 0; i < shared_.size(); ++i) {
        const lang::SharedVariable& variable = game_.rules.program.shared[i];
        if (!state::same(shared_[i], variable.initial)) {
            conversation_.shared.push_back({variable.name, game_.to_value(variable.type, shared_[i])});
        }
    }
    const std::uint64_t id = conversation_.id;
    game_.state.waiting.emplace(id, std::move(conversation_));
}

void SceneRun::set_motive(double faction, std::vector<Reason> why) {
    if (!why.empty()) {
        const FactionId id = game_.faction(faction);
        std::erase_if(conversation_.motives, [&](const state::Motive& motive) { return motive.faction == id; });
        conversation_.motives.push_back({id, std::move(why)});
    }
}

bool SceneRun::wants_the_rejected() const {
    return game_.watched && game_.watched == game_.faction(game_.decider);
}

void SceneRun::weighed(Weighing weighing) {
    if (wants_the_rejected()) {
        const bool by_rule = weighing.score->op == lang::Op::rule;
        game_.deliberations.push_back({game_.now(), game_.watched, frames_.back().scene->name,
                                       by_rule ? game_.rules.program.rules[weighing.score->at()].name : "",
                                       weighing.candidate, weighing.arguments, weighing.verdict,
                                       game_.to_value(lang::number_type, weighing.threshold), weighing.chosen});
    }
    if (weighing.chosen) {
        set_motive(game_.decider, std::move(weighing.verdict.why));
    }
}

} // namespace entente::engine
