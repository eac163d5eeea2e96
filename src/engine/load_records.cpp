// A save's treaties, orders and scenes.
#include "command/allegiance.hpp"
#include "diplomacy/deals.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/loader.hpp"
#include "engine/scene_run.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {

/// A signing of long ago must not come into force because the treaty now lasts, nor one in force end unannounced.
void Loader::one_time_treaties() {
    std::set<std::string> names;
    for (const std::string& name : listed<std::string>("one_time_treaties")) {
        names.insert(upgrading_.renamed(name));
    }
    for (const rules::TreatyRule& treaty : rules_.treaties) {
        if (treaty.one_time() == names.contains(treaty.type.name)) {
            continue;
        }
        for (const Faction holder : world_.factions()) {
            for (const Faction other : world_.others(treaty.column, holder)) {
                drop(fmt::format("a treaty '{}' no longer fits its definition", treaty.type.name));
                world_.write({treaty.column, holder, other}, none);
            }
        }
    }
}

void Loader::treaty_ends() {
    for (const auto& entry : saved_.get("treaty_ends").members()) {
        const auto type = rules_.find_member(rules_.types.treaty, upgrading_.renamed(std::string(entry.first)));
        for (const Node end : entry.second) {
            const Faction one = faction(end.at(0));
            const Faction other = faction(end.at(1));
            if (type && diplomacy::holds(world_, one, other, *type)) {
                state_.endings.put(
                    diplomacy::treaty_key(world_, one, other, *type),
                    {archive::read_as<Tick>(end.at(2)), end.at(3).is_null() ? Faction() : faction(end.at(3))});
            }
        }
    }
}

/// A treaty's duration or match, or the ladder, may have been edited since the save.
void Loader::mend_relations() {
    const std::size_t locked = world_.columns.locked_relation;
    for (const Faction holder : world_.factions()) {
        for (const Faction other : world_.others(locked, holder)) {
            if (rules_.ladder[index_of(world_.read(locked, holder, other))].is_war() !=
                diplomacy::at_war(world_, holder, other)) {
                drop("a locked relation no longer means what it did");
                world_.write({locked, holder, other}, none);
            }
        }
        for (const Faction other : diplomacy::partners_of(world_, holder)) {
            for (std::size_t type = 0; type < rules_.treaties.size(); ++type) {
                mend_treaty(holder, other, type);
            }
        }
    }
}

void Loader::mend_treaty(Faction faction, Faction other, std::size_t type) {
    if (!diplomacy::holds(world_, faction, other, type)) {
        return;
    }
    const rules::TreatyRule& treaty = rules_.treaties[type];
    const state::TreatyKey key = diplomacy::treaty_key(world_, faction, other, type);
    if (!diplomacy::holds(world_, other, faction, treaty.matching) ||
        (diplomacy::at_war(world_, faction, other) && !diplomacy::may_any_survive_war(rules_))) {
        drop(fmt::format("a treaty '{}' no longer fits its definition", treaty.type.name));
        world_.write({treaty.column, faction, other}, none);
        state_.endings.erase(key);
    } else if (treaty.has_term() && state_.endings.find(key) == nullptr) {
        state_.endings.put(key, {world_.now() + diplomacy::duration_of(world_, type)});
    }
}

void Loader::check_order(const Order& order) const {
    const auto is_declared = [&](const Declaration& each) { return each.kind == "order" && each.name == order.key; };
    if (state::carries_deal(order)) {
        world_.index(Kind::faction, order.from);
        world_.index(Kind::faction, order.to);
        const diplomacy::Terms terms = diplomacy::terms_of(world_, order.args["deal"]);
        if (terms.empty() || (order.key != "deal" && terms[0].kind() != rules::ItemKind::payment) ||
            !std::all_of(terms.begin(), terms.end(), diplomacy::is_whole)) {
            throw Refusal{{"incomplete_item", "its deal lacks something"}};
        }
    } else if (order.key == "mint") {
        world_.index(Kind::faction, order.from);
        world_.from_value(rules_.types.good, order.args["good"].name());
    } else if (command::is_allegiance_order(order.key)) {
        world_.from_value(rules_.types.personality, order.args["personality"]);
        world_.from_value(rules_.type_of(Kind::holding).as_list(), order.args["holdings"]);
        world_.from_value(rules_.type_of(Kind::unit).as_list(), order.args["units"]);
    } else if (std::none_of(rules_.declarations.begin(), rules_.declarations.end(), is_declared)) {
        throw Refusal{{"unknown_order", fmt::format("the ruleset has no order '{}'", order.key)}};
    }
}

void Loader::orders() {
    for (state::PendingOrder& pending : listed<state::PendingOrder>("orders")) {
        upgrading_.rename(pending.order.args);
        if (fits(
                "a pending order", [&] { check_order(pending.order); }, pending.order.key)) {
            state_.orders.put(pending.order.id, pending);
        }
    }
    for (state::PaymentPlan& plan : listed<state::PaymentPlan>("instalments")) {
        plan.good = upgrading_.renamed(plan.good);
        if (!(plan.amount > 0)) {
            throw archive::Malformed{"instalments of nothing"};
        }
        if (fits(
                "a plan of instalments", [&] { world_.from_value(rules_.types.good, plan.good); }, plan.good)) {
            state_.plans.push(plan);
        }
    }
}

void Loader::directives_and_histories() {
    for (state::Directive& directive : listed<state::Directive>("directives")) {
        directive.task = upgrading_.renamed(directive.task);
        if (fits(
                "a directive", [&] { world_.from_value(rules_.command.task_type, directive.task); }, directive.task)) {
            state_.directives.put(directive.id, directive);
        }
    }
    command::mend_followers(world_);
    for (state::History& history : listed<state::History>("histories")) {
        history.series = upgrading_.renamed(history.series);
        if (fits(
                "a history", [&] { world_.from_value(rules_.types.series, history.series); }, history.series)) {
            state_.histories.put({history.faction, history.series}, history);
        }
    }
}

void Loader::check_conversation(const state::Conversation& conversation, std::span<const state::OpenPrompt> prompts) {
    const SceneRun run(world_, conversation);
    for (const state::Answer& answer : conversation.answers) {
        run.check_option(answer.site, answer.option);
    }
    for (const state::OpenPrompt& open : prompts) {
        for (const Option& option : open.prompt.options) {
            run.check_option(open.site, option);
        }
        diplomacy::terms_of(world_, open.prompt.args["deal"].deal());
    }
}

void Loader::scenes() {
    std::map<std::uint64_t, std::vector<state::OpenPrompt>> asked;
    for (const state::OpenPrompt& open : listed<state::OpenPrompt>("prompts")) {
        asked[open.conversation].push_back(open);
    }
    std::set<std::uint64_t> woken;
    for (const std::uint64_t id : listed<std::uint64_t>("woken")) {
        woken.insert(id);
        state_.woken.push(id);
    }
    for (state::Conversation& conversation : listed<state::Conversation>("scenes")) {
        const std::uint64_t id = conversation.id;
        if (conversation.frames.empty() || id == 0 || id > state_.counters.last_conversation) {
            throw archive::Malformed{"a waiting scene is incomplete"};
        }
        std::vector<state::OpenPrompt> prompts = std::exchange(asked[id], {});
        asked.erase(id);
        upgrading_.refit(world_, conversation, prompts);
        const std::string& name = conversation.frames[0].scene;
        if (!fits(
                fmt::format("the waiting scene '{}'", name), [&] { check_conversation(conversation, prompts); },
                name)) {
            misfits_.emplace_back(std::move(conversation), std::move(prompts));
            continue;
        }
        for (const state::OpenPrompt& open : prompts) {
            state_.prompts.put(open.prompt.id, open);
        }
        if (!conversation.polls && conversation.wakes_at < 0 && prompts.empty() && !woken.contains(id) &&
            !state_.ledger.has(state::Ledger::List::awaited_by, static_cast<double>(id))) {
            // The orders that it waited for were dropped, so it hears at the next step that they failed.
            conversation.wakes_at = world_.now();
            ++conversation.failed_orders;
        }
        state_.waiting.put(id, std::move(conversation));
    }
    if (!asked.empty()) {
        throw archive::Malformed{"a prompt that no scene waits for"};
    }
    queued_scenes("due", state_.due);
    queued_scenes("ready", state_.ready);
}

void Loader::queued_scenes(const char* name, state::Queue<state::QueuedScene>& queue) {
    for (state::QueuedScene& queued : listed<state::QueuedScene>(name)) {
        upgrading_.rename(queued);
        if (fits(
                fmt::format("the queued scene '{}'", queued.scene), [&] { const SceneRun run(world_, queued); },
                queued.scene)) {
            queue.push(queued);
        }
    }
}

} // namespace entente::engine
