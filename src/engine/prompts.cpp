#include "engine/prompts.hpp"

#include "command/directives.hpp"
#include "diplomacy/legality.hpp"
#include "engine/scene_run.hpp"
#include "engine/scheduler.hpp"
#include "state/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace entente::engine {
namespace {

using PromptList = state::Ledger::List;

/// An offer stands only while it is legal, and a question about a directive only while that does.
Bar offer_bar(const View& world, const Prompt& prompt) {
    const Value& directive = prompt.args["directive"];
    if (directive.is<double>() && command::find_directive(world, directive.number()) == nullptr) {
        return diplomacy::barred("no_such_directive");
    }
    const Value& deal = prompt.args["deal"];
    return deal.deal().empty() ? Bar() : diplomacy::deal_bar(world, diplomacy::terms_of(world, deal));
}

bool stands(Transaction& world, const state::OpenPrompt& open) {
    const state::Conversation& waiting = *world.state.waiting.find(open.conversation);
    const lang::Node& proviso = proviso_of(scene_named(world, waiting.frames[open.site.depth].scene), open.site);
    return (proviso.op == lang::Op::constant && proviso.number > 0) ||
           SceneRun(world, waiting).stands(open.prompt, open.site);
}

/// An argument that no longer fits is none.
double fitted(const View& world, lang::Type type, const Value& value) {
    try {
        return world.from_value(type, value);
    } catch (const Refusal&) {
        return none;
    }
}

void queue_finally(Transaction& world, const state::Conversation& conversation, std::size_t depth) {
    const lang::Program& program = world.rules.program;
    const state::Frame& frame = conversation.frames[depth];
    const int scene = program.find(frame.scene, lang::Symbol::Form::scene);
    const int finally = scene < 0 ? -1 : program.scenes[static_cast<std::size_t>(scene)].finally;
    if (finally < 0) {
        return;
    }
    const lang::Scene& last = program.scenes[static_cast<std::size_t>(finally)];
    if (depth + 1 < conversation.frames.size() && conversation.frames[depth + 1].scene == last.name) {
        return;
    }
    const lang::Heap::Scope scope(world.evaluator.heap);
    state::QueuedScene queued{last.name};
    for (std::size_t i = 0; i < last.parameter_count; ++i) {
        const auto& [name, type] = last.slots[i];
        queued.arguments.push_back(world.to_value(type, fitted(world, type, frame.locals[name])));
    }
    world.tables.ready.push(std::move(queued));
}

} // namespace

bool may_approach(const View& world, Faction asker, Faction asked) {
    const auto tick = static_cast<double>(world.now());
    const auto& columns = world.columns;
    return world.controller(asked) != Controller::human ||
           (!(tick < world.read(columns.last_request, asked) + world.read(columns.request_gap)) &&
            !(tick < world.read(columns.quiet_until, asker, asked)));
}

Bar request_bar(const View& world, Faction asker, Faction asked) {
    return may_approach(world, asker, asked) ? Bar() : diplomacy::barred(world, "request_budget", asker, asked);
}

Event refusal_event(const View& world, const std::string& verb, Faction from, Faction to, const Reason& bar) {
    Event refused =
        world.event("refused", from, to, {{"verb", verb}, {"message", state::Wording(world, "en").of(bar)}});
    std::copy_if(bar.args.begin(), bar.args.end(), std::back_inserter(refused.args),
                 [](const Arg& arg) { return arg.name != "verb" && arg.name != "message"; });
    refused.key = bar.key;
    refused.secret = true;
    return refused;
}

void answer(Transaction& world, Faction issuer, std::uint64_t id, const Value& choice) {
    const state::OpenPrompt* open = world.state.prompts.find(id);
    if (open == nullptr) {
        throw Refusal{{"no_such_prompt", fmt::format("prompt {} is not open", id)}};
    }
    const Prompt& prompt = open->prompt;
    if (prompt.to.index != issuer) {
        throw Refusal{{"not_yours", fmt::format("prompt {} is not for {}", id,
                                                state::Wording(world, "en").of(Value(world.id(issuer))))}};
    }
    const state::Wording wording(world, "en");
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
    refuse_if(world, option->dimmed.empty() ? Bar() : Reason{option->dimmed});
    const auto chosen = static_cast<std::size_t>(option - prompt.options.begin());
    if (chosen != prompt.default_option) {
        refuse_if(world, offer_bar(world, prompt));
        refuse_if(world, stands(world, *open) ? Bar() : diplomacy::barred("no_longer_stands"));
    }
    resolve_prompt(world, *open, {chosen}, false);
}

void answer_as_engine(Transaction& world, Faction faction) {
    for (const std::uint64_t id : world.state.ledger.ids(PromptList::prompts_to, faction)) {
        const state::OpenPrompt& open = *world.state.prompts.find(id);
        Decision decision{open.prompt.default_option};
        world.attempt([&](Transaction& inner) {
            decision = SceneRun(inner, *world.state.waiting.find(open.conversation)).decide(open.prompt, open.site);
        });
        resolve_prompt(world, open, std::move(decision), false);
    }
}

state::Answer record_answer(Transaction& world, const Prompt& prompt, state::AskSite site, Decision decision,
                            bool by_deadline) {
    const Option& option = prompt.options[decision.option];
    Args args = prompt.args;
    args.insert(args.end(), {{"option", option.key}, {"value", option.value}});
    if (by_deadline) {
        args.push_back({"by_deadline", true});
    }
    world.tell({.type = "answered",
                .key = prompt.key,
                .id = prompt.id,
                .from = prompt.to,
                .to = prompt.from,
                .args = std::move(args),
                .why = decision.why,
                .secret = true,
                .why_told = std::move(decision.why_told)});
    return {site, prompt.to, option, std::move(decision.why)};
}

void resolve_prompt(Transaction& world, const state::OpenPrompt& open, Decision decision, bool by_deadline) {
    const Prompt& prompt = open.prompt;
    const Tick backoff = diplomacy::ticks_of(world.read(world.columns.refusal_backoff));
    if (open.is_request && decision.option == prompt.default_option && backoff > 0) {
        world.write({world.columns.quiet_until, Faction(prompt.from), Faction(prompt.to)},
                    static_cast<double>(world.now() + backoff));
    }
    state::Conversation answered = *world.state.waiting.find(open.conversation);
    answered.answers.push_back(record_answer(world, prompt, open.site, std::move(decision), by_deadline));
    world.tables.waiting.put(open.conversation, std::move(answered));
    close_prompt(world, open, by_deadline ? "deadline" : "answered");
}

void close_prompt(Transaction& world, const state::OpenPrompt& open, const char* cause) {
    const Prompt& prompt = open.prompt;
    world.tables.prompts.erase(prompt.id);
    world.tell({0, 0, "prompt_closed", prompt.key, prompt.id, prompt.from, prompt.to, {{"cause", cause}}, {}, true});
    world.tables.woken.push(open.conversation);
}

void withdraw_dead_offers(Transaction& world, std::uint64_t stop_at) {
    state::Watchlist& watchlist = world.state.watchlist;
    for (const std::uint64_t id : watchlist.take_stale(state::Watchlist::Waiter::offer)) {
        const state::OpenPrompt& open = *world.state.prompts.find(id);
        const bool is_dead = watch(world, state::Watchlist::Waiter::offer, id, [&] {
            return (world.evaluator.work > stop_at && open.prompt.args["deal"].is<Deal>()) ||
                   offer_bar(world, open.prompt).has_value() || !stands(world, open);
        });
        if (is_dead) {
            close_prompt(world, open, "withdrawn");
        }
    }
}

const lang::Scene& scene_named(const View& world, const std::string& name) {
    const lang::Program& program = world.rules.program;
    const int index = program.find(name, lang::Symbol::Form::scene);
    if (index < 0) {
        throw Refusal{
            {"unknown_scene", fmt::format("the ruleset has no scene '{}'{}", name,
                                          base::did_you_mean(name, program.names_of(lang::Symbol::Form::scene)))}};
    }
    return program.scenes[static_cast<std::size_t>(index)];
}

void give_back(Transaction& world, const state::Conversation& conversation) {
    for (const state::Borrowed& cell : conversation.borrowed) {
        const std::optional<std::size_t> column = world.rules.find_column(cell.scope, cell.field);
        if (!column || world.rules.fields[*column].role != rules::FieldInfo::Role::state) {
            continue;
        }
        const lang::Column& declared = world.rules.program.columns[*column];
        std::array<double, 2> keys{};
        for (std::size_t i = 0; i < declared.keys.size(); ++i) {
            keys.at(i) = i < cell.keys.size() ? fitted(world, declared.keys[i], cell.keys[i]) : none;
        }
        world.write({*column, keys[0], keys[1]}, declared.initial);
    }
}

void cancel_conversation(Transaction& world, const state::Conversation& conversation) {
    world.tables.waiting.erase(conversation.id);
    for (const std::uint64_t id :
         world.state.ledger.ids(PromptList::prompts_of, static_cast<double>(conversation.id))) {
        close_prompt(world, *world.state.prompts.find(id), "withdrawn");
    }
    give_back(world, conversation);
    for (std::size_t depth = conversation.frames.size(); depth-- > 0;) {
        queue_finally(world, conversation, depth);
    }
}

} // namespace entente::engine
