// Actions, items with a body, and upgrades. Each comes to plain rules and a scene.
#include "ruleset/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::rules {
namespace {

namespace syntax = lang::syntax;

using syntax::Expr;

Expr name_at(std::string name, base::Place place, const char* label = "") {
    return {.form = Expr::Form::name, .text = std::move(name), .place = place, .label = label};
}

/// With the deed's parameters of the same names.
Expr call_to(const syntax::Declaration& rule) {
    Expr call{Expr::Form::call, rule.name, {}, rule.place};
    for (const syntax::Parameter& parameter : rule.parameters) {
        call.operands.push_back(name_at(parameter.name, parameter.place));
    }
    return call;
}

Expr operation(Expr left, const char* sign, Expr right) {
    const base::Place place = left.place;
    right.label = sign;
    return {Expr::Form::binary, sign, {std::move(left), std::move(right)}, place};
}

/// A number's choices give only the most that it can be.
Expr is_no_choice(const syntax::Parameter& parameter, const syntax::Declaration& choices) {
    const Expr value = name_at(parameter.name, parameter.place);
    Expr is_one = operation(value, "in", call_to(choices));
    if (parameter.type.name == "number") {
        const Expr most{Expr::Form::aggregate, "highest", {call_to(choices), name_at("a choice", value.place, "of")},
                        value.place,           0,         "a choice"};
        is_one = operation(operation(value, ">=", {Expr::Form::number}), "and", operation(value, "<=", most));
    }
    return {Expr::Form::unary, "not", {std::move(is_one)}, value.place};
}

/// `return false if ...`, so that an AI is held to what a screen shows.
syntax::Statement refusal_if(Expr test) {
    const base::Place place = test.place;
    syntax::Statement check{syntax::Statement::Form::branch, place, "", {}, {std::move(test)}};
    check.body.push_back({syntax::Statement::Form::give, place, "", {}, {name_at("false", place)}});
    return check;
}

} // namespace

Builder::Written& Builder::derived_from(const Written& declaration, const char* keyword, const std::string& name) {
    Written& derived = derived_.emplace_back();
    derived.keyword = keyword;
    derived.name = name;
    derived.qualifiers = declaration.qualifiers;
    derived.place = declaration.place;
    derived.layer = declaration.layer;
    derived.origin = declaration.origin;
    derived.broken = declaration.broken;
    derived.parameters = declaration.parameters;
    derived.hash = declaration.hash;
    return derived;
}

Deed Builder::declare_deed(const Written& declaration) {
    const bool is_action = declaration.keyword == "action";
    const std::string stem = declaration.keyword + " " + declaration.name;
    Deed deed{.choices = std::vector(declaration.parameters.size(), -1)};
    Written& guard = derived_from(declaration, "rule", stem + " allowed");
    Written& hiding = derived_from(declaration, "rule", stem + " hidden");
    for (syntax::Step step : declaration.steps) {
        if (step.verb == "hide") {
            step.verb = "veto";
            step.name = fmt::format("hidden {}", hiding.steps.size());
            hiding.steps.push_back(step);
            step.name = hiding.steps.size() == 1 ? "not_on_offer" : fmt::format("not_on_offer_{}", hiding.steps.size());
        }
        guard.steps.push_back(std::move(step));
    }
    deed.guard = guard.steps.empty() ? -1 : compiler_.declare_logic(guard);
    deed.hiding = hiding.steps.empty() ? -1 : compiler_.declare_logic(hiding);
    std::vector<syntax::Statement> checks;
    if (deed.guard >= 0) {
        checks.push_back(refusal_if(operation(call_to(guard), "==", name_at("none", guard.place))));
    }
    for (const syntax::Expr& source : declaration.attributes) {
        const auto& all = declaration.parameters;
        const auto parameter =
            std::find_if(all.begin(), all.end(), [&](const auto& p) { return p.name == source.label; });
        const auto at = static_cast<std::size_t>(parameter - all.begin());
        if (parameter == all.end() || at == 0 || parameter->type.list || parameter->type.name == "deal" ||
            deed.choices[at] >= 0) {
            diagnostics_.error(source.place,
                               "'each' lists the choices for a parameter, once. Not for the first, or a list");
            continue;
        }
        inspection_.mentions.note(source.label, source.label_place, parameter->place);
        Written& choices = derived_from(declaration, "rule", stem + " " + source.label);
        choices.parameters.resize(at);
        choices.type = {parameter->type.name.empty() ? "faction" : parameter->type.name, true, parameter->place};
        choices.value = source;
        deed.choices[at] = compiler_.declare_logic(choices);
        checks.push_back(refusal_if(is_no_choice(*parameter, choices)));
    }
    if (is_action || !declaration.body.empty()) {
        Written& scene = derived_from(declaration, "scene", is_action ? "act " + declaration.name : stem);
        if (is_action) {
            scene.body = std::move(checks);
        }
        scene.body.insert(scene.body.end(), declaration.body.begin(), declaration.body.end());
        scene.finally = declaration.finally;
        scene.succeeds_by_default = is_action;
        scene.type = {is_action ? "bool" : "", false, declaration.place};
        deed.scene = compiler_.declare_logic(scene);
    }
    return deed;
}

void Builder::declare_upgrade(const Written& declaration) {
    Written& scene = derived_from(declaration, "scene", "upgrade " + declaration.name);
    scene.body = declaration.body;
    Upgrade upgrade{declaration.name, static_cast<std::size_t>(compiler_.declare_logic(scene))};
    for (const Written& directive : declaration.members) {
        if (directive.keyword == "rename" && directive.members.size() > 1) {
            diagnostics_.error(directive.place, "'rename' takes one old name and one new");
        }
        for (const Written& named : directive.members) {
            if (directive.keyword == "rename") {
                upgrade.renamed[directive.name] = named.name;
            } else {
                (directive.keyword == "discard" ? upgrade.discarded : upgrade.resumed).insert(named.name);
            }
        }
    }
    rules_.upgrades.push_back(std::move(upgrade));
    record("upgrade", declaration.name, declaration.place);
}

/// A misspelt name would silently lose what a save holds. A later upgrade may have done away with it, though.
void Builder::check_upgrades() {
    std::set<std::string_view> superseded;
    const std::vector<const Written*>& upgrades = written("upgrade");
    const auto check = [&](const Written& named, bool is_in_top_layer) {
        for (const char* prefix : {"", "type ", "act ", "on "}) {
            if (const auto found = program_.symbols.find(prefix + named.name); found != program_.symbols.end()) {
                compiler_.mention(named.name, named.place, found->second);
                return;
            }
        }
        if (is_in_top_layer && !superseded.contains(named.name) && !modules_.absent.contains(named.name)) {
            const std::string hint = diagnostics_.did_you_mean(named.name, [&] {
                return compiler_.names_seen(named.place, [](auto /*name*/, auto& /*symbol*/) { return true; });
            });
            diagnostics_.warning(named.place, fmt::format("nothing is named '{}'{}", named.name, hint));
        }
    };
    for (auto upgrade = upgrades.rbegin(); upgrade != upgrades.rend(); ++upgrade) {
        const bool is_in_top_layer = layer_of((*upgrade)->place) + 1 == modules_.layers.size();
        for (const Written& directive : (*upgrade)->members) {
            superseded.insert(directive.name);
            for (const Written& named : directive.members) {
                directive.keyword == "discard" ? void(superseded.insert(named.name)) : check(named, is_in_top_layer);
            }
        }
    }
}

void Builder::declare_deeds() {
    const std::vector<const Written*>& items = written("item");
    for (std::size_t kind = 0; kind < items.size(); ++kind) {
        rules_.items[kind].deed = declare_deed(*items[kind]);
        rules_.items[kind].needs_host = items[kind]->body.empty() || items[kind]->is("host");
    }
    for (const Written* action : written("action")) {
        const std::vector<lang::Variable> parameters = compiler_.resolve(action->parameters);
        if (!action->broken &&
            (parameters.empty() || parameters[0].type != program_.actor || !action->type.name.empty())) {
            diagnostics_.error(action->place, "an action's first parameter is the faction that takes it, and it says "
                                              "no '-> type': it gives whether it was done");
        }
        rules_.actions.push_back({action->name, declare_deed(*action)});
        record_parameters(record("action", action->name, action->place), parameters);
    }
    for (const Written* upgrade : written("upgrade")) {
        declare_upgrade(*upgrade);
    }
}

} // namespace entente::rules
