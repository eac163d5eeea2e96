// Built-ins, reports, orders, events and items, and who hears of each event.
#include "ruleset/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::rules {
namespace {

using NativeForm = lang::Native::Form;
using NativeRole = NativeInfo::Role;

/// The events that the engine raises for the host alone.
bool is_for_the_host(std::string_view event) {
    static const std::set<std::string_view> types{"speech", "prompt",       "answered", "prompt_closed",
                                                  "order",  "order_closed", "refused",  "warning"};
    return types.contains(event);
}

} // namespace

std::size_t Builder::add_native(lang::Native native, NativeInfo info, const lang::Home& home) {
    rules_.natives.push_back(std::move(info));
    return static_cast<std::size_t>(compiler_.add_native(std::move(native), home));
}

void Builder::declare_natives() {
    static const std::map<std::string, std::pair<NativeForm, NativeRole>> shapes{
        {"builtin", {NativeForm::function, NativeRole::builtin}}, {"member", {NativeForm::member, NativeRole::builtin}},
        {"verb", {NativeForm::verb, NativeRole::builtin}},        {"signal", {NativeForm::signal, NativeRole::signal}},
        {"report", {NativeForm::signal, NativeRole::report}},     {"event", {NativeForm::emitter, NativeRole::event}},
        {"order", {NativeForm::verb, NativeRole::order}},         {"item", {NativeForm::function, NativeRole::item}},
    };
    for (const Written& declaration : written_) {
        const auto shape = shapes.find(declaration.keyword);
        if (shape == shapes.end()) {
            continue;
        }
        const auto [form, role] = shape->second;
        lang::Native native{declaration.name, form, compiler_.resolve(declaration.parameters),
                            compiler_.resolve(declaration.type, lang::none_type), declaration.broken};
        const auto& given = native.parameters;
        if (role != NativeRole::builtin && !declaration.type.name.empty()) {
            diagnostics_.error(declaration.type.place,
                               fmt::format("{} has no result", lang::syntax::with_article(declaration.keyword)));
        }
        if (role == NativeRole::order &&
            (native.name == "deal" || native.name == "instalment" || native.name == "repayment")) {
            diagnostics_.error(declaration.place, fmt::format("the engine gives orders named '{}'", native.name));
        } else if (role == NativeRole::event && is_for_the_host(native.name)) {
            diagnostics_.warning(declaration.place,
                                 fmt::format("the engine has events named '{}' too. Triggers hear only this one, but a "
                                             "host cannot tell them apart",
                                             native.name));
        } else if (role == NativeRole::signal) {
            rules_.signals[native.name] = program_.natives.size();
        }
        const NativeInfo info{role, rules_.items.size(), declaration.is("secret")};
        if (role == NativeRole::item) {
            native.result = rules_.types.item;
            rules_.items.push_back({program_.natives.size()});
            if (given.size() < 2 || given[0].type != program_.actor || given[1].type != program_.actor ||
                std::any_of(given.begin(), given.end(),
                            [&](const auto& each) { return program_.on_heap(each.type); })) {
                diagnostics_.error(declaration.place,
                                   "an item's parameters are its giver, its taker, and then numbers, enums or things");
            }
        }
        const std::string& name =
            role == NativeRole::item ? rules_.member(rules_.types.item_kind, info.index) : native.name;
        record_parameters(record(declaration.keyword, name, declaration.place), given);
        add_native(std::move(native), info, declaration.home());
    }
    declare_item_members();
}

/// Items share a member if they agree on its type. If they do not, each layer reads its own.
void Builder::declare_item_members() {
    const auto add = [&](const std::string& name, lang::Type type, std::size_t place_in_all, const lang::Home& home) {
        return add_native({name, NativeForm::member, {{"item", rules_.types.item}}, type},
                          {NativeRole::item_member, place_in_all}, home);
    };
    add("kind", rules_.types.item_kind, 0, {});
    add("giver", program_.actor, 1, {});
    add("taker", program_.actor, 2, {});
    constexpr std::size_t not_in_all = 3;
    std::map<std::pair<std::string, int>, std::size_t> by_type;
    std::map<std::pair<std::string, int>, lang::Type> by_layer;
    std::map<std::size_t, base::Place> first_places;
    const std::vector<const Written*>& items = written("item");
    for (std::size_t kind = 0; kind < items.size(); ++kind) {
        const std::vector<lang::Variable> parameters = program_.natives[rules_.items[kind].native].parameters;
        for (std::size_t i = 2; i < parameters.size(); ++i) {
            const auto& [name, type] = parameters[i];
            const lang::Home home{items[kind]->parameters[i].place, {items[kind]->layer}};
            const auto [here, is_new_here] = by_layer.emplace(std::pair(name, home.origin.layer), type);
            if (name == "kind" || name == "giver" || name == "taker" || here->second != type) {
                diagnostics_.error(home.place,
                                   fmt::format("other items have a '{}' that is {}; choose another name", name,
                                               program_.name_of(is_new_here ? program_.actor : here->second)));
            }
            const auto [member, is_new] = by_type.emplace(std::pair(name, type.base), program_.natives.size());
            inspection_.mentions.note(name, home.place, first_places.emplace(member->second, home.place).first->second);
            if (is_new) {
                add(name, type, not_in_all, home);
            } else if (is_new_here) {
                compiler_.add_native_again(member->second, home);
            }
            rules_.items[kind].members.push_back(member->second);
        }
    }
}

void Builder::declare_audiences() {
    for (const Written* audience : written("audience")) {
        const auto named = compiler_.visible("on " + audience->name, audience->place);
        if (named.empty() || rules_.natives[named[0]->at()].role == NativeRole::report) {
            const std::string hidden = compiler_.why_hidden("on " + audience->name, audience->place);
            const std::string hint = compiler_.hint_at_signal(audience->name, audience->place);
            diagnostics_.error(audience->place,
                               hidden.empty() ? fmt::format("there is no event named '{}'{}", audience->name, hint)
                                              : hidden);
            continue;
        }
        compiler_.mention(audience->name, audience->place, *named[0]);
        const std::vector<lang::Variable>& given = program_.natives[named[0]->at()].parameters;
        Written& rule = derived_from(*audience, "rule", "audience " + audience->name);
        rule.value = audience->value;
        rule.steps = audience->steps;
        rule.type = {"faction", true, audience->place};
        if (rule.parameters.size() > given.size()) {
            diagnostics_.error(audience->place,
                               fmt::format("'{}' has {} argument{}, but this names {}", audience->name, given.size(),
                                           given.size() == 1 ? "" : "s", rule.parameters.size()));
            continue;
        }
        const int index = compiler_.declare_logic(rule);
        for (std::size_t i = 0; i < rule.parameters.size(); ++i) {
            program_.rules.back().parameters[i].type = given[i].type;
        }
        audiences_.emplace_back(named[0]->at(), index);
    }
}

void Builder::bind_natives() {
    for (const auto& [native, rule] : audiences_) {
        rules_.natives[native].audience = &program_.rules[static_cast<std::size_t>(rule)];
    }
    for (const lang::Trigger& trigger : program_.triggers) {
        (trigger.signal >= 0 ? rules_.natives[static_cast<std::size_t>(trigger.signal)].listeners : rules_.periodic)
            .push_back(&trigger);
    }
}

} // namespace entente::rules
