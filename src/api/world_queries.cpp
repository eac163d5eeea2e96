// Queries of what there is, and of who may know it.
#include "api/world_doors.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/fields.hpp"
#include "engine/saves.hpp"
#include "state/sight.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente {
namespace {

using engine::Faction;
using engine::View;

/// Whether the viewer is the host, or the faction itself, or has met it.
bool is_known(const View& world, FactionId viewer, FactionId faction) {
    return !viewer || viewer == faction ||
           (world.exists(viewer) && world.exists(faction) &&
            world.truth(world.columns.has_met, viewer.index, faction.index) > 0);
}

void list_treaties(const View& world, Faction holder, std::vector<Treaty>& out) {
    for (const Faction other : diplomacy::partners_of(world, holder)) {
        for (std::size_t type = 0; type < world.rules.treaties.size(); ++type) {
            const rules::TreatyRule& treaty = world.rules.treaties[type];
            // Once each: a mirrored pair under the type that is declared first.
            const bool listed_here = type == treaty.matching ? holder < other : type < treaty.matching;
            if (listed_here && diplomacy::holds(world, holder, other, type)) {
                const state::Ending* ending = diplomacy::ending_of(world, holder, other, type);
                out.push_back({treaty.type.name, world.id(holder), world.id(other),
                               static_cast<Tick>(world.read(treaty.column, holder, other)),
                               ending != nullptr ? ending->at : -1,
                               world.id(ending != nullptr ? ending->notice_by : Faction())});
            }
        }
    }
}

void list_entities(const View& world, const rules::EntityKind& kind, std::vector<Entity>& out) {
    const lang::Program& program = world.rules.program;
    const auto presence = static_cast<std::size_t>(program.info(kind.type).presence);
    const Faction viewer(world.evaluator.eyes.observer);
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < program.columns.size(); ++column) {
        const rules::FieldInfo& field = world.rules.fields[column];
        if (program.columns[column].keys == std::vector{kind.type} && !field.is_kept() && !field.former) {
            columns.push_back(column);
        }
    }
    std::vector<double> all;
    world.list_having(presence, 1, all);
    for (const double index : all) {
        Entity& entity =
            out.emplace_back(Entity{world.thing(Kind::entity, index).as<Kind::entity>(), program.name_of(kind.type)});
        for (const std::size_t column : columns) {
            if (!viewer || !state::is_kept_from(world, viewer, {column, index})) {
                entity.fields.push_back({program.columns[column].name,
                                         world.to_value(program.columns[column].type, world.read(column, index))});
            }
        }
    }
}

} // namespace

const Ruleset& World::ruleset() const {
    return ruleset_;
}

Tick World::now() const {
    return api::ask_or_empty(game_, [](const View& world) { return world.now(); });
}

bool World::exists(Thing thing) const {
    return game_ && View(*game_).exists(thing);
}

std::vector<Thing> World::things(Kind kind) const {
    return api::ask_or_empty(game_, [&](const View& world) {
        std::vector<double> indices;
        world.list_all(kind, indices);
        std::vector<Thing> out(indices.size());
        std::transform(indices.begin(), indices.end(), out.begin(),
                       [&](double index) { return world.thing(kind, index); });
        return out;
    });
}

Thing World::find(Kind kind, std::string_view name) const {
    return api::ask_or_empty(game_, [&](const View& world) {
        const auto index = world.state.registry(kind).find(name);
        return index ? world.thing(kind, *index) : Thing{};
    });
}

Thing World::find(Kind kind, std::uint64_t key) const {
    return api::ask_or_empty(game_, [&](const View& world) {
        const auto index = world.state.registry(kind).find(key);
        return index ? world.thing(kind, *index) : Thing{};
    });
}

std::string World::name(Thing thing) const {
    return api::ask_or_empty(game_, [&](const View& world) { return world.name(thing); });
}

std::uint64_t World::key(Thing thing) const {
    return exists(thing) ? View(*game_).state.registry(thing.kind).entries()[thing.index].key : 0;
}

Result<FactionDef> World::faction(FactionId faction) const {
    return api::ask(game_, [&](const View& world) {
        const Faction found = world.ref<Kind::faction>(faction);
        const Value personality =
            world.to_value(world.rules.types.personality, world.read(world.columns.personality, found));
        return FactionDef{world.name(faction), personality.name(), world.controller(found),
                          world.read(world.columns.dormant, found) > 0, key(faction)};
    });
}

Result<Value> World::get(const Subject& subject, std::string_view name, FactionId viewer) const {
    return api::ask(game_, [&](const View& world) {
        const engine::Cell cell = engine::locate(world, subject, name);
        const lang::Column& declared = world.rules.program.columns[cell.column];
        const lang::Eyes eyes = api::eyes_of(world, viewer);
        if (viewer && state::is_kept_from(world, Faction(viewer), cell)) {
            throw state::Refusal{{"secret", fmt::format("'{}' is secret", name)}};
        }
        for (std::size_t key = 0; viewer && key < declared.keys.size(); ++key) {
            if (!state::knows_of(world, Faction(viewer), declared.keys[key], key == 0 ? cell.first : cell.second)) {
                throw state::Refusal{{"not_met", "the viewer has not met that faction"}};
            }
        }
        return world.to_value(declared.type, state::seen(world, eyes, cell));
    });
}

Result<std::vector<Entity>> World::entities(std::string_view kind, FactionId viewer) const {
    return api::ask(game_, [&](const View& world) {
        const lang::Scoped seeing(world.evaluator.eyes, api::eyes_of(world, viewer));
        std::vector<std::string> kinds;
        std::vector<Entity> out;
        for (const rules::EntityKind& each : world.rules.entities) {
            if (kinds.emplace_back(world.rules.program.name_of(each.type)) == kind || kind.empty()) {
                list_entities(world, each, out);
            }
        }
        if (!kind.empty() && std::count(kinds.begin(), kinds.end(), kind) == 0) {
            throw state::Refusal{{"unknown_name", fmt::format("the ruleset has no entity named '{}'{}", kind,
                                                              base::did_you_mean(kind, kinds))}};
        }
        return out;
    });
}

bool World::has_met(FactionId one, FactionId other) const {
    return exists(one) && exists(other) && api::ask_or_empty(game_, [&](const View& world) {
               return world.read(world.columns.has_met, one.index, other.index) > 0;
           });
}

bool World::at_war(FactionId one, FactionId other) const {
    return exists(one) && exists(other) && api::ask_or_empty(game_, [&](const View& world) {
               return diplomacy::at_war(world, Faction(one), Faction(other));
           });
}

std::vector<Prompt> World::prompts(FactionId viewer) const {
    return api::ask_or_empty(game_, [&](const View& world) {
        std::vector<Prompt> out;
        for (const auto& [id, open] : world.state.prompts.all()) {
            if (!viewer) {
                out.push_back(open->prompt);
            } else if (open->prompt.to == viewer) {
                state::redact(world, Faction(viewer), out.emplace_back(open->prompt).args);
            }
        }
        return out;
    });
}

std::vector<Order> World::orders(FactionId viewer) const {
    return api::ask_or_empty(game_, [&](const View& world) {
        std::vector<Order> out;
        for (const auto& [id, pending] : world.state.orders.all()) {
            if (!viewer) {
                out.push_back(pending->order);
            } else if (pending->order.from == viewer || pending->order.to == viewer) {
                state::redact(world, Faction(viewer), out.emplace_back(pending->order).args);
            }
        }
        return out;
    });
}

std::vector<Treaty> World::treaties(FactionId viewer) const {
    return api::ask_or_empty(game_, [&](const View& world) {
        const lang::Scoped seeing(world.evaluator.eyes, api::eyes_of(world, viewer));
        std::vector<Treaty> out;
        for (const Faction holder : world.factions()) {
            list_treaties(world, holder, out);
        }
        return out;
    });
}

std::vector<War> World::wars(FactionId viewer) const {
    return api::ask_or_empty(game_, [&](const View& world) {
        const auto is_stranger = [&](FactionId faction) { return !is_known(world, viewer, faction); };
        std::vector<War> out;
        for (const auto& entry : world.state.wars.all()) {
            War war = *entry.second;
            std::erase_if(war.fronts,
                          [&](const War::Front& f) { return is_stranger(f.attacker) || is_stranger(f.defender); });
            std::erase_if(war.attackers, is_stranger);
            std::erase_if(war.defenders, is_stranger);
            if (!war.fronts.empty()) {
                out.push_back(std::move(war));
            }
        }
        return out;
    });
}

std::optional<Event> World::as_seen_by(const Event& event, FactionId viewer) const {
    return api::ask_or_empty(game_, [&](const View& world) -> std::optional<Event> {
        if (!viewer) {
            return event;
        }
        const auto is_news_of = [&](FactionId party) { return !world.exists(party) || is_known(world, viewer, party); };
        const bool is_told = !event.secret || std::count(event.audience.begin(), event.audience.end(), viewer) > 0;
        const bool hears =
            viewer == event.to ? event.type != "refused" : is_told && is_news_of(event.from) && is_news_of(event.to);
        if (!hears && viewer != event.from) {
            return std::nullopt;
        }
        Event seen = event;
        // A rival says why it answered as it did, but keeps its own plans to itself.
        if (viewer != event.from) {
            seen.why = viewer == event.to ? event.why_told : std::vector<Reason>{};
        }
        seen.why_told.clear();
        seen.audience.clear();
        if (world.exists(viewer)) {
            state::redact(world, Faction(viewer), seen.args);
            state::redact(world, Faction(viewer), seen.why);
        }
        return seen;
    });
}

std::vector<std::string> World::audit() const {
    Result<std::vector<std::string>> failures = api::ask(game_, engine::audit);
    return failures ? *std::move(failures)
                    : state::or_empty(state::through_door([&] { return std::vector{failures.error().message}; }));
}

std::uint64_t World::hash() const {
    return api::ask_or_empty(game_, engine::hash_game);
}

} // namespace entente
