#include "diplomacy/legality.hpp"

#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"

#include <algorithm>
#include <cmath>

namespace entente::diplomacy {
namespace {

using rules::ItemKind;
using Total = state::Ledger::Total;

constexpr std::size_t most_items = 1000;
// Far below 2^53, so that whole amounts add and subtract exactly.
constexpr double largest_amount = 1e12;
constexpr double most_instalments = 100000;
// A host that never confirms must not make every deal dearer to judge.
constexpr std::size_t most_binding_deals = 16;

/// Transfers are judged against what each side has before the deal, so none can pay with what it is about to get.
class Transfers {
public:
    Transfers(const View& world, const Terms& terms, bool is_pending) : world_(world), is_pending_(is_pending) {
        for (const Term& term : terms) {
            if (term.kind() < ItemKind::pact) {
                moved_[key_of(term)] += term.kind() == ItemKind::payment ? std::abs(term.argument(1)) : 1;
            }
        }
    }

    Bar bar(const Term& term) const {
        switch (term.kind()) {
        case ItemKind::payment: return payment_bar(term);
        case ItemKind::instalments: {
            const double times = term.argument(2);
            return times < 1 || times > most_instalments || times != std::floor(times)
                       ? barred("bad_amount", {{"times", times}, {"most", most_instalments}})
                       : amount_bar(term.argument(1) * times);
        }
        case ItemKind::teaching: return teaching_bar(term);
        case ItemKind::cession: return asset_bar(term, Total::ceding, world_.owner(Holding(term.argument(0))));
        case ItemKind::handover: return asset_bar(term, Total::handing, world_.owner(Unit(term.argument(0))));
        default: return std::nullopt;
        }
    }

private:
    static std::tuple<ItemKind, double, double> key_of(const Term& term) {
        return {term.kind(), term.giver(), term.argument(0)};
    }

    Bar payment_bar(const Term& term) const {
        const std::size_t good = index_of(term.argument(0));
        const double total = moved_.at(key_of(term));
        const double spare = available(world_, term.giver(), good);
        if (Bar bar = amount_bar(term.argument(1))) {
            return bar;
        }
        return spare >= (is_pending_ ? 0 : total)
                   ? Bar()
                   : cannot_afford(world_, term.giver(), good, is_pending_ ? spare + total : spare, total);
    }

    bool is_promised_twice(const Term& term, Total what, Faction whose) const {
        return moved_.at(key_of(term)) > 1 ||
               (!is_pending_ && world_.state.ledger.total(what, whose, term.argument(0)) > 0);
    }

    Bar asset_bar(const Term& term, Total what, Faction owner) const {
        return is_promised_twice(term, what, term.giver()) ? barred("already_promised")
               : owner != term.giver()                     ? barred("not_theirs", {{"one", world_.id(term.giver())}})
                                                           : Bar();
    }

    Bar teaching_bar(const Term& term) const {
        const auto knows = [&](Faction who) { return world_.read(world_.columns.knows, who, term.argument(0)) > 0; };
        const Thing piece = world_.thing(Kind::knowledge, term.argument(0));
        if (is_promised_twice(term, Total::learning, term.taker())) {
            return barred("already_promised");
        }
        if (!knows(term.giver())) {
            return barred("not_theirs", {{"one", world_.id(term.giver())}, {"knowledge", piece}});
        }
        return knows(term.taker()) ? barred("already_known", {{"one", world_.id(term.taker())}}) : Bar();
    }

    const View& world_;
    bool is_pending_;
    std::map<std::tuple<ItemKind, double, double>, double> moved_;
};

Bar change_bar(const View& world, const Term& term) {
    const rules::ItemInfo& kind = world.rules.items[index_of(term.cells[0])];
    switch (term.kind()) {
    case ItemKind::armistice: return peace_bar(world, term.giver(), term.taker());
    case ItemKind::pact: return treaty_bar(world, term.giver(), term.taker(), index_of(term.argument(0)));
    case ItemKind::war_on:
    case ItemKind::break_with:
    case ItemKind::joint_attack: return third_party_bar(world, term);
    default: return deed_bar(world, kind.deed, world.rules.program.natives[kind.native].parameters, term.parameters());
    }
}

Bar ruleset_bar(const View& world, const Term& term) {
    const lang::Heap::Scope scope(world.evaluator.heap);
    const double item = world.evaluator.heap.add();
    world.evaluator.heap.edit(item) = term.cells;
    return world.objection(*world.rules.hooks.item_allowed, {item});
}

Bar shape_bar(const View& world, const Terms& terms) {
    if (terms.empty() || terms.size() > most_items) {
        return barred("empty_deal", {{"most", most_items}});
    }
    const auto parties = [](const Term& term) { return std::minmax({term.cells[1], term.cells[2]}); };
    for (const Term& term : terms) {
        if (!is_whole(term)) {
            return barred("incomplete_item", {{"kind", world.to_value(world.rules.types.item_kind, term.cells[0])}});
        }
        if (parties(term) != parties(terms[0])) {
            return barred("two_parties");
        }
        const auto* treaty =
            term.kind() == ItemKind::pact ? &world.rules.treaties[index_of(term.argument(0))] : nullptr;
        if (treaty != nullptr && treaty->stands_alone && terms.size() > 1) {
            return barred("stands_alone", {{"treaty", treaty->type.name}});
        }
    }
    return contact_bar(world, terms[0].giver(), terms[0].taker());
}

/// Each item must be legal once those before it have been carried out, and the ruleset must allow the whole.
Bar changes_bar(const View& world, const Terms& terms) {
    const std::vector<const Term*> staged = in_stages(world.rules, terms);
    // No transfer can bar another, so nothing need be tried after the last item that is not one.
    const auto end = std::find_if(staged.rbegin(), staged.rend(), [](const Term* term) {
                         return term->kind() >= ItemKind::pact;
                     }).base();
    if (end != staged.begin()) {
        Trial trial(world);
        for (auto term = staged.begin(); term != end; ++term) {
            if (Bar bar = change_bar(trial, **term)) {
                return bar;
            }
            if (term + 1 != end) {
                apply_term(trial, **term);
            }
        }
    }
    for (const Term& term : terms) {
        if (Bar bar = ruleset_bar(world, term)) {
            return bar;
        }
    }
    const lang::Heap::Scope scope(world.evaluator.heap);
    return world.objection(*world.rules.hooks.deal_allowed, {store_terms(world, terms)});
}

/// Or it could be signed, and then never be confirmed.
Bar bar_after_pending_deals(const View& world, const Terms& terms) {
    std::set<std::uint64_t> ids;
    for (const Faction party : {terms[0].giver(), terms[0].taker()}) {
        const auto own = world.state.ledger.ids(state::Ledger::List::deals_of, party, most_binding_deals);
        ids.insert(own.begin(), own.end());
    }
    if (ids.empty() || !(world.truth(world.columns.pending_deals_bind) > 0)) {
        return std::nullopt;
    }
    Trial trial(world);
    for (const std::uint64_t id : ids) {
        apply_terms(trial, terms_of(trial, world.state.orders.find(id)->order.args["deal"]));
    }
    Bar bar = changes_bar(trial, terms);
    return bar ? barred("already_promised", {{"conflict", bar->key}}) : bar;
}

Bar whole_deal_bar(const View& world, const Terms& terms, bool is_pending) {
    const auto truthful = world.truthfully();
    world.evaluator.spend(16 * terms.size());
    if (Bar bar = shape_bar(world, terms)) {
        return bar;
    }
    const Transfers transfers(world, terms, is_pending);
    for (const Term& term : terms) {
        if (Bar bar = transfers.bar(term)) {
            return bar;
        }
    }
    const Bar bar = changes_bar(world, terms);
    return bar || is_pending ? bar : bar_after_pending_deals(world, terms);
}

} // namespace

Bar cannot_afford(const View& world, Faction payer, std::size_t good, double has, double amount) {
    return barred("cannot_afford", {{"one", world.id(payer)},
                                    {"good", world.rules.member(world.rules.types.good, good)},
                                    {"has", std::floor(has * 100) / 100},
                                    {"amount", amount}});
}

Bar amount_bar(double amount) {
    return amount > 0 && amount <= largest_amount
               ? Bar()
               : barred("bad_amount", {{"amount", amount}, {"most", largest_amount}});
}

Bar purse_bar(const View& world, Faction payer, std::size_t good, double amount) {
    const double has = available(world, payer, good);
    return amount <= has ? Bar() : cannot_afford(world, payer, good, has, amount);
}

Bar deed_bar(const View& world, const rules::Deed& deed, std::span<const lang::Variable> parameters,
             std::span<const double> arguments) {
    const std::vector<lang::Rule>& rules = world.rules.program.rules;
    const lang::Heap::Scope scope(world.evaluator.heap);
    if (Bar bar = deed.guard < 0 ? Bar() : world.objection(rules[static_cast<std::size_t>(deed.guard)], arguments)) {
        return bar;
    }
    for (std::size_t at = 0; at < deed.choices.size(); ++at) {
        if (deed.choices[at] < 0 || is_none(arguments[at])) {
            continue;
        }
        const lang::Rule& lister = rules[static_cast<std::size_t>(deed.choices[at])];
        const std::vector<double>& choices = world.evaluator.heap[world.consult(lister, arguments.first(at))];
        // A number's choices give only the most that it can be.
        if (std::none_of(choices.begin(), choices.end(), [&](double choice) {
                return parameters[at].type == lang::number_type ? arguments[at] >= 0 && arguments[at] <= choice
                                                                : arguments[at] == choice;
            })) {
            return barred("not_a_choice", {{"value", world.to_value(parameters[at].type, arguments[at])}});
        }
    }
    return std::nullopt;
}

Bar item_bar(const View& world, const Term& term) {
    const auto truthful = world.truthfully();
    const Terms alone{term};
    Bar bar = shape_bar(world, alone);
    bar = bar ? bar : ruleset_bar(world, term);
    bar = bar ? bar : Transfers(world, alone, false).bar(term);
    return bar ? bar : change_bar(world, term);
}

Bar deal_bar(const View& world, const Terms& terms) {
    return whole_deal_bar(world, terms, false);
}

Bar deal_bar(const View& world, Faction one, Faction other, const Terms& terms) {
    if (!terms.empty() && is_whole(terms[0]) &&
        std::minmax({terms[0].giver(), terms[0].taker()}) != std::minmax({one, other})) {
        return barred(world, "two_parties", one, other);
    }
    return deal_bar(world, terms);
}

Bar pending_deal_bar(const View& world, const Terms& terms) {
    return whole_deal_bar(world, terms, true);
}

} // namespace entente::diplomacy
