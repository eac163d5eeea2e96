// Types, facts, state, settings, modifiers, the ladder, reports, orders, events and items.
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
                                           base::did_you_mean(attribute.label, allowed)));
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
        diagnostics_.error(name.place, fmt::format("unknown {} '{}'{}", program_.name_of(type), name.name,
                                                   base::did_you_mean(name.name, program_.info(type).members)));
    }
    return found;
}

void Builder::declare_types() {
    Rules::Types& types = rules_.types;
    for (std::size_t kind = 0; kind < kind_count; ++kind) {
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
            compiler_.add_member(*type, declaration->name, declaration->place);
            if (*type != types.item_kind) {
                record(name, declaration->name, declaration->place);
            }
        }
    }
    types.item = compiler_.add_type("item", TypeForm::record, {});
    program_.actor = rules_.type_of(Kind::faction);
    program_.change = program_.type_names["deal"] = types.item.as_list();
    rules_.bonuses.resize(program_.info(types.bonus).members.size());
    for (const TreatyDoc& treaty : documents_.treaties) {
        compiler_.add_member(types.treaty, treaty.name, treaty.place);
        record("treaty", treaty.name, treaty.place);
    }
    for (const PersonalityDoc& personality : documents_.personalities) {
        compiler_.add_member(types.personality, personality.name, personality.place);
        record("personality", personality.name, personality.place);
    }
    for (const Written* declaration : written("enum")) {
        const lang::Type type = compiler_.add_type(declaration->name, TypeForm::enumeration, declaration->place);
        Declaration& noted = record("enum", declaration->name, declaration->place);
        for (const Written& member : declaration->members) {
            noted.parameters.push_back({member.name, compiler_.add_member(type, member.name, member.place)});
        }
    }
    for (const Written* die : written("dice")) {
        const double faces = die->value ? compiler_.constant(*die->value, lang::number_type).number : 0;
        if (die->value && !(faces >= 1 && faces == std::floor(faces))) {
            diagnostics_.error(die->place, "a die has a whole number of faces; leave it out for a fraction");
        }
        compiler_.add_die(die->name, faces, die->place);
        record("dice", die->name, die->place);
    }
    for (const Written& declaration : written_) {
        const std::string& keyword = declaration.keyword;
        const bool bare = keyword == "good" || keyword == "knowledge" || keyword == "gauge" || keyword == "bonus" ||
                          keyword == "permission";
        if (bare && (declaration.value || !declaration.type.name.empty())) {
            diagnostics_.error(declaration.place,
                               fmt::format("'{}' takes names alone, with no type or value", keyword));
        }
        if (keyword != "trigger" && keyword != "modifier" && keyword != "trait") {
            check_attributes(declaration, {});
        }
        const bool may_be_secret = keyword == "fact" || keyword == "state" || keyword == "event";
        if (!declaration.qualifier.empty() &&
            (declaration.qualifier == "secret" ? !may_be_secret : keyword != "fact")) {
            diagnostics_.error(declaration.place, fmt::format("a {} cannot be {}", keyword, declaration.qualifier));
        }
    }
}

void Builder::declare_ladder() {
    static const std::vector<std::string> whens{"opinion", "unmet", "endless_war", "war", "treaty", "team"};
    for (const Written* ladder : written("ladder")) {
        double lowest = lang::none;
        for (const Written& step : ladder->members) {
            compiler_.add_member(rules_.types.relation, step.name, step.place);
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

void Builder::declare_modifiers() {
    for (const Written* declaration : written("modifier")) {
        check_attributes(*declaration, {"fades", "lasts", "stacks", "gauge"});
        Modifier& modifier = rules_.modifiers.emplace_back();
        modifier.place = declaration->place;
        if (declaration->value) {
            modifier.value = compiler_.constant(*declaration->value, lang::number_type).number;
        }
        modifier.fades = number_attribute(*declaration, "fades", 0);
        modifier.lasts = number_attribute(*declaration, "lasts", lang::none);
        modifier.stacks = number_attribute(*declaration, "stacks", 1);
        if (const lang::syntax::Expr* gauge = declaration->attribute("gauge")) {
            modifier.gauge = member_named(rules_.types.gauge, {gauge->text, gauge->place}).value_or(0);
        }
        const bool sound = declaration->value && !lang::is_none(modifier.value) && modifier.fades >= 0 &&
                           !(modifier.lasts < 0) && modifier.stacks >= 1;
        if (!sound && !declaration->broken) {
            diagnostics_.error(
                declaration->place,
                "a modifier needs a value; 'fades' and 'lasts' are 0 or more, and 'stacks' is 1 or more");
        }
    }
}

std::size_t Builder::add_column(const std::string& name, FieldInfo info, const lang::Node& initial, base::Place place,
                                std::string read_only) {
    lang::Column column{name, {}, initial.type, initial.number, std::move(read_only)};
    for (const Kind kind : kinds_of(info.scope)) {
        column.keys.push_back(rules_.type_of(kind));
    }
    rules_.fields.push_back(info);
    return static_cast<std::size_t>(compiler_.add_column(std::move(column), place));
}

void Builder::declare_field(const Written& declaration, FieldInfo info) {
    static const std::map<std::string, std::string> why_read_only{
        {"fact", "it is a fact, which the host sets; declare it as state"},
        {"kept", "the engine keeps it"},
        {"setting", "it is a setting"},
        {"trait", "it is a trait, which a personality or the host sets"},
        {"state", ""},
    };
    if (!declaration.scope.empty()) {
        info.scope = static_cast<Scope>(std::find(scope_names.begin(), scope_names.end(), declaration.scope) -
                                        scope_names.begin());
    }
    info.kept = declaration.keyword == "kept";
    info.uncertain = declaration.qualifier == "uncertain";
    info.secret = declaration.qualifier == "secret";
    const lang::Node initial = compiler_.initial_value(declaration);
    if (info.uncertain && program_.info(initial.type).form == TypeForm::reference) {
        diagnostics_.error(declaration.place, "an uncertain fact is a number, a bool or an enum");
    }
    if (info.trait && initial.type != lang::number_type && initial.type != lang::broken_type) {
        diagnostics_.error(declaration.place, "a trait is a number");
    }
    add_column(declaration.name, info, initial, declaration.place, why_read_only.at(declaration.keyword));
    Declaration& noted = record(declaration.keyword, declaration.name, declaration.place);
    noted.scope = info.scope;
    noted.type = program_.name_of(initial.type);
}

std::size_t Builder::knowledge_column(const std::string& name, base::Place place, bool implied) {
    for (const NamedKnowledge& known : rules_.knowledge) {
        if (known.name == name) {
            return known.column;
        }
    }
    // A name from a Prereq is nobody's choice, so it must not take a name that rules use.
    const std::size_t column = add_column(implied ? "knowledge " + name : name, {Scope::world, true},
                                          lang::make_constant(rules_.type_of(Kind::knowledge), lang::none), place,
                                          "it names a piece of knowledge");
    rules_.knowledge.push_back({name, column});
    record("knowledge", name, place).implied = implied;
    return column;
}

void Builder::declare_fields() {
    const lang::Node zero = lang::make_constant(lang::number_type, 0);
    for (const Written& declaration : written_) {
        const std::string& keyword = declaration.keyword;
        FieldInfo of_faction{Scope::faction};
        of_faction.trait = keyword == "trait" || keyword == "blend";
        of_faction.good = keyword == "good";
        if (keyword == "fact" || keyword == "state" || keyword == "kept" || keyword == "setting") {
            declare_field(declaration, {});
        } else if (keyword == "trait") {
            declare_field(declaration, of_faction);
        } else if (keyword == "blend") {
            for (const Written& member : declaration.members) {
                const std::string name = declaration.name + "_" + member.name;
                add_column(name, of_faction, zero, member.place, "it is a trait");
                Declaration& noted = record("trait", name, member.place);
                noted.scope = Scope::faction;
                noted.type = "number";
            }
        } else if (keyword == "good") {
            const std::size_t stock =
                add_column(declaration.name, of_faction, zero, declaration.place, "goods move by 'pay' and deals");
            rules_.goods.push_back({stock, add_column("debt of " + declaration.name, {Scope::pair, true}, zero,
                                                      declaration.place, "the engine keeps it")});
        } else if (keyword == "knowledge") {
            knowledge_column(declaration.name, declaration.place, false);
        }
    }
    for (Declaration& noted : rules_.declarations) {
        if (noted.kind == "good") {
            noted.scope = Scope::faction;
            noted.type = "number";
        }
    }
}

void Builder::declare_natives() {
    using Form = lang::Native::Form;
    using Role = NativeInfo::Role;
    static const std::map<std::string, std::pair<Form, Role>> shapes{
        {"builtin", {Form::function, Role::builtin}}, {"member", {Form::member, Role::builtin}},
        {"verb", {Form::verb, Role::builtin}},        {"signal", {Form::signal, Role::signal}},
        {"report", {Form::signal, Role::report}},     {"event", {Form::emitter, Role::event}},
        {"order", {Form::verb, Role::order}},         {"item", {Form::function, Role::item}},
    };
    for (const Written& declaration : written_) {
        const auto shape = shapes.find(declaration.keyword);
        if (shape == shapes.end()) {
            continue;
        }
        const auto [form, role] = shape->second;
        lang::Native native{declaration.name, form, compiler_.resolve(declaration.parameters),
                            compiler_.resolve(declaration.type, lang::none_type), declaration.broken};
        if (role != Role::builtin && !declaration.type.name.empty()) {
            diagnostics_.error(declaration.type.place, fmt::format("a {} has no result", declaration.keyword));
        }
        if (role == Role::order &&
            (native.name == "deal" || native.name == "instalment" || native.name == "repayment")) {
            diagnostics_.error(declaration.place, fmt::format("the engine gives orders named '{}'", native.name));
        }
        NativeInfo info{role, rules_.item_natives.size(), {}, declaration.qualifier == "secret"};
        if (role == Role::item) {
            native.result = rules_.types.item;
            rules_.item_natives.push_back(program_.natives.size());
            const auto& given = native.parameters;
            if (given.size() < 2 || given[0].type != program_.actor || given[1].type != program_.actor ||
                std::any_of(given.begin(), given.end(),
                            [&](const auto& each) { return program_.on_heap(each.type); })) {
                diagnostics_.error(declaration.place,
                                   "an item's parameters are its giver, its taker, and then numbers, "
                                   "enums or things");
            }
        }
        Declaration& noted = record(declaration.keyword, declaration.name, declaration.place);
        for (const lang::Variable& parameter : native.parameters) {
            noted.parameters.push_back({parameter.name, program_.name_of(parameter.type)});
        }
        rules_.natives.push_back(std::move(info));
        compiler_.add_native(std::move(native), declaration.place);
    }
    declare_item_members();
}

void Builder::declare_item_members() {
    const std::vector<const Written*> items = written("item");
    const auto add = [&](const std::string& name, lang::Type type, int everywhere, base::Place place) {
        rules_.natives.push_back({NativeInfo::Role::item_member, 0, std::vector(items.size(), everywhere)});
        return static_cast<std::size_t>(
            compiler_.add_native({name, lang::Native::Form::member, {{"item", rules_.types.item}}, type}, place));
    };
    std::map<std::string, std::size_t> members;
    members["kind"] = add("kind", rules_.types.item_kind, 0, {});
    members["giver"] = add("giver", program_.actor, 1, {});
    members["taker"] = add("taker", program_.actor, 2, {});
    for (std::size_t kind = 0; kind < items.size(); ++kind) {
        const std::vector<lang::Variable> parameters = program_.natives[rules_.item_natives[kind]].parameters;
        for (std::size_t i = 2; i < parameters.size(); ++i) {
            const auto& [name, type] = parameters[i];
            const base::Place place = items[kind]->parameters[i].place;
            if (!members.contains(name)) {
                members[name] = add(name, type, -1, place);
            }
            const lang::Type elsewhere = program_.natives[members[name]].result;
            if (name == "kind" || name == "giver" || name == "taker" || elsewhere != type) {
                diagnostics_.error(place, fmt::format("other items have a '{}' that is {}; choose another name", name,
                                                      program_.name_of(elsewhere)));
            }
            rules_.natives[members[name]].positions[kind] = static_cast<int>(i) + 1;
        }
    }
}

} // namespace entente::rules
