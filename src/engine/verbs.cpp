// The verbs of diplomacy, which scenes and commands share.
#include "diplomacy/opinion.hpp"
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/actions.hpp"
#include "engine/prompts.hpp"
#include "state/things.hpp"

#include <algorithm>

namespace entente::engine {
namespace {

using diplomacy::barred;
using rules::ItemKind;
using rules::WarCause;

template <class Change> Bar unless(Bar bar, Change change) {
    if (!bar) {
        change();
    }
    return bar;
}

/// An AI priced its open offer before this deal. Left standing, two offers could draw on the same credit.
void withdraw_overtaken_offers(Transaction& world, Faction one, Faction other) {
    std::set<std::uint64_t> ids;
    for (const auto& [asker, asked] : {std::pair(one, other), std::pair(other, one)}) {
        if (world.controller(asker) != Controller::engine) {
            continue;
        }
        for (const std::uint64_t id : world.state.ledger.ids(state::Ledger::List::prompts_to, asked)) {
            const Prompt& prompt = world.state.prompts.find(id)->prompt;
            ++world.evaluator.work;
            if (prompt.from == world.id(asker) && !prompt.args["deal"].deal().empty()) {
                ids.insert(id);
            }
        }
    }
    for (const std::uint64_t id : ids) {
        close_prompt(world, *world.state.prompts.find(id), "withdrawn");
    }
}

Bar sign_terms(Transaction& world, Arguments a, const diplomacy::Terms& terms) {
    return unless(diplomacy::deal_bar(world, a.faction(0), a.faction(1), terms), [&] {
        withdraw_overtaken_offers(world, a.faction(0), a.faction(1));
        diplomacy::sign_deal(world, a.faction(0), a.faction(1), terms);
    });
}

Bar sign_item(Transaction& world, Arguments a, ItemKind kind) {
    diplomacy::Term term{{static_cast<double>(kind)}};
    term.cells.insert(term.cells.end(), a.begin(), a.end());
    return sign_terms(world, a, {term});
}

Bar propose(Transaction& world, Arguments a) {
    const diplomacy::Terms terms = diplomacy::terms_at(world, a[2]);
    if (needs_no_consent(world, a.faction(0), terms)) {
        return sign_terms(world, a, terms);
    }
    return unless(proposal_bar(world, a.faction(0), a.faction(1), terms), [&] {
        const FactionId proposer = world.id(a.faction(0));
        world.tables.ready.push({world.rules.program.scenes[world.rules.hooks.negotiate].name,
                                 {proposer, world.id(a.faction(1)), diplomacy::value_of(world, terms)},
                                 {proposer}});
    });
}

Bar join_war(Transaction& world, Arguments a) {
    if (!diplomacy::at_war(world, a.faction(1), a.faction(2))) {
        return barred(world, "not_at_war", a.faction(1), a.faction(2));
    }
    return unless(diplomacy::war_bar(world, a.faction(0), a.faction(2), WarCause::called),
                  [&] { diplomacy::start_war(world, a.faction(0), a.faction(2), WarCause::called, a.faction(1)); });
}

Bar mint(Transaction& world, Arguments a) {
    return unless(diplomacy::amount_bar(a[2]), [&] {
        Args args{{"good", world.to_value(world.rules.types.good, a[1])}, {"amount", a[2]}};
        diplomacy::place_order(world, {0, "mint", world.id(a.faction(0)), {}, std::move(args)});
    });
}

Bar dissolve_treaty(Transaction& world, Arguments a) {
    if (!diplomacy::holds(world, a.faction(0), a.faction(1), a.member(2))) {
        return diplomacy::cancel_bar(world, a.faction(0), a.faction(1), a.member(2));
    }
    diplomacy::end_treaty(world, a.faction(0), a.faction(1), a.member(2), rules::TreatyEnd::dissolved);
    return std::nullopt;
}

/// With no value, the truth.
Bar tell_of(Transaction& world, Arguments a, std::optional<double> value) {
    const std::vector<double>& place = world.evaluator.heap[a[1]];
    const Cell cell{index_of(place[0]), place[1], place[2]};
    const rules::FieldInfo& field = world.rules.fields[cell.column];
    if (is_none(cell.first + cell.second)) {
        return barred("none_argument", {{"verb", value ? "mislead" : "reveal"}});
    }
    const state::BeliefKey key{cell.column, cell.first, cell.second, a[0]};
    if (value && !field.secret && !field.uncertain) {
        return barred("not_uncertain", {{"field", world.rules.program.columns[cell.column].name}});
    }
    if (value || field.secret) {
        world.tables.beliefs.put(key, value.value_or(world.truth(cell.column, cell.first, cell.second)));
    } else {
        world.tables.beliefs.erase(key);
    }
    return std::nullopt;
}

/// For a verb whose first two arguments are factions, and whose others are `rest`.
template <class Check, class Change, class... Rest>
Bar on_pair(Transaction& world, Arguments a, Check check, Change change, Rest... rest) {
    return unless(check(world, a.faction(0), a.faction(1), rest...),
                  [&] { change(world, a.faction(0), a.faction(1), rest...); });
}

} // namespace

const Verbs& verbs() {
    using namespace diplomacy;
    using V = Transaction&;
    using A = Arguments;
    static const Verbs table{
        {"meet", [](V g, A a) { return on_pair(g, a, pair_bar, meet); }},
        {"set_personality",
         [](V g, A a) { return unless({}, [&] { state::set_personality(g, a.faction(0), a[1]); }); }},
        {"pay", [](V g, A a) { return sign_item(g, a, ItemKind::payment); }},
        {"teach", [](V g, A a) { return sign_item(g, a, ItemKind::teaching); }},
        {"sign", [](V g, A a) { return sign_terms(g, a, terms_at(g, a[2])); }},
        {"propose", propose},
        {"mint", mint},
        {"repay", [](V g, A a) { return on_pair(g, a, repay_bar, repay, a.member(2), a[3]); }},
        {"remember",
         [](V g, A a) {
             return unless(pair_bar(g, a.faction(0), a.faction(1)),
                           [&] { remember(g, a.faction(0), a.faction(1), a.member(2), a[3]); });
         }},
        {"forget", [](V g, A a) { return unless({}, [&] { forget(g, a.faction(0), a.faction(1), a.member(2)); }); }},
        {"sign_treaty", [](V g, A a) { return on_pair(g, a, treaty_bar, sign_treaty, a.member(2)); }},
        {"cancel_treaty", [](V g, A a) { return on_pair(g, a, cancel_bar, cancel_treaty, a.member(2)); }},
        {"dissolve_treaty", dissolve_treaty},
        {"declare_war",
         [](V g, A a) {
             return unless(war_bar(g, a.faction(0), a.faction(1), WarCause::declared),
                           [&] { start_war(g, a.faction(0), a.faction(1), WarCause::declared); });
         }},
        {"join_war", join_war},
        {"make_peace", [](V g, A a) { return on_pair(g, a, peace_bar, make_peace); }},
        {"reveal", [](V g, A a) { return tell_of(g, a, {}); }},
        {"mislead", [](V g, A a) { return tell_of(g, a, a[2]); }},
        {"reveal_treaty",
         [](V g, A a) {
             return unless({}, [&] { reveal_treaty(g, a.faction(0), a.faction(1), a.faction(2), a.member(3)); });
         }},
    };
    return table;
}

} // namespace entente::engine
