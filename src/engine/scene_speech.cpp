// What a running scene says and asks, and how an AI answers.
#include "engine/scene_run.hpp"
#include "state/sight.hpp"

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

bool beats(const std::vector<double>& scores, std::size_t one, std::size_t other) {
    return !is_none(scores[one]) && !(scores[one] <= scores[other]);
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

const lang::Node& proviso_of(const lang::Scene& scene, state::AskSite site) {
    return std::find_if(scene.code.begin(), scene.code.end(),
                        [&](const lang::Instruction& each) {
                            return each.form == lang::Instruction::Form::await &&
                                   static_cast<std::size_t>(each.index) == site.speech;
                        })
        ->node;
}

void SceneRun::say(const lang::Speech& speech) {
    const FactionId speaker = world_.id(Faction(evaluate(speech.speaker)));
    const Args args = evaluator_.arguments_of(speech.arguments, frames_.back().slots.data());
    for (const double listener : evaluator_.heap[evaluate(speech.listeners)]) {
        evaluator_.spend(work_per_listener);
        pay_for_memory();
        world_.tell({0, 0, "speech", speech.key, 0, speaker, world_.id(Faction(listener)), args, {}, true});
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
        for (const double element : evaluator_.heap[evaluate(*choice.source)]) {
            evaluator_.spend(work_per_listener / 8);
            slot(choice.slot) = element;
            offer(world_.to_value(choice.source->type.element(), element));
        }
        slot(choice.slot) = none;
    }
    return options;
}

void SceneRun::ask(const lang::Speech& speech, state::AskSite site) {
    if (world_.is_trial()) {
        return;
    }
    const FactionId speaker = world_.id(Faction(evaluate(speech.speaker)));
    for (const double listener : evaluator_.heap[evaluate(speech.listeners)]) {
        evaluator_.spend(work_per_listener);
        pay_for_memory();
        slot(speech.answerer_slot) = listener;
        Prompt prompt{0,
                      speech.key,
                      speaker,
                      world_.id(Faction(listener)),
                      evaluator_.arguments_of(speech.arguments, frames_.back().slots.data()),
                      options_of(speech)};
        const double within = speech.within ? evaluate(*speech.within) : none;
        prompt.deadline =
            world_.now() +
            std::max<Tick>(1,
                           diplomacy::ticks_of(is_none(within) ? world_.read(world_.columns.prompt_deadline) : within));
        if (const auto fallback = default_among(prompt.options, speech.default_key)) {
            prompt.default_option = *fallback;
            put(speech, site, std::move(prompt));
        }
    }
}

void SceneRun::put(const lang::Speech& speech, state::AskSite site, Prompt prompt) {
    const Faction asked(prompt.to);
    const Faction asker(prompt.from);
    if (world_.controller(asked) == Controller::engine) {
        conversation_.answers.push_back(record_answer(world_, prompt, site, decide(prompt, site), false));
        return;
    }
    auto& heard = conversation_.heard;
    const bool is_request = !speech.urgent && std::count(heard.begin(), heard.end(), prompt.to) == 0 &&
                            world_.controller(asked) == Controller::human && asker &&
                            world_.controller(asker) != Controller::human;
    if (const Bar bar = is_request ? request_bar(world_, asker, asked) : Bar()) {
        world_.tell(refusal_event(world_, "ask", asker, asked, *bar));
        return;
    }
    if (is_request) {
        world_.write({world_.columns.last_request, asked}, static_cast<double>(world_.now()));
        heard.push_back(prompt.to);
    }
    const std::uint64_t id = prompt.id = world_.next_id();
    Transaction asking(world_, {&conversation_.motives});
    asking.tell(asking.decided({0, 0, "prompt", prompt.key, id, prompt.from, prompt.to, prompt.args, {}, true}));
    asking.tables.prompts.put(id, {std::move(prompt), conversation_.id, site, is_request});
    asking.commit();
}

bool SceneRun::stands(const Prompt& prompt, state::AskSite site) {
    LiveFrame& frame = frames_[site.depth];
    const lang::Scoped<const double*> shared(evaluator_.shared, shared_.data());
    const lang::Scoped seeing(evaluator_.eyes, lang::Eyes{Faction(prompt.from)});
    frame.slots[static_cast<std::size_t>(frame.scene->speeches[site.speech].answerer_slot)] = prompt.to.index;
    return evaluator_.evaluate(proviso_of(*frame.scene, site), frame.slots.data()) > 0;
}

SceneRun::Weighed SceneRun::weigh_options(const Prompt& prompt, state::AskSite site, lang::Eyes eyes) {
    LiveFrame& frame = frames_[site.depth];
    const lang::Speech& speech = frame.scene->speeches[site.speech];
    const lang::Scoped<const double*> shared(evaluator_.shared, shared_.data());
    const lang::Scoped seeing(evaluator_.eyes, eyes);
    frame.slots[static_cast<std::size_t>(speech.answerer_slot)] = prompt.to.index;

    std::vector<double> scores(prompt.options.size(), none);
    std::vector<std::vector<Reason>> reasons(prompt.options.size());
    for (std::size_t i = 0; i < prompt.options.size(); ++i) {
        evaluator_.spend(1 + speech.choices.size() / 4);
        const lang::Choice* choice = choice_for(speech, prompt.options[i]);
        if (choice == nullptr || !prompt.options[i].dimmed.empty()) {
            continue;
        }
        if (choice->source) {
            frame.slots[static_cast<std::size_t>(choice->slot)] =
                world_.from_value(choice->source->type.element(), prompt.options[i].value);
        }
        scores[i] = choice->score ? evaluator_.explain(*choice->score, frame.slots.data(), reasons[i]) : 0;
    }
    return {std::move(scores), std::move(reasons)};
}

/// An answer with no reasons of its own, such as a refusal, is explained by the nearest thing that it beat.
std::vector<Reason> SceneRun::reasons_for(std::size_t chosen, Weighed weighed, const lang::Speech& speech) {
    std::vector<std::vector<Reason>>& reasons = weighed.reasons;
    std::size_t telling = chosen;
    for (std::size_t i = 0; reasons[chosen].empty() && i < reasons.size(); ++i) {
        telling = !reasons[i].empty() && (telling == chosen || beats(weighed.scores, i, telling)) ? i : telling;
    }
    if (reasons[telling].empty()) {
        reasons[telling].push_back(evaluator_.reason_at("default_answer", speech.place));
        reasons[telling].back().decisive = true;
    }
    return std::move(reasons[telling]);
}

Decision SceneRun::decide(const Prompt& prompt, state::AskSite site) {
    const lang::Speech& speech = frames_[site.depth].scene->speeches[site.speech];
    Weighed weighed = weigh_options(prompt, site, {Faction(prompt.to)});
    Decision decision{prompt.default_option};
    for (std::size_t i = 0; i < weighed.scores.size(); ++i) {
        decision.option = beats(weighed.scores, i, decision.option) ? i : decision.option;
    }
    decision.why = reasons_for(decision.option, std::move(weighed), speech);
    if (const Faction asker(prompt.from); asker && world_.controller(asker) != Controller::engine) {
        // The true reasons would give away what the asker may not know, so they are worked out again without it.
        const lang::Scoped rolled(evaluator_.rolled, evaluator_.rolled);
        const lang::Scoped<lang::Witness*> unwatched(evaluator_.witness, nullptr);
        const lang::Scoped uncounted(evaluator_.step_counts, {});
        try {
            decision.why_told = reasons_for(decision.option, weigh_options(prompt, site, {asker, true}), speech);
            state::redact(world_, asker, decision.why_told);
        } catch (const lang::Fault&) {
            decision.why_told.clear();
        }
    }
    return decision;
}

void SceneRun::check_option(state::AskSite site, const Option& option) const {
    const bool exists = site.depth < frames_.size() && site.speech < frames_[site.depth].scene->speeches.size();
    const lang::Choice* choice =
        exists ? choice_for(frames_[site.depth].scene->speeches[site.speech], option) : nullptr;
    if (choice == nullptr) {
        throw Refusal{{"scene_changed", fmt::format("it has no option '{}'", option.key)}};
    }
    if (choice->source) {
        world_.from_value(choice->source->type.element(), option.value);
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
        const std::vector<std::uint64_t> open =
            world_.state.ledger.ids(state::Ledger::List::prompts_of, static_cast<double>(conversation_.id));
        evaluator_.work += open.size();
        if (world_.is_trial() || std::any_of(open.begin(), open.end(), [&](std::uint64_t id) {
                return world_.state.prompts.find(id)->site == site;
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
            slot(choice->slot) = world_.from_value(choice->source->type.element(), answer.option.value);
        }
        set_motive(Faction(answer.by), std::move(answer.why));
        frame.next = static_cast<std::size_t>(choice->target);
    }
    return true;
}

void SceneRun::withdraw(std::size_t depth, std::optional<std::size_t> speech) {
    const auto left = [&](const state::AskSite& site) {
        return site.depth == depth && (!speech || site.speech == *speech);
    };
    std::erase_if(conversation_.answers, [&](const state::Answer& answer) { return left(answer.site); });
    for (const std::uint64_t id :
         world_.state.ledger.ids(state::Ledger::List::prompts_of, static_cast<double>(conversation_.id))) {
        ++evaluator_.work;
        if (const state::OpenPrompt& open = *world_.state.prompts.find(id); left(open.site)) {
            close_prompt(world_, open, "withdrawn");
        }
    }
}

} // namespace entente::engine
