// Queries of what there is, and of who may know it.
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/saves.hpp"
#include "state/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente {
namespace {

/// Whether the viewer is the host, or the faction itself, or has met it.
bool knows_of(const World& world, FactionId viewer, FactionId faction) {
    return !viewer || viewer == faction || world.has_met(viewer, faction);
}

bool knows_of_both(const World& world, FactionId viewer, FactionId one, FactionId other) {
    return knows_of(world, viewer, one) && knows_of(world, viewer, other);
}

bool is_party(FactionId viewer, FactionId from, FactionId to) {
    return !viewer || viewer == from || viewer == to;
}

FactionId keeper_of(engine::Game& game, Thing thing) {
    if (thing.kind == Kind::holding || thing.kind == Kind::unit) {
        return game.faction(
            game.read(thing.kind == Kind::unit ? game.columns.unit.owner : game.columns.holding.owner, thing.index));
    }
    return thing.as<Kind::faction>();
}

} // namespace

const Ruleset& World::ruleset() const {
    return ruleset_;
}

Tick World::now() const {
    return game_->now();
}

bool World::exists(Thing thing) const {
    return game_->exists(thing);
}

std::vector<Thing> World::things(Kind kind) const {
    std::vector<double> indices;
    game_->list_all(kind, indices);
    std::vector<Thing> out(indices.size());
    std::transform(indices.begin(), indices.end(), out.begin(),
                   [&](double index) { return game_->thing(kind, index); });
    return out;
}

Thing World::find(Kind kind, std::string_view name) const {
    const auto index = game_->state.registry(kind).find(name);
    return index ? game_->thing(kind, *index) : Thing{};
}

Thing World::find(Kind kind, std::uint64_t key) const {
    const auto index = game_->state.registry(kind).find(key);
    return index ? game_->thing(kind, *index) : Thing{};
}

std::string World::name(Thing thing) const {
    return game_->name(thing);
}

std::uint64_t World::key(Thing thing) const {
    return exists(thing) ? game_->state.registry(thing.kind).entries()[thing.index].key : 0;
}

Result<FactionDef> World::faction(FactionId faction) const {
    return game_->guarded([&] {
        const double index = game_->index(Kind::faction, faction);
        const Value personality =
            game_->to_value(game_->rules.types.personality, game_->read(game_->columns.personality, index));
        return FactionDef{name(faction), personality.name(), game_->controller(index),
                          game_->read(game_->columns.dormant, index) > 0, key(faction)};
    });
}

Result<Value> World::get(const Subject& subject, std::string_view name, FactionId viewer) const {
    return game_->guarded([&] {
        const engine::Game::Cell cell = game_->locate(subject, name);
        const lang::Scoped believing(game_->decider, game_->from_value(game_->rules.program.actor, viewer));
        const FactionId keeper = subject.count > 0 ? keeper_of(*game_, subject.first) : FactionId{};
        if (viewer && keeper != viewer && game_->rules.fields[cell.column].secret) {
            throw state::Refusal{{"secret", fmt::format("'{}' is secret", name)}};
        }
        for (const FactionId faction : {keeper, subject.second.as<Kind::faction>()}) {
            if (faction && keeper != viewer && !knows_of(*this, viewer, faction)) {
                throw state::Refusal{{"not_met", "the viewer has not met that faction"}};
            }
        }
        return game_->to_value(game_->rules.program.columns[cell.column].type,
                               game_->read(cell.column, cell.first, cell.second));
    });
}

bool World::has_met(FactionId one, FactionId other) const {
    return exists(one) && exists(other) && game_->read(game_->columns.has_met, one.index, other.index) > 0;
}

bool World::at_war(FactionId one, FactionId other) const {
    return exists(one) && exists(other) && diplomacy::at_war(*game_, one.index, other.index);
}

std::vector<Prompt> World::prompts(FactionId viewer) const {
    std::vector<Prompt> out;
    for (const state::OpenPrompt& open : game_->state.prompts) {
        if (is_party(viewer, open.prompt.to, open.prompt.to)) {
            out.push_back(open.prompt);
        }
    }
    return out;
}

std::vector<Order> World::orders(FactionId viewer) const {
    std::vector<Order> out;
    for (const state::PendingOrder& pending : game_->state.orders) {
        if (is_party(viewer, pending.order.from, pending.order.to)) {
            out.push_back(pending.order);
        }
    }
    return out;
}

std::vector<Treaty> World::treaties(FactionId viewer) const {
    engine::Game& game = *game_;
    std::vector<Treaty> out;
    for (const Thing holder : things(Kind::faction)) {
        std::vector<double> partners;
        diplomacy::list_partners(game, holder.index, partners);
        for (const double other : partners) {
            for (std::size_t type = 0; type < game.rules.treaties.size(); ++type) {
                const rules::TreatyRule& treaty = game.rules.treaties[type];
                // Once each: a mirrored pair under the type that is declared first.
                const bool listed_here = type == treaty.matching ? holder.index < other : type < treaty.matching;
                if (!listed_here || !diplomacy::holds(game, holder.index, other, type) ||
                    !knows_of_both(*this, viewer, game.faction(holder.index), game.faction(other))) {
                    continue;
                }
                const state::Ending* ending = diplomacy::ending_of(game, holder.index, other, type);
                out.push_back({treaty.type.name, game.faction(holder.index), game.faction(other),
                               static_cast<Tick>(game.read(treaty.column, holder.index, other)),
                               ending != nullptr ? ending->at : -1,
                               game.faction(ending != nullptr ? ending->notice_by : lang::none)});
            }
        }
    }
    return out;
}

std::vector<War> World::wars(FactionId viewer) const {
    std::vector<War> out = game_->state.wars;
    const auto is_stranger = [&](FactionId faction) { return !knows_of(*this, viewer, faction); };
    for (War& war : out) {
        std::erase_if(war.fronts,
                      [&](const War::Front& f) { return !knows_of_both(*this, viewer, f.attacker, f.defender); });
        std::erase_if(war.attackers, is_stranger);
        std::erase_if(war.defenders, is_stranger);
    }
    std::erase_if(out, [](const War& war) { return war.fronts.empty(); });
    return out;
}

std::optional<Event> World::as_seen_by(const Event& event, FactionId viewer) const {
    if (!viewer || viewer == event.from) {
        return event;
    }
    const auto is_news_of = [&](FactionId party) { return !exists(party) || knows_of(*this, viewer, party); };
    const bool hears =
        viewer == event.to ? event.type != "refused" : !event.secret && is_news_of(event.from) && is_news_of(event.to);
    if (!hears) {
        return std::nullopt;
    }
    Event seen = event;
    // A rival says why it answered as it did, but keeps its own plans to itself.
    if (event.type != "answered") {
        seen.why.clear();
    }
    return seen;
}

std::string World::describe(const Event& event, std::string_view language) const {
    return state::Wording(*game_, language).of(event);
}

std::string World::describe(const Prompt& prompt, std::string_view language) const {
    return state::Wording(*game_, language).of(prompt);
}

std::string World::describe(const Prompt& prompt, const Option& option, std::string_view language) const {
    return state::Wording(*game_, language).of(prompt, option);
}

std::string World::describe(const Reason& reason, std::string_view language) const {
    return state::Wording(*game_, language).of(reason);
}

std::string World::describe(const Value& value, std::string_view language) const {
    return state::Wording(*game_, language).of(value);
}

std::vector<std::string> World::audit() const {
    return game_->audit();
}

std::uint64_t World::hash() const {
    return engine::hash_game(*game_);
}

} // namespace entente
