// What a seat can do and offer.
#include "seat/seat.hpp"

#include "cells.hpp"

#include <algorithm>
#include <iterator>

namespace entente::lab {
std::vector<Declaration> Seat::action_kinds() const {
    std::vector<Declaration> kinds;
    const Actions all(declarations);
    std::copy_if(declarations.begin(), declarations.end(), std::back_inserter(kinds), [&](const Declaration& each) {
        return each.kind == "action" || (each.kind == "scene" && all.is_bare_scene(each.name));
    });
    return kinds;
}

std::vector<Action> Seat::actions() const {
    return Actions(declarations).open_to(world(), us);
}

Result<> Seat::act(const Action& action, const Args& chosen) const {
    return Actions(declarations).take(world(), us, action, chosen);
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
    return found == std::end(headings) ? words(item.kind) : phrase(std::string("wares.") + found->second);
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
