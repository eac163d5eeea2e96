#include "engine/scene_run.hpp"

#include "base/hash.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

using Code = lang::Instruction::Form;

constexpr std::size_t deepest_call = 64;
constexpr std::size_t most_waiting_scenes = 100'000;
constexpr std::size_t work_per_instruction = 4;
constexpr std::size_t work_per_effect = 200;
constexpr std::uint64_t bytes_per_work = 4;

[[noreturn]] void fail_for_memory(base::Place place) {
    throw lang::Fault{place, "the rules have taken all the memory that they may; is something never dropped?"};
}

std::optional<std::size_t> first_faction_of(const View& world, const lang::Scene& scene) {
    for (std::size_t i = 0; i < scene.parameter_count; ++i) {
        if (scene.slots[i].type == world.rules.program.actor) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace

SceneRun::SceneRun(Transaction& world, const lang::Scene& scene, std::vector<double> arguments) : world_(world) {
    if (world.cause.motives != nullptr && !world.is_trial()) {
        conversation_.motives = *world.cause.motives;
    }
    begin(scene, std::move(arguments));
}

SceneRun::SceneRun(Transaction& world, const state::QueuedScene& queued) : world_(world) {
    const lang::Scene& scene = scene_named(world, queued.scene);
    conversation_.heard = queued.heard;
    conversation_.motives = queued.motives;
    begin(scene, world.arguments_for(scene.name, {scene.slots.data(), scene.parameter_count}, queued.arguments));
}

SceneRun::SceneRun(Transaction& world, state::Conversation waiting) : world_(world), conversation_(std::move(waiting)) {
    evaluator_.work += state::weight_of(conversation_) / 64;
    for (const state::Frame& frame : conversation_.frames) {
        const lang::Scene& scene = scene_named(world, frame.scene);
        const bool innermost = &frame == &conversation_.frames.back();
        if (scene.hash != frame.code_hash || frame.pause >= scene.pauses.size() ||
            (scene.code[static_cast<std::size_t>(scene.pauses[frame.pause])].form == Code::call) == innermost) {
            throw Refusal{{"scene_changed", fmt::format("the scene '{}' has changed", scene.name)}};
        }
        LiveFrame& live = frames_.emplace_back(
            LiveFrame{&scene, static_cast<std::size_t>(scene.pauses[frame.pause]), {}, first_faction_of(world, scene)});
        for (const lang::Variable& variable : scene.slots) {
            live.slots.push_back(world.from_value(variable.type, frame.locals[variable.name]));
        }
        if (!innermost &&
            &world.rules.program.scenes[scene.code[live.next].node.at()] != &scene_named(world, (&frame + 1)->scene)) {
            throw Refusal{{"scene_changed", fmt::format("the scene '{}' has changed", scene.name)}};
        }
    }
    const Args& kept = conversation_.shared;
    for (const lang::SharedVariable& variable : world.rules.program.shared) {
        const bool saved =
            std::any_of(kept.begin(), kept.end(), [&](const Arg& arg) { return arg.name == variable.name; });
        shared_.push_back(saved ? world.from_value(variable.type, kept[variable.name]) : variable.initial);
    }
}

void SceneRun::begin(const lang::Scene& scene, std::vector<double> arguments) {
    enter(scene, std::move(arguments));
    if (conversation_.motives.empty() && !world_.is_trial()) {
        // Until it weighs something, all that can be said of an act is which scene called for it.
        std::vector<Reason>& why = conversation_.motives.emplace_back().why;
        why.emplace_back(evaluator_.reason_at(scene.name, scene.place)).decisive = true;
    }
    evaluator_.work += world_.rules.program.shared.size();
    shared_.reserve(world_.rules.program.shared.size());
    for (const lang::SharedVariable& variable : world_.rules.program.shared) {
        shared_.push_back(variable.initial);
    }
}

void SceneRun::enter(const lang::Scene& scene, std::vector<double> arguments) {
    if (frames_.size() >= deepest_call) {
        throw lang::Fault{evaluator_.place, fmt::format("scenes call each other more than {} deep", deepest_call)};
    }
    evaluator_.work += scene.slots.size();
    arguments.resize(scene.slots.size(), none);
    frames_.push_back({&scene, 0, std::move(arguments), first_faction_of(world_, scene)});
}

std::vector<double> SceneRun::operands(const lang::Node& node) {
    std::vector<double> values;
    values.reserve(node.operands.size());
    for (const lang::Node& operand : node.operands) {
        values.push_back(evaluate(operand));
    }
    return values;
}

void SceneRun::run() {
    world_.store.refuel();
    const std::string& name = frames_.front().scene->name;
    try {
        run_or_throw();
    } catch (const lang::Fault& fault) {
        world_.warn({fault.place, fmt::format("the scene '{}' was stopped: {}", name, fault.message)});
        for (LiveFrame& frame : frames_) {
            frame.slots.resize(frame.scene->parameter_count);
        }
        keep_frames();
        cancel_conversation(world_, conversation_);
    }
}

void SceneRun::run_or_throw() {
    const bool is_trial = world_.is_trial();
    if (conversation_.id == 0 && !is_trial) {
        conversation_.id = ++world_.tables.counters.last_conversation;
    }
    const lang::Scoped<const double*> shared(evaluator_.shared, shared_.data());
    const lang::Scoped<lang::Witness*> witness(evaluator_.witness, is_trial ? nullptr : this);
    const lang::Scoped<std::vector<Reason>*> quiet(evaluator_.trace, nullptr);
    const lang::Scoped eyes(evaluator_.eyes, evaluator_.eyes);
    const lang::Scoped place(evaluator_.place, evaluator_.place);
    const lang::Scoped key(evaluator_.scene_key, evaluator_.scene_key);
    const lang::Scoped rolled(evaluator_.rolled, false);
    evaluator_.work += is_trial ? work_per_instruction : work_per_effect;
    std::uint64_t next_key = base::stir(conversation_.id, conversation_.draws);
    while (!frames_.empty()) {
        const LiveFrame& frame = frames_.back();
        const lang::Instruction& instruction = frame.scene->code[frame.next];
        if (!is_trial) {
            evaluator_.eyes = {decider()};
        }
        evaluator_.place = instruction.place;
        evaluator_.scene_key = next_key;
        evaluator_.rolled = false;
        world_.state.journal.taken == memory_paid_for_ ? evaluator_.spend(work_per_instruction) : pay_for_memory();
        const bool goes_on = execute(instruction);
        if (evaluator_.rolled) {
            next_key = base::stir(conversation_.id, ++conversation_.draws);
        }
        if (!goes_on) {
            return is_trial ? void() : suspend();
        }
    }
    give_back(world_, conversation_);
}

void SceneRun::pay_for_memory() {
    const std::uint64_t taken = world_.state.journal.taken;
    evaluator_.spend(work_per_instruction + static_cast<std::size_t>((taken - memory_paid_for_) / bytes_per_work));
    if (std::exchange(memory_paid_for_, taken) < taken && world_.store.has_taken_too_much()) {
        fail_for_memory(evaluator_.place);
    }
}

bool SceneRun::execute(const lang::Instruction& instruction) {
    lang::Evaluator& evaluator = evaluator_;
    const lang::Node& node = instruction.node;
    const std::size_t mark = evaluator.heap.mark();
    const std::size_t depth = frames_.size() - 1;
    const auto speech = static_cast<std::size_t>(instruction.index);
    std::size_t next = frames_.back().next + 1;
    switch (instruction.form) {
    case Code::assign: slot(instruction.slot) = evaluate(node); break;
    case Code::assign_shared: shared_[static_cast<std::size_t>(instruction.slot)] = evaluate(node); break;
    case Code::write: write(node); break;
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
        const double result = act(node);
        if (instruction.slot >= 0) {
            slot(instruction.slot) = node.type == lang::none_type ? none : result;
        }
        break;
    }
    case Code::call: enter(world_.rules.program.scenes[node.at()], operands(node)); return true;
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
    case Code::because:
    case Code::reason: explain(instruction); break;
    case Code::expect_orders:
        ++conversation_.expecting;
        slot(instruction.slot) = static_cast<double>(conversation_.failed_orders);
        break;
    case Code::stop_expecting: conversation_.expecting -= conversation_.expecting > 0 ? 1 : 0; break;
    case Code::await_orders:
        if (await_orders(instruction)) {
            return false;
        }
        break;
    }
    if (instruction.form != Code::assign || !world_.rules.program.on_heap(node.type)) {
        evaluator.heap.release(mark);
    }
    frames_.back().next = next;
    return true;
}

void SceneRun::write(const lang::Node& node) {
    std::array<double, 3> values{};
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
        values.at(i) = evaluate(node.operands[i]);
    }
    const double value = std::exchange(values.at(node.operands.size() - 1), 0);
    const Cell cell{node.at(), values[0], values[1]};
    const lang::Column& declared = world_.rules.program.columns[cell.column];
    const rules::FieldInfo& field = world_.rules.fields[cell.column];
    const bool takes_room = !state::same(value, declared.initial) &&
                            state::same(world_.truth(cell.column, cell.first, cell.second), declared.initial);
    if (takes_room && world_.store.excess() > 0) {
        fail_for_memory(node.place);
    }
    if (world_.write(cell, value) && field.temporary) {
        state::Borrowed borrowed{field.scope_name, declared.name};
        for (std::size_t i = 0; i < declared.keys.size(); ++i) {
            borrowed.keys.push_back(world_.to_value(declared.keys[i], values.at(i)));
        }
        evaluator_.spend(work_per_effect / 2 + conversation_.borrowed.size());
        std::erase(conversation_.borrowed, borrowed);
        if (!state::same(value, declared.initial)) {
            conversation_.borrowed.push_back(std::move(borrowed));
        }
    }
}

double SceneRun::act(const lang::Node& node) {
    evaluator_.spend(world_.is_trial() ? work_per_effect / 8 : work_per_effect);
    const std::vector<double> arguments = operands(node);
    const std::uint64_t excess = world_.store.excess();
    Transaction verb(world_, {&conversation_.motives, conversation_.expecting > 0 ? &conversation_ : nullptr});
    const double result = game_of(world_).act(verb, node.at(), {arguments.data(), arguments.size()});
    if (world_.store.excess() > excess) {
        fail_for_memory(node.place);
    }
    verb.commit();
    return result;
}

void SceneRun::explain(const lang::Instruction& instruction) {
    if (world_.is_trial()) {
        return;
    }
    std::vector<Reason> why;
    if (instruction.form == Code::because) {
        evaluator_.explain(instruction.node, frames_.back().slots.data(), why);
        pick_again(instruction.node);
    } else {
        const lang::Speech& stated = frames_.back().scene->reasons[static_cast<std::size_t>(instruction.index)];
        why.push_back(evaluator_.reason_at(stated.key, stated.place));
        why.back().decisive = true;
        why.back().args = evaluator_.arguments_of(stated.arguments, frames_.back().slots.data());
    }
    set_motive(decider(), std::move(why));
}

/// True if the scene must go on waiting.
bool SceneRun::await_orders(const lang::Instruction& instruction) {
    if (world_.state.ledger.has(state::Ledger::List::awaited_by, static_cast<double>(conversation_.id))) {
        conversation_.polls = false;
        conversation_.wakes_at = -1;
        return true;
    }
    slot(instruction.slot) = static_cast<double>(conversation_.failed_orders) > slot(instruction.slot) ? 0 : 1;
    return false;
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
    if (world_.is_trial()) {
        return;
    }
    evaluator_.spend(work_per_effect);
    const lang::Scene& scene = world_.rules.program.scenes[node.at()];
    state::QueuedScene queued{scene.name, {}, conversation_.heard, conversation_.motives};
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
        queued.arguments.push_back(world_.to_value(scene.slots[i].type, evaluate(node.operands[i])));
    }
    world_.tables.ready.push(std::move(queued));
}

/// True if the scene must go on waiting.
bool SceneRun::wait(const lang::Instruction& instruction) {
    const double ends = slot(instruction.slot);
    const bool polls = instruction.form == Code::wait_until;
    if (static_cast<double>(world_.now()) >= ends || (polls ? evaluate(instruction.node) > 0 : is_none(ends))) {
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
    const lang::Scoped<const double*> shared(evaluator_.shared, shared_.data());
    const lang::Scoped eyes(evaluator_.eyes, lang::Eyes{decider()});
    evaluator_.scene_key = base::stir(conversation_.id, conversation_.draws);
    return instruction.form != Code::wait_until || evaluate(instruction.node) > 0;
}

void SceneRun::keep_frames() {
    conversation_.frames.clear();
    for (const LiveFrame& live : frames_) {
        const lang::Scene& scene = *live.scene;
        const auto pause = std::find(scene.pauses.begin(), scene.pauses.end(), static_cast<int>(live.next));
        state::Frame frame{scene.name, scene.hash, static_cast<std::size_t>(pause - scene.pauses.begin())};
        for (std::size_t i = 0; i < live.slots.size(); ++i) {
            if (!is_none(live.slots[i])) {
                frame.locals.push_back({scene.slots[i].name, world_.to_value(scene.slots[i].type, live.slots[i])});
            }
        }
        conversation_.frames.push_back(std::move(frame));
    }
}

void SceneRun::suspend() {
    if (world_.state.waiting.size() >= most_waiting_scenes) {
        throw lang::Fault{evaluator_.place, fmt::format("{} scenes are waiting already", most_waiting_scenes)};
    }
    if (world_.store.excess() > 0) {
        fail_for_memory(evaluator_.place);
    }
    keep_frames();
    conversation_.shared.clear();
    for (std::size_t i = 0; i < shared_.size(); ++i) {
        const lang::SharedVariable& variable = world_.rules.program.shared[i];
        if (!state::same(shared_[i], variable.initial)) {
            conversation_.shared.push_back({variable.name, world_.to_value(variable.type, shared_[i])});
        }
    }
    const std::uint64_t id = conversation_.id;
    evaluator_.work += state::weight_of(world_.tables.waiting.put(id, std::move(conversation_))) / 16;
}

void SceneRun::set_motive(Faction faction, std::vector<Reason> why) {
    if (!why.empty()) {
        const FactionId id = world_.id(faction);
        std::erase_if(conversation_.motives, [&](const state::Motive& motive) { return motive.faction == id; });
        conversation_.motives.push_back({id, std::move(why)});
    }
}

bool SceneRun::wants_the_rejected(const lang::Node& score) const {
    const Game& game = game_of(world_);
    const std::vector<std::string>& rules = game.watched_rules;
    return (game.watched && game.watched == world_.id(decider())) ||
           (score.op == lang::Op::rule &&
            std::find(rules.begin(), rules.end(), world_.rules.program.rules[score.at()].name) != rules.end());
}

void SceneRun::weighed(Weighing weighing) {
    if (wants_the_rejected(*weighing.score)) {
        const bool by_rule = weighing.score->op == lang::Op::rule;
        if (weighing.chosen) {
            last_pick_ = game_of(world_).deliberations.size();
        }
        game_of(world_).deliberations.push_back({world_.now(), world_.id(decider()), frames_.back().scene->name,
                                                 by_rule ? world_.rules.program.rules[weighing.score->at()].name : "",
                                                 weighing.candidate, weighing.arguments, weighing.verdict,
                                                 world_.to_value(lang::number_type, weighing.threshold),
                                                 weighing.chosen});
    }
    if (weighing.chosen) {
        set_motive(decider(), std::move(weighing.verdict.why));
    }
}

void SceneRun::pick_again(const lang::Node& score) {
    if (!last_pick_ || score.op != lang::Op::rule) {
        return;
    }
    const lang::Scoped<lang::Witness*> unwatched(evaluator_.witness, nullptr);
    Value::List arguments;
    if (!evaluator_.aside([&] { arguments = evaluator_.passed_by(score, frames_.back().slots.data()); })) {
        return;
    }
    std::vector<Deliberation>& all = game_of(world_).deliberations;
    Deliberation& pick = all[*last_pick_];
    for (Deliberation& each : std::span(all).subspan(*last_pick_ + 1)) {
        if (each.rule == pick.rule && each.rule == world_.rules.program.rules[score.at()].name &&
            each.arguments == arguments && !each.verdict.value.is_none() &&
            (each.threshold.is_none() || each.verdict.value.number() > each.threshold.number())) {
            std::swap(pick.chosen, each.chosen);
            std::swap(pick, each);
            return;
        }
    }
}

} // namespace entente::engine
