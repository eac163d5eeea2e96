// Facts, state, settings, traits, goods, knowledge and entities: all that becomes a column.
#include "ruleset/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::rules {
namespace {

using FieldRole = FieldInfo::Role;
using lang::syntax::Expr;

const char* why_read_only(FieldRole role) {
    switch (role) {
    case FieldRole::state: return "";
    case FieldRole::fact: return "it is a fact, which the host sets; declare it as state";
    case FieldRole::setting: return "it is a setting";
    case FieldRole::trait: return "it is a trait, which a personality or the host sets";
    case FieldRole::good: return "goods move by 'pay' and deals";
    default: return "the engine keeps it";
    }
}

} // namespace

/// The compiler adds columns of its own, for `is_set`.
void Builder::describe_new_columns() {
    while (rules_.fields.size() < program_.columns.size()) {
        const std::vector<lang::Type>& keys = program_.columns[rules_.fields.size()].keys;
        FieldInfo& info = rules_.fields.emplace_back(FieldInfo{.role = FieldRole::kept, .is_marker = true});
        std::vector<Kind> kinds;
        for (const lang::Type key : keys) {
            kinds.push_back(rules_.kind_of(key).value_or(Kind::entity));
            info.scope_name += (info.scope_name.empty() ? "" : " with ") + program_.name_of(key);
        }
        info.scope = scope_of(kinds);
        if (info.scope != Scope::other) {
            info.scope_name = scope_names.at(static_cast<std::size_t>(info.scope));
        }
    }
}

std::size_t Builder::add_column(lang::Column column, FieldInfo info, const lang::Home& home) {
    column.read_only = why_read_only(info.role);
    const auto index = static_cast<std::size_t>(compiler_.add_column(std::move(column), home));
    describe_new_columns();
    info.scope = rules_.fields[index].scope;
    info.scope_name = rules_.fields[index].scope_name;
    info.built_in = home.origin.layer == 0 && home.place.file >= 0;
    rules_.fields[index] = std::move(info);
    return index;
}

Declaration& Builder::record_field(std::string kind, std::size_t column, base::Place place) {
    const lang::Column& declared = program_.columns[column];
    const FieldInfo& info = rules_.fields[column];
    Declaration& noted = record(std::move(kind), declared.name, place);
    noted.scope = info.scope;
    noted.type = program_.name_of(declared.type);
    for (std::size_t i = 0; info.scope == Scope::other && i < declared.keys.size(); ++i) {
        noted.parameters.push_back({i == 0 ? "first" : "second", program_.name_of(declared.keys[i])});
    }
    for (const auto& [name, bound] : {std::pair("from", info.lowest), std::pair("to", info.highest)}) {
        if (!lang::is_none(bound)) {
            noted.parameters.push_back({name, bound});
        }
    }
    return noted;
}

std::vector<lang::Type> Builder::keys_of(const Written& declaration) {
    const std::string& scope = declaration.scope;
    if (scope.empty() || scope == "world" || scope == "pair") {
        const std::size_t count = scope == "pair" ? 2 : declaration.keyword == "trait" ? 1 : 0;
        return std::vector(count, program_.actor);
    }
    std::vector<std::string> names{scope};
    if (const std::size_t joint = scope.find(' '); joint != std::string::npos) {
        names = {scope.substr(0, joint), scope.substr(scope.find(' ', joint + 1) + 1)};
    }
    std::vector<lang::Type> keys;
    for (const std::string& name : names) {
        keys.push_back(compiler_.resolve({name, false, declaration.scope_place}, {}));
        if (!rules_.kind_of(keys.back()) && program_.info(keys.back()).form != lang::TypeInfo::Form::enumeration) {
            if (keys.back() != lang::broken_type) {
                diagnostics_.error(declaration.place, "a field belongs to things, entities or the members of an enum");
            }
            keys.back() = program_.actor;
        }
    }
    return keys;
}

bool Builder::is_computed(const Expr& value) const {
    if (value.form == Expr::Form::name) {
        const auto named = compiler_.visible(value.text, value.place);
        return value.text != "true" && value.text != "false" && value.text != "none" &&
               std::none_of(named.begin(), named.end(),
                            [](const auto* symbol) { return symbol->form == lang::Symbol::Form::constant; });
    }
    return value.form == Expr::Form::pace || value.form == Expr::Form::call ||
           (value.form != Expr::Form::member && std::any_of(value.operands.begin(), value.operands.end(),
                                                            [&](const Expr& each) { return is_computed(each); }));
}

void Builder::declare_field(const Written& declaration, FieldRole role) {
    FieldInfo info{role, declaration.is("uncertain"), declaration.is("secret"), declaration.is("temporary"),
                   declaration.is("former")};
    info.lowest = number_attribute(declaration, "from", lang::none);
    info.highest = number_attribute(declaration, "to", lang::none);
    const bool follows_others = role == FieldRole::setting && declaration.value && is_computed(*declaration.value);
    const lang::Node initial =
        follows_others
            ? lang::make_constant(compiler_.resolve(declaration.type,
                                                    declaration.value->is_test() ? lang::bool_type : lang::number_type),
                                  0)
            : compiler_.initial_value(declaration);
    const lang::TypeInfo::Form form = program_.info(initial.type).form;
    const bool is_number = initial.type == lang::number_type || initial.type == lang::broken_type;
    if (info.uncertain && form == lang::TypeInfo::Form::reference) {
        diagnostics_.error(declaration.place, "what is uncertain is a number, a bool or an enum");
    } else if (!is_number &&
               (role == FieldRole::trait || !lang::is_none(info.lowest) || !lang::is_none(info.highest))) {
        diagnostics_.error(declaration.place,
                           role == FieldRole::trait ? "a trait is a number" : "only a number has a range");
    } else if (const auto& members = program_.info(initial.type).members;
               !declaration.value && !members.empty() && role != FieldRole::kept && !info.former) {
        diagnostics_.warning(declaration.place, fmt::format("'{}' starts as {}; say so with '= {}', or write '= none'",
                                                            declaration.name, members[0], members[0]));
    }
    const std::size_t column =
        add_column({declaration.name, keys_of(declaration), initial.type, initial.number}, info, declaration.home());
    indices_[&declaration] = static_cast<int>(column);
    numbers_.emplace_back(&declaration, column);
}

std::size_t Builder::knowledge_column(const std::string& name, base::Place place, bool implied) {
    const auto [found, is_new] = knowledge_columns_.emplace(name, program_.columns.size());
    if (is_new) {
        // A name from a Prereq is nobody's choice, so it must not take a name that rules use.
        add_column({implied ? "knowledge " + name : name, {}, rules_.type_of(Kind::knowledge), lang::none},
                   {FieldRole::kept}, modules_.home_of(place));
        program_.columns.back().read_only = "it names a piece of knowledge";
        rules_.knowledge.push_back({name, found->second});
        record("knowledge", name, place).implied = implied;
    }
    return found->second;
}

void Builder::declare_entity(const Written& declaration, lang::Type type) {
    const auto at = static_cast<std::size_t>(type.base - rules_.entities.front().type.base);
    const bool is_secret = declaration.is("secret");
    const lang::Home home = declaration.home();
    const auto presence = static_cast<int>(
        add_column({"exists", {type}, lang::bool_type, 0}, {FieldRole::kept, is_secret, is_secret}, home));
    const std::vector<lang::Variable> parameters = compiler_.resolve(declaration.parameters);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const auto& [name, held] = parameters[i];
        const base::Place place = declaration.parameters[i].place;
        if (program_.on_heap(held)) {
            diagnostics_.error(place, "an entity holds numbers, bools, enum members and things");
        }
        const std::size_t column =
            add_column({name, {type}, program_.on_heap(held) ? lang::broken_type : held, lang::none}, {},
                       {place, home.origin, home.is_private});
        EntityKind& entity = rules_.entities[at];
        entity.parameters.push_back(column);
        entity.keeper = !entity.keeper && held == program_.actor ? column : entity.keeper;
    }
    if (!declaration.type.name.empty()) {
        diagnostics_.error(declaration.type.place, "an entity has no result");
    }
    add_native({"new " + declaration.name, lang::Native::Form::verb, parameters, type, declaration.broken},
               {NativeInfo::Role::create, at}, home);
    const auto dropper = static_cast<int>(
        add_native({"drop " + declaration.name, lang::Native::Form::verb, {{"entity", type}}, lang::bool_type},
                   {NativeInfo::Role::drop, at}, home));
    program_.types[static_cast<std::size_t>(type.base)].presence = presence;
    program_.types[static_cast<std::size_t>(type.base)].dropper = dropper;
    record_parameters(record("entity", program_.name_of(type), declaration.place), parameters);
}

void Builder::declare_fields() {
    static const std::map<std::string, FieldRole> roles{{"fact", FieldRole::fact},
                                                        {"state", FieldRole::state},
                                                        {"kept", FieldRole::kept},
                                                        {"setting", FieldRole::setting},
                                                        {"trait", FieldRole::trait}};
    const lang::Type faction = program_.actor;
    std::size_t entities = 0;
    for (const Written& declaration : written_) {
        const std::string& keyword = declaration.keyword;
        if (const auto role = roles.find(keyword); role != roles.end()) {
            declare_field(declaration, role->second);
        } else if (keyword == "blend") {
            indices_[&declaration] = static_cast<int>(program_.columns.size());
            for (const Written& member : declaration.members) {
                const lang::Column share{declaration.name + "_" + member.name, {faction}, lang::number_type};
                record_field("trait",
                             add_column(share, {.role = FieldRole::trait, .lowest = 0, .highest = 1},
                                        {member.place, declaration.origin}),
                             member.place);
            }
        } else if (keyword == "good") {
            const lang::Home home = declaration.home();
            const std::size_t stock =
                add_column({declaration.name, {faction}, lang::number_type}, {FieldRole::good}, home);
            rules_.goods.push_back(
                {stock, add_column({"debt of " + declaration.name, {faction, faction}, lang::number_type},
                                   {FieldRole::kept}, home)});
        } else if (keyword == "knowledge") {
            knowledge_column(declaration.name, declaration.place, false);
        } else if (keyword == "entity") {
            declare_entity(declaration, rules_.entities[entities++].type);
        }
    }
    for (Declaration& noted : rules_.declarations) {
        if (noted.kind == "good") {
            noted.scope = Scope::faction;
            noted.type = "number";
        }
    }
}

/// Once every setting is declared, since one can follow a later one.
void Builder::settle_settings() {
    for (const auto& [declaration, column] : numbers_) {
        if (declaration->keyword == "setting" && declaration->value && is_computed(*declaration->value)) {
            lang::Node formula = compiler_.formula(*declaration->value, program_.columns[column].type);
            program_.columns[column].formula = std::move(formula);
            compiler_.marker_of(static_cast<int>(column));
        }
    }
    compiler_.settle_formulas();
    for (const auto& [declaration, column] : numbers_) {
        const FieldInfo& info = rules_.fields[column];
        if (const double value = program_.columns[column].initial; value < info.lowest || value > info.highest) {
            diagnostics_.error(declaration->place,
                               fmt::format("'{}' is {}, not {}", declaration->name, range_of(info), value));
        }
        if (!info.former) {
            record_field(declaration->keyword, column, declaration->place);
        }
    }
}

} // namespace entente::rules
