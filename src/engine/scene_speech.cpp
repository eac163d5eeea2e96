// What a running scene says and asks, and how an AI answers.
#include "engine/scene_run.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

constexpr std::size_t work_per_listener = 200;

const lang::Choice* choice_for(const lang::Speech& speech, const Option& option) {
    const auto found = std::find_if(speech.choices.begin(), speech.choices.end(),
                                    [&](const lang::Choice& choice) { return choice.key == option.key; });
    return found == speech.choices.end() ? nullptr : &*found;
}

std::optional<std::size_t> default_among(const std::vector<Option>& options, const std::string& key) {
    std::optional<std::size_t> first_lit;
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (options[i].dimmed.empty() && options[i].key == key) {
            return i;
        }
        first_lit = !first_lit && options[i].dimmed.empty() ? i : first_lit;
    }
    return first_lit;
}

} // namespace

state::Answer record_answer(Game& game, const Prompt& prompt, state::AskSite site, SceneRun::Decision decision,
                            bool by_deadline) {
    const Option& option = prompt.options[decision.option];
    Args args = prompt.args;
    args.insert(args.end(), {{"option", option.key}, {"value", option.value}});
    if (by_deadline) {
        args.push_back({"by_deadline", true});
    }
    game.emit({0, 0, "answered", prompt.key, prompt.id, prompt.to, prompt.from, std::move(args), decision.why, true});
    return {site, prompt.to, option, std::move(decision.why)};
}

Args SceneRun::arguments_of(const lang::Speech& speech) {
    Args args;
    for (const lang::NamedNode& argument : speech.arguments) {
        args.push_back({argument.name, game_.to_value(argument.node.type, evaluate(argument.node))});
    }
    return args;
}

void SceneRun::say(const lang::Speech& speech) {
    const FactionId speaker = game_.faction(evaluate(speech.speaker));
    const Args args = arguments_of(speech);
    for (const double listener : game_.evaluator.heap[evaluate(speech.listeners)]) {
        game_.evaluator.spend(work_per_listener);
        game_.emit({0, 0, "speech", speech.key, 0, speaker, game_.faction(listener), args, {}, true});
    }
}

std::vector<Option> SceneRun::options_of(const lang::Speech& speech) {
    std::vector<Option> options;
    for (const lang::Choice& choice : speech.choices) {
        const auto offer = [&](Value value) {
            if (evaluate(choice.shown) > 0) {
                const auto dim = std::find_if(choice.dims.begin(), choice.dims.end(),
                                              [&](const lang::NamedNode& each) { return evaluate(each.node) > 0; });
                options.push_back({choice.key, std::move(value), dim == choice.dims.end() ? "" : dim->name});
            }
        };
        if (!choice.source) {
            offer({});
            continue;
        }
        for (const double element : game_.evaluator.heap[evaluate(*choice.source)]) {
            game_.evaluator.spend(work_per_listener / 8);
            slot(choice.slot) = element;
            offer(game_.to_value(choice.source->type.element(), element));
        }
        slot(choice.slot) = none;
    }
    return options;
}

void SceneRun::ask(const lang::Speech& speech, state::AskSite site) {
    const FactionId speaker = game_.faction(evaluate(speech.speaker));
    for (const double listener : game_.evaluator.heap[evaluate(speech.listeners)]) {
        game_.evaluator.spend(work_per_listener);
        slot(speech.answerer_slot) = listener;
        Prompt prompt{0, speech.key, speaker, game_.faction(listener), arguments_of(speech), options_of(speech)};
        const double within = speech.within ? evaluate(*speech.within) : none;
        prompt.deadline =
            game_.now() + std::max<Tick>(1, diplomacy::ticks_of(
                                                is_none(within) ? game_.read(game_.columns.prompt_deadline) : within));
        if (const auto fallback = default_among(prompt.options, speech.default_key)) {
            prompt.default_option = *fallback;
            put(speech, site, std::move(prompt));
        }
    }
}

void SceneRun::put(const lang::Speech& speech, state::AskSite site, Prompt prompt) {
    const double asked = prompt.to.index;
    const double asker = prompt.from ? prompt.from.index : none;
    if (game_.controller(asked) == Controller::engine) {
        conversation_.answers.push_back(record_answer(game_, prompt, site, decide(prompt, site), false));
        return;
    }
    auto& heard = conversation_.heard;
    const bool is_request = !speech.urgent && std::count(heard.begin(), heard.end(), prompt.to) == 0 &&
                            game_.controller(asked) == Controller::human && prompt.from &&
                            game_.controller(asker) != Controller::human;
    if (is_request && !game_.may_approach(asker, asked)) {
        const std::string message =
            fmt::format("{} has had as many requests as it may for now", game_.faction_name(asked));
        game_.emit({0,
                    0,
                    "refused",
                    "request_budget",
                    0,
                    prompt.from,
                    prompt.to,
                    {{"verb", "ask"}, {"message", message}},
                    {},
                    true});
        return;
    }
    if (is_request) {
        game_.write(game_.columns.last_request, asked, 0, static_cast<double>(game_.now()));
        heard.push_back(prompt.to);
    }
    prompt.id = ++game_.state.last_id;
    game_.emit_decision({0, 0, "prompt", prompt.key, prompt.id, prompt.from, prompt.to, prompt.args, {}, true});
    game_.state.prompts.push_back({std::move(prompt), conversation_.id, site, is_request});
}

SceneRun::Decision SceneRun::decide(const Prompt& prompt, state::AskSite site) {
    LiveFrame& frame = frames_[site.depth];
    const lang::Speech& speech = frame.scene->speeches[site.speech];
    const lang::Scoped<const double*> shared(game_.evaluator.shared, shared_.data());
    const lang::Scoped<double> answerer(game_.decider, prompt.to.index);
    frame.slots[static_cast<std::size_t>(speech.answerer_slot)] = prompt.to.index;

    std::vector<double> scores(prompt.options.size(), none);
    std::vector<std::vector<Reason>> reasons(prompt.options.size());
    for (std::size_t i = 0; i < prompt.options.size(); ++i) {
        const lang::Choice* choice = choice_for(speech, prompt.options[i]);
        if (choice == nullptr || !prompt.options[i].dimmed.empty()) {
            continue;
        }
        if (choice->source) {
            frame.slots[static_cast<std::size_t>(choice->slot)] =
                game_.from_value(choice->source->type.element(), prompt.options[i].value);
        }
        scores[i] = choice->score ? game_.evaluator.explain(*choice->score, frame.slots.data(), reasons[i]) : 0;
    }
    const auto beats = [&](std::size_t a, std::size_t b) { return !is_none(scores[a]) && !(scores[a] <= scores[b]); };
    std::size_t best = prompt.default_option;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        best = beats(i, best) ? i : best;
    }
    // An answer with no reasons of its own, such as a refusal, is explained by the nearest thing that it beat.
    std::size_t telling = best;
    for (std::size_t i = 0; reasons[best].empty() && i < scores.size(); ++i) {
        telling = !reasons[i].empty() && (telling == best || beats(i, telling)) ? i : telling;
    }
    if (reasons[telling].empty()) {
        reasons[telling].push_back(game_.evaluator.reason_at("default_answer", speech.place));
        reasons[telling].back().decisive = true;
    }
    return {best, std::move(reasons[telling])};
}

void SceneRun::check_option(state::AskSite site, const Option& option) const {
    const bool exists = site.depth < frames_.size() && site.speech < frames_[site.depth].scene->speeches.size();
    const lang::Choice* choice =
        exists ? choice_for(frames_[site.depth].scene->speeches[site.speech], option) : nullptr;
    if (choice == nullptr) {
        throw Refusal{{"scene_changed", fmt::format("it has no option '{}'", option.key)}};
    }
    if (choice->source) {
        game_.from_value(choice->source->type.element(), option.value);
    }
}

bool SceneRun::await(const lang::Instruction& instruction) {
    const state::AskSite site{frames_.size() - 1, static_cast<std::size_t>(instruction.index)};
    LiveFrame& frame = frames_.back();
    auto& answers = conversation_.answers;
    const auto found =
        std::find_if(answers.begin(), answers.end(), [&](const auto& each) { return each.site == site; });
    if (found == answers.end()) {
        conversation_.polls = false;
        conversation_.wakes_at = -1;
        const auto& prompts = game_.state.prompts;
        if (std::any_of(prompts.begin(), prompts.end(), [&](const state::OpenPrompt& open) {
                return open.conversation == conversation_.id && open.site == site;
            })) {
            return false;
        }
        frame.next = static_cast<std::size_t>(instruction.target);
        return true;
    }
    state::Answer answer = std::move(*found);
    answers.erase(found);
    const lang::Speech& speech = frame.scene->speeches[site.speech];
    if (const lang::Choice* choice = choice_for(speech, answer.option)) {
        slot(speech.answerer_slot) = answer.by.index;
        if (choice->source) {
            slot(choice->slot) = game_.from_value(choice->source->type.element(), answer.option.value);
        }
        set_motive(answer.by.index, std::move(answer.why));
        frame.next = static_cast<std::size_t>(choice->target);
    }
    return true;
}

void SceneRun::withdraw(std::size_t depth, std::optional<std::size_t> speech) {
    const auto left = [&](const state::AskSite& site) {
        return site.depth == depth && (!speech || site.speech == *speech);
    };
    std::erase_if(conversation_.answers, [&](const state::Answer& answer) { return left(answer.site); });
    game_.withdraw_prompts(
        [&](const state::OpenPrompt& open) { return open.conversation == conversation_.id && left(open.site); });
}

} // namespace entente::engine
