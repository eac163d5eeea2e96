// What a seat can do and offer.
#include "seat/seat.hpp"

#include "cells.hpp"

#include <algorithm>

namespace entente::lab {
namespace {

/// Rules may give a player `visit` and `demand` as bare scenes. Null if they have neither, or have the action.
const Declaration* bare_scene(const Seat& seat, const std::string& name) {
    const auto is_its_action = [&](const Declaration& each) { return each.kind == "action" && each.name == name; };
    const bool is_wanted = (name == "visit" || name == "demand") &&
                           std::none_of(seat.declarations.begin(), seat.declarations.end(), is_its_action);
    return is_wanted ? seat.find("scene", name, name == "visit" ? 2 : 3) : nullptr;
}

void add_bare_scenes(const Seat& seat, std::vector<Action>& actions) {
    for (const char* name : {"visit", "demand"}) {
        const Declaration* scene = bare_scene(seat, name);
        for (const FactionId them : scene != nullptr ? seat.rivals() : std::vector<FactionId>()) {
            Action action{name, them, {}, {scene->parameters.begin() + 2, scene->parameters.end()}};
            action.dimmed.key = !action.needs.empty() && seat.world().at_war(seat.us, them) ? "already_at_war" : "";
            actions.push_back(std::move(action));
        }
    }
}

} // namespace

std::string deal_needed_by(const Action& action) {
    const auto found = std::find_if(action.needs.begin(), action.needs.end(),
                                    [](const Arg& need) { return need.value.name() == "deal"; });
    return found == action.needs.end() ? "" : found->name;
}

std::vector<Declaration> Seat::action_kinds() const {
    std::vector<Declaration> kinds;
    std::copy_if(declarations.begin(), declarations.end(), std::back_inserter(kinds), [&](const Declaration& each) {
        return each.kind == "action" || (each.kind == "scene" && &each == bare_scene(*this, each.name));
    });
    return kinds;
}

std::vector<Action> Seat::actions() const {
    Result<std::vector<Action>> listed = world().actions(us);
    std::vector<Action> all = listed ? *std::move(listed) : std::vector<Action>();
    std::erase_if(all, [&](const Action& action) { return action.other && !world().has_met(us, action.other); });
    add_bare_scenes(*this, all);
    return all;
}

Result<> Seat::act(const Action& action, const Args& chosen) const {
    Args args = action.args;
    args.insert(args.end(), chosen.begin(), chosen.end());
    if (bare_scene(*this, action.name) == nullptr) {
        return world().act(us, action.name, action.other, args);
    }
    Value::List arguments{us, action.other};
    for (const Arg& arg : args) {
        arguments.push_back(arg.value);
    }
    return world().start(action.name, arguments);
}

Value::List Seat::choices_for(std::string_view need) const {
    return values_of_type(world(), declarations, need.substr(need.rfind(' ') + 1), us);
}

std::vector<Ware> Seat::wares(FactionId giver, FactionId taker) const {
    Result<std::vector<Ware>> offered = world().offerable(giver, taker, us);
    return offered ? *std::move(offered) : std::vector<Ware>();
}

std::string Seat::heading_of(const Item& item) const {
    constexpr std::pair<std::string_view, const char*> headings[] = {
        {"armistice", "peace"},   {"payment", "goods"},       {"instalments", "goods"}, {"teaching", "knowledge"},
        {"cession", "holdings"},  {"handover", "units"},      {"pact", "treaties"},     {"war_on", "wars"},
        {"break_with", "breaks"}, {"joint_attack", "attacks"}};
    const auto found = std::find_if(std::begin(headings), std::end(headings),
                                    [&](const auto& each) { return each.first == item.kind; });
    return found == std::end(headings) ? words(item.kind) : found->second;
}

Forecast Seat::forecast(FactionId them, const Deal& deal) const {
    using Outcome = Forecast::Outcome;
    Result<Appraisal> appraisal = world().would_accept(them, us, deal, us);
    if (!appraisal) {
        return {Outcome::barred, words(appraisal.error())};
    }
    const bool needs_no_consent = std::all_of(deal.begin(), deal.end(), [&](const Item& item) {
        return item.kind == "pact" && item.from == us && value_of("unilateral", {item.args["treaty"]}).boolean();
    });
    if (needs_no_consent || !is_ai(them)) {
        return {needs_no_consent ? Outcome::imposed : Outcome::unknown};
    }
    return {appraisal->accepted ? Outcome::accepted : Outcome::refused, "", std::move(appraisal->verdict)};
}

} // namespace entente::lab
