// Finds what the engine relies on, and checks that no mod has bent it out of shape.
#include "ruleset/builder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::rules {
namespace {

std::string missing_hook(std::string_view kind, std::string_view name) {
    return fmt::format("the engine needs the {} '{}': a mod can replace it, but not remove it", kind, name);
}

} // namespace

std::size_t Builder::built_in_column(Scope scope, const char* name) {
    for (auto [it, last] = program_.symbols.equal_range(name); it != last; ++it) {
        const lang::Symbol& symbol = it->second;
        if (symbol.form == lang::Symbol::Form::column && symbol.home.origin.layer == 0 &&
            rules_.fields[symbol.at()].scope == scope) {
            program_.columns[symbol.at()].used = true;
            return symbol.at();
        }
    }
    diagnostics_.error(top_, missing_hook("setting", name));
    return 0;
}

void Builder::bind_columns() {
    const auto column = [&](Scope scope, const char* name) { return built_in_column(scope, name); };
    const auto asset = [&](Scope scope) {
        return Rules::AssetColumns{column(scope, "owner"), column(scope, "region"), column(scope, "x"),
                                   column(scope, "y")};
    };
    rules_.columns = {
        .tick = column(Scope::world, "tick"),
        .controller = column(Scope::faction, "controller"),
        .personality = column(Scope::faction, "personality"),
        .dormant = column(Scope::faction, "dormant"),
        .team = column(Scope::faction, "team"),
        .last_turn = column(Scope::faction, "last_turn"),
        .has_met = column(Scope::pair, "has_met"),
        .met_at = column(Scope::pair, "met_at"),
        .knows = column(Scope::faction_with_knowledge, "knows"),
        .locked_relation = column(Scope::pair, "locked_relation"),
        .war_since = column(Scope::pair, "war_since"),
        .attack_from = column(Scope::pair, "attack_from"),
        .truce_until = column(Scope::pair, "truce_until"),
        .last_request = column(Scope::faction, "last_request"),
        .quiet_until = column(Scope::pair, "quiet_until"),
        .prompt_deadline = column(Scope::world, "prompt_deadline"),
        .request_gap = column(Scope::world, "request_gap"),
        .refusal_backoff = column(Scope::world, "refusal_backoff"),
        .invasion_declares_war = column(Scope::world, "invasion_declares_war"),
        .pace = column(Scope::world, "pace"),
        .smallest_amount = column(Scope::world, "smallest_amount"),
        .pending_deals_bind = column(Scope::world, "pending_deals_bind"),
        .holding = asset(Scope::holding),
        .unit = asset(Scope::unit),
    };
    program_.clock = static_cast<int>(rules_.columns.tick);

    Rules::CommandHooks& command = rules_.command;
    command.directive = column(Scope::unit, "directive");
    command.task = column(Scope::unit, "task");
    command.task_priority = column(Scope::unit, "task_priority");
    command.standing = column(Scope::unit, "standing");
    command.pilot = column(Scope::unit, "pilot");
    command.reach_outsiders = column(Scope::world, "directives_reach_outsiders");
    command.task_type = program_.columns[command.task].type;
    if (program_.columns[command.standing].type != lang::number_type) {
        diagnostics_.error(top_, "the engine needs a unit's 'standing' to be a number");
    }
    const int die = program_.find_built_in("obedience_roll", lang::Symbol::Form::die);
    if (die < 0) {
        diagnostics_.error(top_, missing_hook("die", "obedience_roll"));
    }
    command.die = static_cast<std::size_t>(std::max(die, 0));

    const auto member = [&](lang::Type type, const char* name) {
        const auto found = rules_.find_member(type, name);
        if (!found) {
            diagnostics_.error(top_, missing_hook(program_.name_of(type), name));
        }
        return found.value_or(0);
    };
    rules_.relations_set = member(rules_.types.modifier, "relations_set");
    rules_.non_aggression = member(rules_.types.permission, "non_aggression");
    if (rules_.types.series == lang::broken_type) {
        diagnostics_.error(top_, missing_hook("enum", "series"));
    }
    if (written("ladder").empty()) {
        diagnostics_.error(top_, missing_hook("declaration", "ladder"));
    }
}

void Builder::bind_hooks() {
    // Where a mod has a type of the same name, the engine's own goes by `core/NAME`.
    const auto spelt = [&](lang::Type type) {
        const std::string name = program_.name_of(type);
        return name.starts_with("core/") ? name.substr(name.find('/') + 1) : name;
    };
    const auto check = [&](const std::string& name, base::Place place, const std::vector<lang::Variable>& parameters,
                           lang::Type result, std::string_view wanted) {
        std::vector<std::string> types;
        types.reserve(parameters.size());
        for (const lang::Variable& parameter : parameters) {
            types.push_back(spelt(parameter.type));
        }
        const std::string found = fmt::format("({}) -> {}", fmt::join(types, ", "), spelt(result));
        if (found != wanted && found.find('?') == std::string::npos) {
            diagnostics_.error(place, fmt::format("the engine calls '{}' as {}, but this is {}", name, wanted, found));
        }
    };
    const auto rule = [&](const char* name, std::string_view wanted) -> const lang::Rule* {
        const int index = program_.find_built_in(name, lang::Symbol::Form::rule);
        if (index < 0) {
            diagnostics_.error(top_, missing_hook("rule", name));
            return nullptr;
        }
        const lang::Rule& found = program_.rules[static_cast<std::size_t>(index)];
        check(found.name, found.place, found.parameters, found.result, wanted);
        return &found;
    };
    rules_.hooks = {
        .opinion = rule("opinion", "(faction, faction) -> number"),
        .may_enter = rule("may_enter", "(faction, faction) -> bool"),
        .war_allowed = rule("war_allowed", "(faction, faction, war_cause) -> number"),
        .joins_automatically = rule("joins_automatically", "(faction, faction, faction, bool) -> bool"),
        .attack_delay = rule("attack_delay", "(faction, faction) -> number"),
        .truce_length = rule("truce_length", "(faction, faction) -> number"),
        .treaty_allowed = rule("treaty_allowed", "(faction, faction, treaty) -> number"),
        .deal_allowed = rule("deal_allowed", "(deal) -> number"),
        .deal_value = rule("deal_value", "(faction, faction, deal) -> number"),
        .sweeteners = rule("sweeteners", "(faction, faction) -> deal"),
        .counter_offer = rule("counter_offer", "(faction, faction, deal) -> deal"),
        .item_allowed = rule("item_allowed", "(item) -> number"),
        .wares = rule("wares", "(faction, faction) -> deal"),
        .survives_war = rule("survives_war", "(faction, faction, treaty) -> bool"),
        .breach_by_war = rule("breach_by_war", "(faction, faction) -> breach_kind"),
        .breach_by_cancelling = rule("breach_by_cancelling", "(faction, faction, treaty) -> breach_kind"),
        .instalments_in_war = rule("instalments_in_war", "(faction, faction, faction) -> plan_fate"),
        .negotiate = 0,
        .put_directive = 0,
    };
    Rules::CommandHooks& command = rules_.command;
    command.forbids = rule("directive_forbids", "(task) -> bool");
    command.delay = rule("directive_delay", "(faction, task, region, unit) -> number");
    command.lifetime = rule("directive_lifetime", "(faction, task, region, unit) -> number");
    command.quota = rule("directive_quota", "(faction, task, region, unit) -> number");
    command.addressed = rule("addressed", "(faction, task, number, unit, unit) -> bool");
    command.obedience = rule("obedience", "(faction, task, number, unit, unit) -> number");
    command.standing_after = rule("standing_after", "(faction, task, number, unit, bool, unit) -> number");

    const auto expect_scene = [&](const char* name, std::string_view wanted) {
        const int index = program_.find_built_in(name, lang::Symbol::Form::scene);
        if (index < 0) {
            diagnostics_.error(top_, missing_hook("scene", name));
            return std::size_t{0};
        }
        const lang::Scene& scene = program_.scenes[static_cast<std::size_t>(index)];
        check(scene.name, scene.place,
              {scene.slots.begin(), scene.slots.begin() + static_cast<std::ptrdiff_t>(scene.parameter_count)},
              scene.result, wanted);
        return static_cast<std::size_t>(index);
    };
    rules_.hooks.negotiate = expect_scene("negotiate", "(faction, faction, deal) -> none");
    rules_.hooks.put_directive = expect_scene(
        "put_directive", "(faction, faction, unit, number, task, number, region, unit, number, number) -> none");
}

} // namespace entente::rules
