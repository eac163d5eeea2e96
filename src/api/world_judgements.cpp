// Queries that run rules: what something is worth, whether it is legal, and what would follow.
#include "api/world_doors.hpp"
#include "diplomacy/bargaining.hpp"
#include "diplomacy/opinion.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/actions.hpp"
#include "engine/fields.hpp"
#include "state/sight.hpp"

#include <fmt/format.h>

namespace entente {
namespace {

using engine::Faction;
using engine::refuse_if;
using engine::View;
using state::Refusal;

/// Runs `ask` with two living factions.
template <class Ask> auto about_pair(const api::GamePointer& game, FactionId one, FactionId other, Ask ask) {
    return api::ask(game, [&](const View& world) {
        const Faction first = world.ref<Kind::faction>(one);
        return ask(world, first, world.ref<Kind::faction>(other));
    });
}

std::size_t member_index(const View& world, lang::Type type, std::string_view name) {
    return lang::index_of(world.from_value(type, name));
}

std::monostate allowed_unless(const View& world, diplomacy::Bar bar) {
    refuse_if(world, std::move(bar));
    return {};
}

/// Refuses a subject that is null, stale or of another type.
std::vector<double> indices_of(const View& world, Kind kind, lang::Type type, std::span<const Thing> subjects) {
    std::vector<double> indices(subjects.size());
    if (kind == Kind::entity || !world.state.registry(kind).find_all(kind, subjects, indices.data())) {
        std::transform(subjects.begin(), subjects.end(), indices.begin(), [&](const Thing& each) {
            return each ? world.from_value(type, each) : world.index(Kind::faction, each);
        });
    }
    return indices;
}

void lay_overlay(engine::Trial& trial, const Overlay& overlay) {
    diplomacy::apply_terms(trial, diplomacy::terms_of(trial, overlay.deal));
    for (const Overlay::Change& change : overlay.changes) {
        const engine::Cell cell = engine::locate(trial, change.subject, change.field);
        trial.set(cell, engine::storable(trial, cell.column, change.value));
        trial.forget_beliefs(cell);
    }
}

/// The viewer's, who must know of each argument; or else those of the first faction among them.
lang::Eyes eyes_for(const View& world, std::span<const lang::Variable> parameters, std::span<const double> arguments,
                    FactionId viewer) {
    const Faction viewing = api::viewer_in(world, viewer);
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const lang::Type type = parameters[i].type;
        if (!viewing && type == world.rules.program.actor) {
            return {arguments[i]};
        }
        if (viewing && !type.list && !lang::is_none(arguments[i]) &&
            !state::knows_of(world, viewing, type, arguments[i])) {
            throw Refusal{{"not_met", "the viewer has not met that faction"}};
        }
    }
    return {viewing, static_cast<bool>(viewing)};
}

bool do_views_differ(const View& world) {
    return !world.state.beliefs.empty() ||
           std::any_of(world.rules.fields.begin(), world.rules.fields.end(),
                       [](const rules::FieldInfo& each) { return each.is_concealed(); });
}

const lang::Rule& rule_named(const View& world, std::string_view name) {
    const lang::Program& program = world.rules.program;
    const int index = program.find(name, lang::Symbol::Form::rule);
    if (index < 0) {
        throw Refusal{
            {"unknown_rule", fmt::format("the ruleset has no rule '{}'{}", name,
                                         base::did_you_mean(name, program.names_of(lang::Symbol::Form::rule)))}};
    }
    return program.rules[static_cast<std::size_t>(index)];
}

Verdict verdict_of(const View& world, const lang::Rule& rule, std::span<const double> arguments, FactionId viewer) {
    const lang::Scoped seeing(world.evaluator.eyes, eyes_for(world, rule.parameters, arguments, viewer));
    Verdict verdict;
    verdict.value = world.to_value(rule.result, world.evaluator.explain(rule, arguments, verdict.why));
    return verdict;
}

std::optional<Verdict> builtin_verdict(const View& world, std::string_view name, const Value::List& given,
                                       FactionId viewer) {
    const int index = world.rules.program.find(name, lang::Symbol::Form::native);
    const lang::Native* native = index < 0 ? nullptr : &world.rules.program.natives[static_cast<std::size_t>(index)];
    if (native == nullptr || native->form > lang::Native::Form::member) {
        return std::nullopt;
    }
    const std::vector<double> arguments = world.arguments_for(name, native->parameters, given);
    Verdict verdict;
    const lang::Scoped seeing(world.evaluator.eyes, eyes_for(world, native->parameters, arguments, viewer));
    const lang::Scoped tracing(world.evaluator.trace, &verdict.why);
    const lang::Scoped nowhere(world.evaluator.place, lang::Place{});
    verdict.value = world.to_value(native->result, world.store.call(static_cast<std::size_t>(index), arguments));
    return verdict;
}

} // namespace

Result<Verdict> World::evaluate(std::string_view rule, const Value::List& arguments, const Overlay& overlay,
                                FactionId viewer) const {
    return api::ask(game_, [&](const View& world) {
        engine::Trial trial(world);
        lay_overlay(trial, overlay);
        if (world.rules.program.find(rule, lang::Symbol::Form::rule) < 0) {
            if (std::optional<Verdict> verdict = builtin_verdict(world, rule, arguments, viewer)) {
                return std::move(*verdict);
            }
        }
        const lang::Rule& found = rule_named(world, rule);
        return verdict_of(world, found, world.arguments_for(rule, found.parameters, arguments), viewer);
    });
}

Result<std::vector<double>> World::score(std::string_view rule, const Value::List& arguments,
                                         std::span<const Thing> subjects, const Overlay& overlay) const {
    return api::ask(game_, [&](const View& world) {
        const lang::Rule& found = rule_named(world, rule);
        const auto kind = found.parameters.empty() ? std::nullopt : world.rules.kind_of(found.parameters.back().type);
        if (!kind || (found.result != lang::number_type && found.result != lang::bool_type)) {
            throw Refusal{{"bad_argument", fmt::format("to be scored, '{}' must take a thing last and give a number or "
                                                       "a bool",
                                                       rule)}};
        }
        const std::vector<double> leading =
            world.arguments_for(rule, std::span(found.parameters).first(found.parameters.size() - 1), arguments);
        const std::vector<double> indices = indices_of(world, *kind, found.parameters.back().type, subjects);
        engine::Trial trial(world);
        lay_overlay(trial, overlay);
        const lang::Scoped seeing(world.evaluator.eyes, eyes_for(world, found.parameters, leading, {}));
        std::vector<double> scores(indices.size());
        if (lang::is_none(world.evaluator.eyes.observer) && *kind == Kind::faction && do_views_differ(world)) {
            // Each subject is its own decider, so they cannot share a block.
            for (std::size_t i = 0; i < indices.size(); ++i) {
                world.evaluator.eyes = {indices[i]};
                world.evaluator.score(found, leading, {&indices[i], 1}, &scores[i]);
            }
        } else {
            world.evaluator.score(found, leading, indices, scores.data());
        }
        return scores;
    });
}

Result<Verdict> World::opinion(FactionId holder, FactionId other, FactionId viewer) const {
    return about_pair(game_, holder, other, [&](const View& world, Faction us, Faction them) {
        return verdict_of(world, *world.rules.hooks.opinion, std::array<double, 2>{us, them}, viewer);
    });
}

Result<std::string> World::relation(FactionId holder, FactionId other) const {
    return about_pair(game_, holder, other, [&](const View& world, Faction us, Faction them) {
        return world.rules.member(world.rules.types.relation, diplomacy::relation(world, us, them));
    });
}

Result<bool> World::permits(FactionId granter, FactionId grantee, std::string_view permission) const {
    return about_pair(game_, granter, grantee, [&](const View& world, Faction us, Faction them) {
        return diplomacy::grants(world, us, them, member_index(world, world.rules.types.permission, permission));
    });
}

Result<double> World::bonus(FactionId faction, std::string_view name) const {
    return about_pair(game_, faction, faction, [&](const View& world, Faction us, Faction /*again*/) {
        return diplomacy::total_bonus(world, us, member_index(world, world.rules.types.bonus, name));
    });
}

Result<Args> World::treaty_values(FactionId from, FactionId to, std::string_view treaty) const {
    return about_pair(game_, from, to, [&](const View& world, Faction us, Faction them) {
        Args values;
        for (const auto& step :
             world.rules.treaties[member_index(world, world.rules.types.treaty, treaty)].calculations) {
            const double value = world.consult(world.rules.program.rules[step.rule], {us, them});
            values.push_back({step.name, world.to_value(lang::number_type, value)});
        }
        return values;
    });
}

Result<> World::may_enter(FactionId mover, FactionId owner) const {
    return about_pair(game_, mover, owner, [&](const View& world, Faction us, Faction them) {
        return allowed_unless(world, world.objection(*world.rules.hooks.may_enter, {us, them}));
    });
}

Result<> World::may_attack(FactionId attacker, FactionId target) const {
    return about_pair(game_, attacker, target, [&](const View& world, Faction us, Faction them) {
        if (!diplomacy::at_war(world, us, them)) {
            refuse_if(world, diplomacy::barred(world, "not_at_war", us, them));
        }
        if (const double from = world.read(world.columns.attack_from, us, them);
            static_cast<double>(world.now()) < from) {
            refuse_if(world, diplomacy::barred(world, "war_delay", us, them, {{"until", from}}));
        }
        return std::monostate{};
    });
}

Result<> World::may_sign(const Deal& deal) const {
    return api::ask(game_, [&](const View& world) {
        return allowed_unless(world, diplomacy::deal_bar(world, diplomacy::terms_of(world, deal)));
    });
}

Result<War> World::preview_war(FactionId attacker, FactionId target, FactionId viewer) const {
    return about_pair(game_, attacker, target, [&](const View& world, Faction us, Faction them) {
        const Faction viewing = api::viewer_in(world, viewer);
        const lang::Scoped seeing(world.evaluator.eyes, api::eyes_of(world, viewer));
        refuse_if(world, diplomacy::war_bar(world, us, them, rules::WarCause::declared));
        const auto is_known = [&](Faction each) {
            return !viewing || state::knows_of(world, viewing, world.rules.program.actor, each);
        };
        War war{0, world.now()};
        for (const auto& front : diplomacy::plan_war(world, us, them, rules::WarCause::declared).fronts) {
            if (is_known(front.declarer) && is_known(front.target)) {
                diplomacy::add_front(world, war, front);
            }
        }
        return war;
    });
}

Result<Appraisal> World::would_accept(FactionId judge, FactionId proposer, const Deal& deal, FactionId viewer) const {
    return about_pair(game_, judge, proposer, [&](const View& world, Faction us, Faction them) {
        const diplomacy::Terms terms = diplomacy::terms_of(world, deal);
        {
            const lang::Scoped seeing(world.evaluator.eyes, api::eyes_of(world, viewer));
            refuse_if(world, diplomacy::deal_bar(world, us, them, terms));
        }
        const std::array<double, 3> arguments{us, them, diplomacy::store_terms(world, terms)};
        Verdict verdict = verdict_of(world, *world.rules.hooks.deal_value, arguments, {});
        const bool accepted = verdict.value.number() > 0 && !(viewer && diplomacy::deal_bar(world, terms));
        if (viewer) {
            verdict = verdict_of(world, *world.rules.hooks.deal_value, arguments, viewer);
            state::redact(world, Faction(viewer), verdict.why);
        }
        return Appraisal{accepted, std::move(verdict)};
    });
}

Result<Deal> World::what_would_work(FactionId judge, FactionId proposer, const Deal& deal) const {
    return about_pair(game_, judge, proposer, [&](const View& world, Faction us, Faction them) {
        const diplomacy::Terms asked = diplomacy::terms_of(world, deal);
        refuse_if(world, diplomacy::deal_bar(world, us, them, asked));
        const diplomacy::Terms found = diplomacy::what_would_work(world, us, them, asked);
        if (found.empty()) {
            refuse_if(world, diplomacy::barred(world, "nothing_would_work", them, us));
        }
        return Deal(diplomacy::value_of(world, found).deal());
    });
}

Result<std::vector<Action>> World::actions(FactionId issuer, FactionId other) const {
    return api::ask(game_, [&](const View& world) {
        const Faction acting = world.ref<Kind::faction>(issuer);
        const Faction aimed_at = api::viewer_in(world, other);
        refuse_if(world,
                  aimed_at ? diplomacy::contact_bar(world, acting, aimed_at) : diplomacy::dormancy_bar(world, acting));
        return engine::actions_of(world, acting, aimed_at);
    });
}

Result<std::vector<Ware>> World::offerable(FactionId giver, FactionId taker, FactionId viewer) const {
    return about_pair(game_, giver, taker, [&](const View& world, Faction us, Faction them) {
        return engine::wares_of(world, us, them, api::viewer_in(world, viewer));
    });
}

} // namespace entente
