// Queries that run rules: what something is worth, whether it is legal, and what would follow.
#include "diplomacy/bargaining.hpp"
#include "diplomacy/opinion.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/game.hpp"

#include <fmt/format.h>

namespace entente {
namespace {

using engine::Game;
using engine::refuse_if;
using state::Refusal;

/// Runs `ask` with the indices of two living factions.
template <class Ask> auto about_pair(Game& game, FactionId one, FactionId other, Ask ask) {
    return game.guarded([&] {
        const double first = game.index(Kind::faction, one);
        return ask(first, game.index(Kind::faction, other));
    });
}

std::size_t member_index(Game& game, lang::Type type, std::string_view name) {
    return lang::index_of(game.from_value(type, name));
}

std::monostate allowed_unless(diplomacy::Bar bar) {
    refuse_if(std::move(bar));
    return {};
}

void lay_overlay(Game& game, const Overlay& overlay) {
    diplomacy::apply_terms(game, diplomacy::terms_of(game, overlay.deal));
    for (const Overlay::Change& change : overlay.changes) {
        const Game::Cell cell = game.locate(change.subject, change.field);
        game.write(cell.column, cell.first, cell.second, game.storable(cell.column, change.value));
    }
}

double first_faction(const Game& game, std::span<const lang::Variable> parameters, std::span<const double> arguments) {
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (parameters[i].type == game.rules.program.actor) {
            return arguments[i];
        }
    }
    return lang::none;
}

const lang::Rule& rule_named(const Game& game, std::string_view name) {
    const lang::Program& program = game.rules.program;
    const int index = program.find(name, lang::Symbol::Form::rule);
    if (index < 0) {
        throw Refusal{
            {"unknown_rule", fmt::format("the ruleset has no rule '{}'{}", name,
                                         base::did_you_mean(name, program.names_of(lang::Symbol::Form::rule)))}};
    }
    return program.rules[static_cast<std::size_t>(index)];
}

Verdict verdict_of(Game& game, const lang::Rule& rule, std::span<const double> arguments) {
    const lang::Scoped deciding(game.decider, first_faction(game, rule.parameters, arguments));
    Verdict verdict;
    verdict.value = game.to_value(rule.result, game.evaluator.explain(rule, arguments, verdict.why));
    return verdict;
}

std::optional<Verdict> builtin_verdict(Game& game, std::string_view name, const Value::List& given) {
    const int index = game.rules.program.find(name, lang::Symbol::Form::native);
    const lang::Native* native = index < 0 ? nullptr : &game.rules.program.natives[static_cast<std::size_t>(index)];
    if (native == nullptr || native->form > lang::Native::Form::member) {
        return std::nullopt;
    }
    const std::vector<double> arguments = game.arguments_for(name, native->parameters, given);
    Verdict verdict;
    const lang::Scoped deciding(game.decider, first_faction(game, native->parameters, arguments));
    const lang::Scoped tracing(game.evaluator.trace, &verdict.why);
    const lang::Scoped nowhere(game.evaluator.place, lang::Place{});
    verdict.value = game.to_value(native->result, game.call(static_cast<std::size_t>(index), arguments));
    return verdict;
}

} // namespace

Result<Verdict> World::evaluate(std::string_view rule, const Value::List& arguments, const Overlay& overlay) const {
    Game& game = *game_;
    return game.guarded([&] {
        const Game::Supposition supposition(game);
        lay_overlay(game, overlay);
        if (game.rules.program.find(rule, lang::Symbol::Form::rule) < 0) {
            if (std::optional<Verdict> verdict = builtin_verdict(game, rule, arguments)) {
                return std::move(*verdict);
            }
        }
        const lang::Rule& found = rule_named(game, rule);
        return verdict_of(game, found, game.arguments_for(rule, found.parameters, arguments));
    });
}

Result<std::vector<double>> World::score(std::string_view rule, const Value::List& arguments,
                                         std::span<const Thing> subjects, const Overlay& overlay) const {
    Game& game = *game_;
    return game.guarded([&] {
        const lang::Rule& found = rule_named(game, rule);
        const auto kind = found.parameters.empty() ? std::nullopt : game.rules.kind_of(found.parameters.back().type);
        if (!kind || (found.result != lang::number_type && found.result != lang::bool_type)) {
            throw Refusal{{"bad_argument", fmt::format("to be scored, '{}' must take a thing last and give a number or "
                                                       "a bool",
                                                       rule)}};
        }
        const std::vector<double> leading =
            game.arguments_for(rule, std::span(found.parameters).first(found.parameters.size() - 1), arguments);
        const state::Registry& registry = game.state.registry(*kind);
        std::vector<double> indices(subjects.size());
        std::transform(subjects.begin(), subjects.end(), indices.begin(), [&, wanted = *kind](const Thing& each) {
            // `index` refuses a stale one, and says why.
            return each.kind == wanted && registry.holds(each) ? each.index : game.index(wanted, each);
        });
        const Game::Supposition supposition(game);
        lay_overlay(game, overlay);
        const lang::Scoped deciding(game.decider, first_faction(game, found.parameters, leading));
        std::vector<double> scores(indices.size());
        if (lang::is_none(game.decider) && *kind == Kind::faction && !game.state.beliefs.empty()) {
            // Each subject is its own decider, so they cannot share a block.
            for (std::size_t i = 0; i < indices.size(); ++i) {
                game.decider = indices[i];
                game.evaluator.score(found, leading, {&indices[i], 1}, &scores[i]);
            }
        } else {
            game.evaluator.score(found, leading, indices, scores.data());
        }
        return scores;
    });
}

Result<Verdict> World::opinion(FactionId holder, FactionId other) const {
    return about_pair(*game_, holder, other, [&](double us, double them) {
        return verdict_of(*game_, *game_->rules.hooks.opinion, std::array{us, them});
    });
}

Result<std::string> World::relation(FactionId holder, FactionId other) const {
    return about_pair(*game_, holder, other, [&](double us, double them) {
        return game_->rules.member(game_->rules.types.relation, diplomacy::relation(*game_, us, them));
    });
}

Result<bool> World::permits(FactionId granter, FactionId grantee, std::string_view permission) const {
    return about_pair(*game_, granter, grantee, [&](double us, double them) {
        return diplomacy::grants(*game_, us, them, member_index(*game_, game_->rules.types.permission, permission));
    });
}

Result<double> World::bonus(FactionId faction, std::string_view name) const {
    return about_pair(*game_, faction, faction, [&](double us, double /*again*/) {
        return diplomacy::total_bonus(*game_, us, member_index(*game_, game_->rules.types.bonus, name));
    });
}

Result<Args> World::treaty_values(FactionId from, FactionId to, std::string_view treaty) const {
    Game& game = *game_;
    return about_pair(game, from, to, [&](double us, double them) {
        Args values;
        for (const auto& step : game.rules.treaties[member_index(game, game.rules.types.treaty, treaty)].calculations) {
            const double value = game.consult(game.rules.program.rules[step.rule], {us, them});
            values.push_back({step.name, game.to_value(lang::number_type, value)});
        }
        return values;
    });
}

Result<> World::may_enter(FactionId mover, FactionId owner) const {
    return about_pair(*game_, mover, owner, [&](double us, double them) {
        return allowed_unless(game_->objection(*game_->rules.hooks.may_enter, {us, them}));
    });
}

Result<> World::may_attack(FactionId attacker, FactionId target) const {
    return about_pair(*game_, attacker, target, [&](double us, double them) {
        if (!diplomacy::at_war(*game_, us, them)) {
            throw Refusal{{"not_at_war", fmt::format("{} is not at war with {}", game_->faction_name(us),
                                                     game_->faction_name(them))}};
        }
        if (const double from = game_->read(game_->columns.attack_from, us, them); static_cast<double>(now()) < from) {
            throw Refusal{
                {"war_delay", fmt::format("{} may not attack before tick {}", game_->faction_name(us), from)}};
        }
        return std::monostate{};
    });
}

Result<> World::may_sign(const Deal& deal) const {
    return game_->guarded(
        [&] { return allowed_unless(diplomacy::deal_bar(*game_, diplomacy::terms_of(*game_, deal))); });
}

Result<War> World::preview_war(FactionId attacker, FactionId target) const {
    return about_pair(*game_, attacker, target, [&](double us, double them) {
        refuse_if(diplomacy::war_bar(*game_, us, them, rules::WarCause::declared));
        War war{0, now()};
        for (const auto& front : diplomacy::plan_war(*game_, us, them, rules::WarCause::declared).fronts) {
            diplomacy::add_front(*game_, war, front);
        }
        return war;
    });
}

Result<Appraisal> World::would_accept(FactionId judge, FactionId proposer, const Deal& deal) const {
    Game& game = *game_;
    return about_pair(game, judge, proposer, [&](double us, double them) {
        const diplomacy::Terms terms = diplomacy::terms_of(game, deal);
        refuse_if(diplomacy::deal_bar(game, us, them, terms));
        Verdict verdict =
            verdict_of(game, *game.rules.hooks.deal_value, std::array{us, them, diplomacy::store_terms(game, terms)});
        const bool accepted = verdict.value.number() > 0;
        return Appraisal{accepted, std::move(verdict)};
    });
}

Result<Deal> World::what_would_work(FactionId judge, FactionId proposer, const Deal& deal) const {
    Game& game = *game_;
    return about_pair(game, judge, proposer, [&](double us, double them) {
        const diplomacy::Terms asked = diplomacy::terms_of(game, deal);
        refuse_if(diplomacy::deal_bar(game, us, them, asked));
        const diplomacy::Terms found = diplomacy::what_would_work(game, us, them, asked);
        if (found.empty()) {
            throw Refusal{{"nothing_would_work", fmt::format("nothing that {} can offer would make {} agree",
                                                             game.faction_name(them), game.faction_name(us))}};
        }
        return Deal(diplomacy::value_of(game, found).deal());
    });
}

} // namespace entente
