// Resolves the names in treaties, and turns each `Calculate` step into a rule.
#include "ruleset/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::rules {
namespace {

using lang::syntax::Expr;

std::string calculation_name(const std::string& treaty, const std::string& step) {
    return treaty + "/" + step;
}

Expr player(bool other, base::Place place) {
    return {Expr::Form::name, other ? "Player_2" : "Player_1", {}, place};
}

Expr bounded(Expr expr, const char* function, std::optional<double> bound) {
    const base::Place place = expr.place;
    return bound
               ? Expr{Expr::Form::call, function, {std::move(expr), {Expr::Form::number, "", {}, place, *bound}}, place}
               : expr;
}

} // namespace

Expr Builder::translate_name(const Formula& formula, const TreatyDoc& doc, const CalculateDoc& step) {
    const std::string& name = formula.name;
    const base::Place place = formula.place;
    if (name != step.name &&
        std::any_of(doc.steps.begin(), doc.steps.end(), [&](const CalculateDoc& each) { return each.name == name; })) {
        return {Expr::Form::call, calculation_name(doc.name, name), {player(false, place), player(true, place)}, place};
    }
    const Expr owner = player(step.owned_by_other, place);
    if (!rules_.find_column(Scope::faction, name)) {
        std::vector<Expr> arguments{owner, player(!step.owned_by_other, place)};
        if (const int rule = program_.find(name, lang::Symbol::Form::rule); rule >= 0) {
            arguments.resize(
                std::min(arguments.size(), program_.rules[static_cast<std::size_t>(rule)].parameters.size()));
            return {Expr::Form::call, name, arguments, place};
        }
        if (rules_.find_column(Scope::pair, name)) {
            return {Expr::Form::call, name, arguments, place};
        }
        if (rules_.find_column(Scope::world, name)) {
            return {Expr::Form::name, name, {}, place};
        }
        const std::size_t column = add_column({name, {program_.actor}, lang::number_type}, {FieldInfo::Role::fact},
                                              {place, {modules_.origin_of(place).layer}});
        record_field("fact", column, place).implied = true;
    }
    return {Expr::Form::member, name, {owner}, place};
}

Expr Builder::translate(const Formula& formula, const TreatyDoc& doc, const CalculateDoc& step) {
    if (formula.op == Formula::Op::name) {
        return translate_name(formula, doc, step);
    }
    static constexpr std::array signs{"", "", "-", "+", "-", "*", "/", "<", ">"};
    static constexpr std::array forms{Expr::Form::number, Expr::Form::unary, Expr::Form::binary};
    Expr expr{forms.at(formula.operands.size()),
              signs.at(static_cast<std::size_t>(formula.op)),
              {},
              formula.place,
              formula.number};
    for (const Formula& operand : formula.operands) {
        expr.operands.push_back(translate(operand, doc, step));
    }
    if (expr.form == Expr::Form::binary) {
        expr.operands[1].label = expr.text;
    }
    const bool compares = formula.op == Formula::Op::less || formula.op == Formula::Op::greater;
    return compares ? Expr{Expr::Form::call, "one_if", {std::move(expr)}, formula.place} : expr;
}

void Builder::declare_calculation(const TreatyDoc& doc, const CalculateDoc& step, TreatyRule& treaty) {
    Written& rule = derived_.emplace_back();
    rule.origin = modules_.origin_of(step.place);
    rule.keyword = "rule";
    rule.name = calculation_name(doc.name, step.name);
    rule.place = step.place;
    rule.type = {"number", false, step.place};
    rule.parameters = {{"Player_1", {}, step.place}, {"Player_2", {}, step.place}};
    rule.value = bounded(bounded(translate(step.formula, doc, step), "max", step.min), "min", step.max);

    TreatyRule::Calculation calculation{step.name, static_cast<std::size_t>(compiler_.declare_logic(rule)),
                                        std::nullopt, step.reads_itself && !step.owned_by_other};
    if (step.is_bonus) {
        calculation.bonus = rules_.find_member(rules_.types.bonus, step.name);
        if (!calculation.bonus) {
            calculation.bonus = static_cast<std::size_t>(
                compiler_.add_member(rules_.types.bonus, step.name, {step.place, {rule.origin.layer}}));
            rules_.bonuses.emplace_back();
            record("bonus", step.name, step.place);
        }
        double& worth = rules_.bonuses[*calculation.bonus].worth;
        worth = step.worth.value_or(worth);
        treaty.type.bonuses.push_back(step.name);
    }
    treaty.calculations.push_back(std::move(calculation));
}

double Builder::rung_named(const std::optional<Named>& name) {
    if (!name) {
        return lang::none;
    }
    const auto number = base::parse_number(name->name);
    if (number && *number >= 0 && *number < static_cast<double>(rules_.ladder.size()) &&
        *number == std::floor(*number)) {
        return *number;
    }
    const auto found = member_named(rules_.types.relation, *name);
    return found ? static_cast<double>(*found) : lang::none;
}

void Builder::declare_treaty(const TreatyDoc& doc, TreatyRule& treaty) {
    treaty.type = {doc.name,        doc.type, doc.display_name.empty() ? doc.name : doc.display_name,
                   doc.description, doc.name, doc.duration};
    treaty.type.secret = doc.secret.value_or(false);
    treaty.column = add_column({"treaty " + doc.name, {program_.actor, program_.actor}, lang::number_type, lang::none},
                               {.role = FieldInfo::Role::kept,
                                .uncertain = treaty.type.secret,
                                .secret = treaty.type.secret,
                                .known_to_both = true},
                               modules_.home_of(doc.place));
    treaty.base_value = doc.base_value.value_or(lang::none);
    treaty.lowest_relation = rung_named(doc.required_relation ? doc.required_relation : doc.minimum_relation);
    treaty.highest_relation = doc.required_relation ? treaty.lowest_relation : rung_named(doc.maximum_relation);
    treaty.sets_relation = rung_named(doc.set_relation);
    treaty.unilateral = doc.unilateral.value_or(false);
    treaty.stands_alone = !doc.allows_additional_trading;
    if (treaty.lowest_relation > treaty.highest_relation) {
        diagnostics_.error(doc.place, "MinimumRelations is above MaximumRelations, so nobody could sign this");
    }
    if (!lang::is_none(treaty.sets_relation)) {
        const Rung& rung = rules_.ladder[lang::index_of(treaty.sets_relation)];
        const bool needs_term = rung.when == Rung::When::treaty || rung.when == Rung::When::team;
        if (rung.when == Rung::When::unmet || (treaty.one_time() ? needs_term : rung.is_war())) {
            diagnostics_.error(doc.set_relation->place,
                               fmt::format("a treaty with Duration {} cannot set {}: war needs Duration 0, an alliance "
                                           "or team lasts only while its treaty does, and a meeting cannot be undone",
                                           doc.duration, doc.set_relation->name));
        }
    }
    for (const Named& prerequisite : doc.prerequisites) {
        treaty.prerequisites.push_back(knowledge_column(prerequisite.name, prerequisite.place, true));
        treaty.type.prerequisites.push_back(prerequisite.name);
    }
    for (const GrantDoc& grant : doc.grants.value_or(std::vector<GrantDoc>{})) {
        if (const auto permission = member_named(rules_.types.permission, grant.permission)) {
            treaty.permissions.push_back(*permission);
            rules_.granted_by[*permission].push_back(
                {static_cast<std::size_t>(&treaty - rules_.treaties.data()), grant.ticks});
            treaty.type.grants.push_back(grant.permission.name);
        }
    }
    for (const CalculateDoc& step : doc.steps) {
        declare_calculation(doc, step, treaty);
    }
}

/// Links each treaty to the type that the other side holds, and to those that it excludes.
void Builder::pair_treaties() {
    auto& treaties = rules_.treaties;
    for (std::size_t i = 0; i < treaties.size(); ++i) {
        const auto& matching = documents_.treaties[i].matching;
        treaties[i].matching = matching ? member_named(rules_.types.treaty, *matching).value_or(i) : i;
    }
    for (std::size_t i = 0; i < treaties.size(); ++i) {
        const TreatyDoc& doc = documents_.treaties[i];
        TreatyRule& other = treaties[treaties[i].matching];
        if (!documents_.treaties[treaties[i].matching].matching && &other == &treaties[other.matching]) {
            other.matching = i; // Naming the match on one side is enough.
        }
        if (other.matching != i || other.type.duration != doc.duration) {
            diagnostics_.error(doc.matching ? doc.matching->place : doc.place,
                               fmt::format("'{}' and '{}' must match each other alone, and have the same Duration",
                                           doc.name, other.type.name));
        }
        for (const Named& name : doc.excludes.value_or(std::vector<Named>{})) {
            // What a mod has removed needs no excluding.
            if (layer_of(name.place) + 1 < modules_.layers.size() &&
                !rules_.find_member(rules_.types.treaty, name.name)) {
                continue;
            }
            if (const auto excluded = member_named(rules_.types.treaty, name)) {
                treaties[i].excludes.push_back(*excluded);
            }
        }
    }
    for (TreatyRule& treaty : treaties) {
        treaty.type.matching = treaties[treaty.matching].type.name;
        treaty.type.secret = treaty.type.secret || treaties[treaty.matching].type.secret;
        FieldInfo& held = rules_.fields[treaty.column];
        held.secret = held.uncertain = held.known_to_both = treaty.type.secret;
    }
}

void Builder::declare_treaties() {
    rules_.treaties.resize(documents_.treaties.size());
    rules_.granted_by.resize(program_.info(rules_.types.permission).members.size());
    for (std::size_t i = 0; i < rules_.treaties.size(); ++i) {
        declare_treaty(documents_.treaties[i], rules_.treaties[i]);
    }
    pair_treaties();
    for (std::size_t i = 0; i < rules_.bonuses.size(); ++i) {
        rules_.bonuses[i].fact = rules_.find_column(Scope::faction, rules_.member(rules_.types.bonus, i));
    }
}

} // namespace entente::rules
