// Types, dice, the ladder and modifiers, and what each kind of declaration may say.
#include "ruleset/builder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace entente::rules {

using TypeForm = lang::TypeInfo::Form;

void Builder::check_attributes(const Written& declaration, const std::vector<std::string>& allowed) {
    for (const lang::syntax::Expr& attribute : declaration.attributes) {
        if (std::count(allowed.begin(), allowed.end(), attribute.label) == 0) {
            diagnostics_.error(attribute.place,
                               fmt::format("'{}' has no attribute '{}'{}", declaration.name, attribute.label,
                                           diagnostics_.did_you_mean(attribute.label, allowed)));
        }
    }
}

double Builder::number_attribute(const Written& declaration, std::string_view label, double if_absent) {
    const lang::syntax::Expr* attribute = declaration.attribute(label);
    return attribute == nullptr ? if_absent : compiler_.constant(*attribute, lang::number_type).number;
}

std::optional<std::size_t> Builder::member_named(lang::Type type, const Named& name) {
    const auto found = rules_.find_member(type, name.name);
    if (!found) {
        const std::string absent = modules_.why_unseen(name.name, nullptr);
        const std::string hint = diagnostics_.did_you_mean(name.name, program_.info(type).members);
        diagnostics_.error(name.place, !absent.empty()
                                           ? absent
                                           : fmt::format("unknown {} '{}'{}", program_.name_of(type), name.name, hint));
    }
    for (const lang::Symbol* symbol : compiler_.visible(name.name, name.place)) {
        if (symbol->form == lang::Symbol::Form::constant && symbol->type == type) {
            compiler_.mention(name.name, name.place, *symbol);
        }
    }
    return found;
}

void Builder::check_form(const Written& declaration) {
    static const std::map<std::string, std::set<std::string_view>> qualifiable{
        {"secret", {"fact", "state", "event", "entity"}},
        {"uncertain", {"fact", "state"}},
        {"temporary", {"state"}},
        {"former", {"fact", "state"}},
        {"optional", {"feature"}},
        {"host", {"item"}},
        {"private",
         {"fact", "state", "setting", "trait", "enum", "dice", "report", "order", "event", "item", "entity", "rule",
          "scene", "trigger", "conversation", "modifier", "gauge"}},
    };
    static const std::set<std::string_view> bare{"good",    "knowledge", "gauge",   "bonus", "permission",
                                                 "extends", "with",      "without", "needs"};
    static const std::set<std::string_view> has_own_attributes{"trigger", "modifier", "trait", "action", "item"};
    const std::string& keyword = declaration.keyword;
    if (bare.contains(keyword) && (declaration.value || !declaration.type.name.empty())) {
        diagnostics_.error(declaration.place, fmt::format("'{}' takes names alone, with no type or value", keyword));
    }
    if (keyword == "setting" || keyword == "fact") {
        check_attributes(declaration, {"from", "to"});
    } else if (!has_own_attributes.contains(keyword)) {
        check_attributes(declaration, {});
    }
    for (const std::string& qualifier : declaration.qualifiers) {
        if (!qualifiable.at(qualifier).contains(keyword)) {
            diagnostics_.error(declaration.place,
                               fmt::format("{} cannot be {}", lang::syntax::with_article(keyword), qualifier));
        }
    }
}

void Builder::declare_types() {
    Rules::Types& types = rules_.types;
    for (std::size_t kind = 0; kind < types.things.size(); ++kind) {
        types.things[kind] = compiler_.add_type(std::string(kind_names[kind]), TypeForm::reference, {});
    }
    for (const auto& [type, name] : std::initializer_list<std::pair<lang::Type*, const char*>>{
             {&types.good, "good"},
             {&types.treaty, "treaty"},
             {&types.permission, "permission"},
             {&types.bonus, "bonus"},
             {&types.relation, "relation"},
             {&types.modifier, "modifier"},
             {&types.gauge, "gauge"},
             {&types.personality, "personality"},
             {&types.item_kind, "item_kind"},
         }) {
        *type = compiler_.add_type(name, TypeForm::enumeration, {});
        for (const Written* declaration : written(*type == types.item_kind ? "item" : name)) {
            compiler_.add_member(*type, declaration->name, declaration->home());
            if (*type != types.item_kind) {
                record(name, declaration->name, declaration->place);
            }
        }
    }
    types.item = compiler_.add_type("item", TypeForm::record, {});
    program_.actor = rules_.type_of(Kind::faction);
    program_.change = types.item.as_list();
    compiler_.add_alias("deal", program_.change);
    program_.cell = compiler_.add_type("cell", TypeForm::record, {});
    rules_.bonuses.resize(program_.info(types.bonus).members.size());
    for (const TreatyDoc& treaty : documents_.treaties) {
        compiler_.add_member(types.treaty, treaty.name, modules_.home_of(treaty.place));
        record("treaty", treaty.name, treaty.place);
    }
    for (const PersonalityDoc& personality : documents_.personalities) {
        compiler_.add_member(types.personality, personality.name, modules_.home_of(personality.place));
        record("personality", personality.name, personality.place);
    }
    for (const Written* declaration : written("enum")) {
        const lang::Type type = compiler_.add_type(declaration->name, TypeForm::enumeration, declaration->home());
        Declaration& noted = record("enum", declaration->name, declaration->place);
        for (const Written& member : declaration->members) {
            // One that another feature or layer has added is that one's name.
            const bool is_added = member.place.file != declaration->place.file;
            const lang::Home home = is_added && modules_.origin_of(member.place).layer >= declaration->layer
                                        ? modules_.home_of(member.place)
                                        : lang::Home{member.place, declaration->origin, declaration->is("private")};
            noted.parameters.push_back({member.name, compiler_.add_member(type, member.name, home)});
        }
    }
    for (const Written* die : written("dice")) {
        const double faces = die->value ? compiler_.constant(*die->value, lang::number_type).number : 0;
        if (die->value && !(faces >= 1 && faces == std::floor(faces))) {
            diagnostics_.error(die->place, "a die has a whole number of faces; leave it out for a fraction");
        }
        compiler_.add_die(die->name, faces, die->home());
        record("dice", die->name, die->place);
    }
    const auto built_in = [&](const char* name) {
        const auto found = program_.type_names.find(name);
        return found == program_.type_names.end() ? lang::broken_type : found->second;
    };
    types.controller = built_in("controller");
    types.war_cause = built_in("war_cause");
    types.treaty_end = built_in("treaty_end");
    types.breach_kind = built_in("breach_kind");
    types.series = built_in("series");
    types.directive_measure = built_in("directive_measure");
    types.directive_end = built_in("directive_end");
    for (const Written* entity : written("entity")) {
        rules_.entities.push_back({compiler_.add_type(entity->name, TypeForm::reference, entity->home()), {}, {}});
    }
}

void Builder::declare_ladder() {
    static const std::vector<std::string> whens{"opinion", "unmet", "endless_war", "war", "treaty", "team"};
    for (const Written* ladder : written("ladder")) {
        double lowest = lang::none;
        for (const Written& step : ladder->members) {
            compiler_.add_member(rules_.types.relation, step.name, {step.place, ladder->origin});
            record("relation", step.name, step.place);
            check_attributes(step, {"from", "when"});
            Rung& rung = rules_.ladder.emplace_back();
            rung.from = number_attribute(step, "from", lang::none);
            const lang::syntax::Expr* when = step.attribute("when");
            const auto found = when != nullptr ? std::find(whens.begin() + 1, whens.end(), when->text) : whens.begin();
            if (step.attributes.size() != 1 || found == whens.end()) {
                diagnostics_.error(step.place, fmt::format("a step has either '(from: opinion)' or '(when: {})'",
                                                           fmt::join(whens.begin() + 1, whens.end(), " | ")));
            } else if (rung.from <= lowest) {
                diagnostics_.error(step.place, "each step's 'from' must be above the one before it");
            } else {
                rung.when = static_cast<Rung::When>(found - whens.begin());
                lowest = when == nullptr ? rung.from : lowest;
            }
        }
        if (!rules_.find_rung(Rung::When::opinion) || !rules_.find_rung(Rung::When::war) ||
            !rules_.find_rung(Rung::When::unmet)) {
            diagnostics_.error(ladder->place, "a ladder needs '(when: unmet)', '(when: war)' and a step with 'from'");
        }
    }
}

Amount Builder::amount_of(const lang::syntax::Expr* expr, const std::string& name, double if_absent) {
    if (expr == nullptr) {
        return {if_absent};
    }
    lang::Node formula = compiler_.formula(*expr, lang::number_type);
    if (formula.op == lang::Op::constant) {
        return {formula.number};
    }
    lang::Column column{.name = name, .type = lang::number_type, .formula = std::move(formula)};
    return {if_absent, static_cast<int>(add_column(std::move(column), {FieldInfo::Role::derived}, {}))};
}

void Builder::declare_modifiers() {
    for (const Written* declaration : written("modifier")) {
        check_attributes(*declaration, {"fades", "lasts", "stacks", "gauge"});
        const std::string suffix = " of " + rules_.member(rules_.types.modifier, rules_.modifiers.size());
        Modifier& modifier = rules_.modifiers.emplace_back();
        modifier.place = declaration->place;
        modifier.value = amount_of(declaration->value ? &*declaration->value : nullptr, "value" + suffix, 0);
        modifier.fades = amount_of(declaration->attribute("fades"), "fades" + suffix, 0);
        modifier.lasts = amount_of(declaration->attribute("lasts"), "lasts" + suffix, lang::none);
        modifier.stacks = amount_of(declaration->attribute("stacks"), "stacks" + suffix, 1);
        if (const lang::syntax::Expr* gauge = declaration->attribute("gauge")) {
            const lang::Node named = compiler_.constant(*gauge, rules_.types.gauge);
            modifier.gauge = lang::is_none(named.number) ? 0 : lang::index_of(named.number);
        }
        const bool sound = declaration->value && !lang::is_none(modifier.value.constant) &&
                           modifier.fades.constant >= 0 && !(modifier.lasts.constant < 0) &&
                           modifier.stacks.constant >= 1;
        if (!sound && !declaration->broken) {
            diagnostics_.error(
                declaration->place,
                "a modifier needs a value; 'fades' and 'lasts' are 0 or more, and 'stacks' is 1 or more");
        }
    }
}

} // namespace entente::rules
