#include "engine/actions.hpp"

#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/prompts.hpp"
#include "state/sight.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

using Parameters = std::span<const lang::Variable>;

constexpr std::size_t work_per_choice = 200;

bool is_left_to_the_player(lang::Type type) {
    return type.list || type == lang::number_type;
}

/// For a parameter with no `each`: what the first faction knows of or, of holdings and units, owns.
std::vector<double> usual_choices(const View& world, lang::Type type, std::span<const double> earlier) {
    const Faction chooser(earlier[0]);
    const lang::TypeInfo& info = world.rules.program.info(type);
    const std::optional<Kind> kind = world.rules.kind_of(type);
    std::vector<double> choices;
    if (kind == Kind::faction) {
        world.list_set(world.columns.has_met, chooser, choices);
    } else if (kind == Kind::holding || kind == Kind::unit) {
        world.list_having(kind == Kind::unit ? world.columns.unit.owner : world.columns.holding.owner, chooser,
                          choices);
    } else if (kind == Kind::entity) {
        world.list_having(static_cast<std::size_t>(info.presence), 1, choices);
    } else if (kind) {
        world.list_all(*kind, choices);
    }
    for (std::size_t member = 0; member < (type == lang::bool_type ? 2 : info.members.size()); ++member) {
        choices.push_back(static_cast<double>(member));
    }
    return choices;
}

/// Calls `use` with each way to complete `arguments` that the deed does not hide.
void each_choice(const View& world, const rules::Deed& deed, Parameters parameters, std::vector<double>& arguments,
                 const std::function<void()>& use) {
    const std::vector<lang::Rule>& rules = world.rules.program.rules;
    const std::size_t at = arguments.size();
    const lang::Heap::Scope scope(world.evaluator.heap);
    world.evaluator.spend(at == parameters.size() ? work_per_choice : 1);
    if (at == parameters.size()) {
        if (deed.hiding < 0 || !is_none(world.consult(rules[static_cast<std::size_t>(deed.hiding)], arguments))) {
            use();
        }
        return;
    }
    const lang::Type type = parameters[at].type;
    std::vector<double> choices;
    if (deed.choices[at] >= 0) {
        choices = world.evaluator.heap[world.consult(rules[static_cast<std::size_t>(deed.choices[at])], arguments)];
    } else if (!is_left_to_the_player(type)) {
        choices = usual_choices(world, type, arguments);
        if (at > 1 && type == world.rules.program.actor && parameters[1].type == type) {
            std::erase(choices, arguments[1]);
        }
    }
    if (is_left_to_the_player(type) && (deed.choices[at] < 0 || !choices.empty())) {
        choices = {choices.empty() ? none : *std::max_element(choices.begin(), choices.end())};
    }
    for (const double choice : choices) {
        if (is_none(choice) || state::knows_of(world, Faction(arguments[0]), type, choice)) {
            arguments.push_back(choice);
            each_choice(world, deed, parameters, arguments, use);
            arguments.pop_back();
        }
    }
}

Parameters parameters_of(const View& world, const rules::ActionInfo& action) {
    const lang::Scene& scene = world.rules.program.scenes[static_cast<std::size_t>(action.deed.scene)];
    return {scene.slots.data(), scene.parameter_count};
}

bool is_aimed(const View& world, Parameters parameters) {
    return parameters.size() > 1 && parameters[1].type == world.rules.program.actor;
}

const rules::ActionInfo* find_action(const View& world, std::string_view name) {
    const auto& all = world.rules.actions;
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const auto& each) { return each.name == name; });
    return found == all.rend() ? nullptr : &*found;
}

Reason dimmed_by(const View& world, Faction viewer, Bar bar) {
    if (!bar) {
        return {};
    }
    bar->because.clear();
    if (viewer) {
        state::redact(world, viewer, bar->args);
    }
    return std::move(*bar);
}

Action action_from(const View& world, const rules::ActionInfo& info, std::vector<double> arguments) {
    const Parameters parameters = parameters_of(world, info);
    const bool aimed = is_aimed(world, parameters);
    Action action{info.name, aimed ? world.id(Faction(arguments[1])) : FactionId{}};
    for (std::size_t i = aimed ? 2 : 1; i < parameters.size(); ++i) {
        const auto& [name, type] = parameters[i];
        if (is_left_to_the_player(type)) {
            action.needs.push_back({name, world.rules.program.name_of(type)});
            arguments[i] = none;
        } else {
            action.args.push_back({name, world.to_value(type, arguments[i])});
        }
    }
    action.dimmed =
        dimmed_by(world, Faction(arguments[0]), diplomacy::deed_bar(world, info.deed, parameters, arguments));
    return action;
}

/// Its numbers become the least that make sense, so that it is dimmed only if no amount would do.
Ware ware_from(const View& world, diplomacy::Term term, Faction viewer) {
    const Parameters parameters =
        world.rules.program.natives[world.rules.items[index_of(term.cells[0])].native].parameters;
    Ware ware;
    for (std::size_t i = 2; i < parameters.size(); ++i) {
        if (double& number = term.cells[i + 1]; parameters[i].type == lang::number_type) {
            ware.most.push_back({parameters[i].name, world.to_value(lang::number_type, number)});
            const double least = parameters[i].name == "amount" ? world.truth(world.columns.smallest_amount) : 1;
            number = number > 0 ? std::min(number, least) : least;
        }
    }
    ware.item = diplomacy::value_of(world, {term}).deal()[0];
    Trial trial(world);
    const bool needs_peace = term.kind() == rules::ItemKind::pact && diplomacy::is_whole(term) &&
                             !world.rules.treaties[index_of(term.argument(0))].one_time() &&
                             !diplomacy::ends_war(world.rules, index_of(term.argument(0)));
    if (needs_peace && !diplomacy::peace_bar(world, term.giver(), term.taker())) {
        diplomacy::make_peace(trial, term.giver(), term.taker());
    }
    ware.dimmed = dimmed_by(world, viewer, diplomacy::item_bar(trial, term));
    return ware;
}

} // namespace

std::vector<Action> actions_of(const View& world, Faction issuer, Faction other) {
    const lang::Scoped seeing(world.evaluator.eyes, lang::Eyes{issuer, true});
    std::vector<Action> actions;
    for (const rules::ActionInfo& info : world.rules.actions) {
        const Parameters parameters = parameters_of(world, info);
        std::vector<double> arguments{issuer};
        if (other && (!is_aimed(world, parameters) || other == issuer)) {
            continue;
        }
        if (other && info.deed.choices[1] < 0) {
            arguments.push_back(other);
        }
        each_choice(world, info.deed, parameters, arguments, [&] {
            if (!other || arguments[1] == other) {
                actions.push_back(action_from(world, info, arguments));
            }
        });
    }
    return actions;
}

Bar action_bar(const View& world, std::string_view name, std::span<const double> arguments) {
    const rules::ActionInfo* action = find_action(world, name);
    const bool fits = action != nullptr && parameters_of(world, *action).size() == arguments.size();
    return fits ? diplomacy::deed_bar(world, action->deed, parameters_of(world, *action), arguments) : Bar();
}

void take_action(Transaction& world, Faction issuer, const std::string& name, Faction other, const Args& args) {
    const rules::ActionInfo* action = find_action(world, name);
    if (action == nullptr) {
        std::vector<std::string> names;
        for (const rules::ActionInfo& each : world.rules.actions) {
            names.push_back(each.name);
        }
        throw Refusal{
            {"unknown_action", fmt::format("the ruleset has no action '{}'{}", name, base::did_you_mean(name, names))}};
    }
    const Parameters parameters = parameters_of(world, *action);
    Value::List given{world.id(issuer)};
    if (is_aimed(world, parameters) != static_cast<bool>(other)) {
        throw Refusal{{"bad_argument", fmt::format("the action '{}' {} 'other'", name, other ? "takes no" : "needs")}};
    }
    if (other) {
        given.emplace_back(world.id(other));
    }
    const Parameters named = parameters.subspan(given.size());
    for (const Arg& arg : args) {
        if (std::none_of(named.begin(), named.end(), [&](const auto& each) { return each.name == arg.name; })) {
            throw Refusal{{"bad_argument", fmt::format("the action '{}' takes no '{}'", name, arg.name)}};
        }
    }
    for (const lang::Variable& parameter : named) {
        given.push_back(args[parameter.name]);
        if (given.back().is_none()) {
            throw Refusal{{"bad_argument", fmt::format("the action '{}' needs '{}'", name, parameter.name)}};
        }
    }
    const std::vector<double> arguments = world.arguments_for(name, parameters, given);
    refuse_if(world, other ? diplomacy::contact_bar(world, issuer, other) : diplomacy::dormancy_bar(world, issuer));
    refuse_if(world, diplomacy::deed_bar(world, action->deed, parameters, arguments));
    world.tables.ready.push({world.rules.program.scenes[static_cast<std::size_t>(action->deed.scene)].name,
                             std::move(given),
                             {world.id(issuer)}});
}

std::vector<Ware> wares_of(const View& world, Faction giver, Faction taker, Faction viewer) {
    const lang::Scoped seeing(world.evaluator.eyes, lang::Eyes{viewer, static_cast<bool>(viewer)});
    refuse_if(world, diplomacy::contact_bar(world, giver, taker));
    std::vector<Ware> wares;
    for (const diplomacy::Term& term :
         diplomacy::terms_at(world, world.consult(*world.rules.hooks.wares, {giver, taker}))) {
        if (Ware ware = ware_from(world, term, viewer); !ware.dimmed.key.starts_with("not_on_offer")) {
            wares.push_back(std::move(ware));
        }
    }
    return wares;
}

diplomacy::Terms own_wares(const View& world, Faction giver, Faction taker) {
    const lang::Evaluator::Deeper deeper(world.evaluator, 48, world.evaluator.place);
    diplomacy::Terms terms;
    for (auto kind = static_cast<std::size_t>(rules::ItemKind::first_custom); kind < world.rules.items.size(); ++kind) {
        const rules::ItemInfo& item = world.rules.items[kind];
        std::vector<double> arguments{giver, taker};
        each_choice(world, item.deed, world.rules.program.natives[item.native].parameters, arguments, [&] {
            std::vector<double>& cells = terms.emplace_back(diplomacy::Term{arguments}).cells;
            cells.insert(cells.begin(), static_cast<double>(kind));
        });
    }
    return terms;
}

bool needs_no_consent(const View& world, Faction proposer, const diplomacy::Terms& terms) {
    return std::all_of(terms.begin(), terms.end(), [&](const diplomacy::Term& term) {
        return term.kind() == rules::ItemKind::pact && term.giver() == proposer && diplomacy::is_whole(term) &&
               world.rules.treaties[index_of(term.argument(0))].unilateral;
    });
}

Bar proposal_bar(const View& world, Faction proposer, Faction other, const diplomacy::Terms& terms) {
    const Bar bar = diplomacy::deal_bar(world, proposer, other, terms);
    return bar || needs_no_consent(world, proposer, terms) || world.controller(proposer) == Controller::human
               ? bar
               : request_bar(world, proposer, other);
}

} // namespace entente::engine
