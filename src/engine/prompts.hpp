// Open prompts and the conversations that wait for them: answering, withdrawing, and the budget for requests.
#pragma once

#include "engine/natives.hpp"

namespace entente::engine {

/// What was chosen, and why.
struct Decision {
    std::size_t option = 0;
    std::vector<Reason> why{};
    std::vector<Reason> why_told{};
};

bool may_approach(const View& world, Faction asker, Faction asked);
Bar request_bar(const View& world, Faction asker, Faction asked);
Event refusal_event(const View& world, const std::string& verb, Faction from, Faction to, const Reason& bar);

void answer(Transaction& world, Faction issuer, std::uint64_t id, const Value& choice);
void answer_as_engine(Transaction& world, Faction faction);
/// Emits the `answered` event, and gives what the scene reads.
state::Answer record_answer(Transaction& world, const Prompt& prompt, state::AskSite site, Decision decision,
                            bool by_deadline);
/// Each of these lets the prompt's scene go on.
void resolve_prompt(Transaction& world, const state::OpenPrompt& open, Decision decision, bool by_deadline);
void close_prompt(Transaction& world, const state::OpenPrompt& open, const char* cause);
/// Looks only at the offers for which something has changed. Those left once `stop_at` is passed are withdrawn.
void withdraw_dead_offers(Transaction& world, std::uint64_t stop_at);

/// Throws a `Refusal` if there is none.
const lang::Scene& scene_named(const View& world, const std::string& name);
/// Puts its `temporary` state back to the default.
void give_back(Transaction& world, const state::Conversation& conversation);
/// Also withdraws its prompts, and queues the `finally` of each scene that it was in.
void cancel_conversation(Transaction& world, const state::Conversation& conversation);

} // namespace entente::engine
