// Open prompts: answering them, withdrawing them, and the budget for requests to humans.
#include "command/directives.hpp"
#include "diplomacy/deals.hpp"
#include "engine/scene_run.hpp"
#include "state/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::engine {
namespace {

/// An offer stands only while it is legal, and a question about a directive only while that does.
Bar offer_bar(Game& game, const Prompt& prompt) {
    const Value& directive = prompt.args["directive"];
    if (directive.is<double>() && command::find_directive(game, directive.number()) == nullptr) {
        return Error{"no_such_directive", "that directive has ended"};
    }
    const Value& deal = prompt.args["deal"];
    return deal.deal().empty() ? Bar() : diplomacy::deal_bar(game, diplomacy::terms_of(game, deal));
}

} // namespace

bool Game::may_approach(double asker, double asked) {
    const auto tick = static_cast<double>(now());
    return controller(asked) != Controller::human ||
           (!(tick < read(columns.last_request, asked) + read(columns.request_gap)) &&
            !(tick < read(columns.quiet_until, asker, asked)));
}

void Game::answer(double issuer, std::uint64_t id, const Value& choice) {
    const auto open = std::find_if(state.prompts.begin(), state.prompts.end(),
                                   [&](const state::OpenPrompt& each) { return each.prompt.id == id; });
    if (open == state.prompts.end()) {
        throw Refusal{{"no_such_prompt", fmt::format("prompt {} is not open", id)}};
    }
    const Prompt& prompt = open->prompt;
    if (prompt.to.index != issuer) {
        throw Refusal{{"not_yours", fmt::format("prompt {} is not for {}", id, faction_name(issuer))}};
    }
    const state::Wording wording(*this, "en");
    const auto spelling = [](const Option& each) { return each.value.is_none() ? Value(each.key) : each.value; };
    const auto option = std::find_if(prompt.options.begin(), prompt.options.end(),
                                     [&](const Option& each) { return spelling(each) == choice; });
    if (option == prompt.options.end()) {
        std::vector<std::string> offered;
        for (const Option& each : prompt.options) {
            offered.push_back(each.value.is_none() ? each.key : wording.of(each.value));
        }
        throw Refusal{{"not_an_option", fmt::format("'{}' is not on offer; the options are: {}",
                                                    choice.is<std::string>() ? choice.name() : wording.of(choice),
                                                    fmt::join(offered, ", "))}};
    }
    if (!option->dimmed.empty()) {
        throw Refusal{{option->dimmed, wording.of(Reason{option->dimmed})}};
    }
    const auto chosen = static_cast<std::size_t>(option - prompt.options.begin());
    if (chosen != prompt.default_option) {
        refuse_if(offer_bar(*this, prompt));
    }
    resolve_prompt(static_cast<std::size_t>(open - state.prompts.begin()), chosen, {}, false);
}

void Game::resolve_prompt(std::size_t position, std::size_t option, std::vector<Reason> why, bool by_deadline) {
    const state::OpenPrompt open = state.prompts[position];
    const Prompt& prompt = open.prompt;
    const Tick backoff = diplomacy::ticks_of(read(columns.refusal_backoff));
    if (open.is_request && option == prompt.default_option && backoff > 0) {
        write(columns.quiet_until, prompt.from.index, prompt.to.index, static_cast<double>(now() + backoff));
    }
    state.waiting.at(open.conversation)
        .answers.push_back(record_answer(*this, prompt, open.site, {option, std::move(why)}, by_deadline));
    close_prompt(position, by_deadline ? "deadline" : "answered");
}

void Game::close_prompt(std::size_t position, const char* cause) {
    const state::OpenPrompt open = std::move(state.prompts[position]);
    state.prompts.erase(state.prompts.begin() + static_cast<std::ptrdiff_t>(position));
    const Prompt& prompt = open.prompt;
    emit({0, 0, "prompt_closed", prompt.key, prompt.id, prompt.from, prompt.to, {{"cause", cause}}, {}, true});
    woken.push_back(open.conversation);
}

void Game::withdraw_dead_offers() {
    withdraw_prompts([&](const state::OpenPrompt& open) {
        const Result<bool> dead = guarded([&] { return offer_bar(*this, open.prompt).has_value(); });
        return !dead || *dead;
    });
}

void Game::answer_as_engine(double faction) {
    for (std::size_t position = 0; position < state.prompts.size();) {
        const state::OpenPrompt& open = state.prompts[position];
        if (open.prompt.to.index != faction) {
            ++position;
            continue;
        }
        Result<SceneRun::Decision> decision = guarded(
            [&] { return SceneRun(*this, state.waiting.at(open.conversation)).decide(open.prompt, open.site); });
        if (!decision) {
            decision = SceneRun::Decision{open.prompt.default_option, {}};
        }
        resolve_prompt(position, decision->option, std::move(decision->why), false);
    }
}

void Game::cancel_conversation(std::uint64_t id) {
    state.waiting.erase(id);
    withdraw_prompts([&](const state::OpenPrompt& open) { return open.conversation == id; });
}

} // namespace entente::engine
