// The verbs of `rulesets/core/engine.rules`, which scenes and commands share. Each checks, and then commits whole.
#include "diplomacy/opinion.hpp"
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/game.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::engine {
namespace {

using rules::ItemKind;
using rules::WarCause;

template <class Commit> Bar unless(Game& game, Bar bar, Commit commit) {
    if (!bar) {
        const lang::Scoped committing(game.committing, true);
        commit();
    }
    return bar;
}

/// An AI priced its open offer before this deal. Left standing, two offers could draw on the same credit.
void withdraw_overtaken_offers(Game& game, FactionId one, FactionId other) {
    game.withdraw_prompts([&](const state::OpenPrompt& open) {
        const Prompt& prompt = open.prompt;
        return std::minmax(prompt.from, prompt.to) == std::minmax(one, other) && !prompt.args["deal"].deal().empty() &&
               game.controller(prompt.from.index) == Controller::engine;
    });
}

Bar sign_terms(Game& game, double us, double them, const diplomacy::Terms& terms) {
    return unless(game, diplomacy::deal_bar(game, us, them, terms), [&] {
        withdraw_overtaken_offers(game, game.faction(us), game.faction(them));
        diplomacy::sign_deal(game, us, them, terms);
    });
}

Bar join_war(Game& game, Arguments a) {
    if (!diplomacy::at_war(game, a[1], a[2])) {
        return Error{"not_at_war",
                     fmt::format("{} is not at war with {}", game.faction_name(a[1]), game.faction_name(a[2]))};
    }
    return unless(game, diplomacy::war_bar(game, a[0], a[2], WarCause::called),
                  [&] { diplomacy::start_war(game, a[0], a[2], WarCause::called, a[1]); });
}

Bar mint(Game& game, Arguments a) {
    return unless(game, diplomacy::amount_bar(a[2]), [&] {
        diplomacy::place_order(game, {0,
                                      "mint",
                                      game.faction(a[0]),
                                      {},
                                      {{"good", game.to_value(game.rules.types.good, a[1])}, {"amount", a[2]}}});
    });
}

} // namespace

const std::map<std::string_view, Verb>& verbs() {
    using namespace diplomacy;
    using A = Arguments;
    static const std::map<std::string_view, Verb> table{
        {"meet", [](Game& g, A a) { return unless(g, pair_bar(g, a[0], a[1]), [&] { meet(g, a[0], a[1]); }); }},
        {"pay",
         [](Game& g, A a) {
             return sign_terms(g, a[0], a[1], {make_term(ItemKind::payment, a[0], a[1], {a[2], a[3]})});
         }},
        {"teach",
         [](Game& g, A a) { return sign_terms(g, a[0], a[1], {make_term(ItemKind::teaching, a[0], a[1], {a[2]})}); }},
        {"sign", [](Game& g, A a) { return sign_terms(g, a[0], a[1], terms_at(g, a[2])); }},
        {"mint", mint},
        {"repay",
         [](Game& g, A a) {
             return unless(g, repay_bar(g, a[0], a[1], index_of(a[2]), a[3]),
                           [&] { repay(g, a[0], a[1], index_of(a[2]), a[3]); });
         }},
        {"remember",
         [](Game& g, A a) {
             return unless(g, pair_bar(g, a[0], a[1]), [&] { remember(g, a[0], a[1], index_of(a[2]), a[3]); });
         }},
        {"forget", [](Game& g, A a) { return unless(g, {}, [&] { forget(g, a[0], a[1], index_of(a[2])); }); }},
        {"sign_treaty",
         [](Game& g, A a) {
             return unless(g, treaty_bar(g, a[0], a[1], index_of(a[2])),
                           [&] { sign_treaty(g, a[0], a[1], index_of(a[2])); });
         }},
        {"cancel_treaty",
         [](Game& g, A a) {
             return unless(g, cancel_bar(g, a[0], a[1], index_of(a[2])),
                           [&] { cancel_treaty(g, a[0], a[1], index_of(a[2])); });
         }},
        {"declare_war",
         [](Game& g, A a) {
             return unless(g, war_bar(g, a[0], a[1], WarCause::declared),
                           [&] { start_war(g, a[0], a[1], WarCause::declared); });
         }},
        {"join_war", join_war},
        {"make_peace",
         [](Game& g, A a) { return unless(g, peace_bar(g, a[0], a[1]), [&] { make_peace(g, a[0], a[1]); }); }},
    };
    return table;
}

} // namespace entente::engine
