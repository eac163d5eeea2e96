#include "diplomacy/deals.hpp"

#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"

#include <algorithm>

namespace entente::diplomacy {
namespace {

using rules::ItemKind;

int stage_of(const rules::Rules& rules, const Term& term) {
    switch (term.kind()) {
    case ItemKind::armistice: return 0;
    case ItemKind::break_with: return 1;
    case ItemKind::pact:
        return ends_war(rules, index_of(term.argument(0))) ? 0 : starts_war(rules, index_of(term.argument(0))) ? 6 : 2;
    case ItemKind::war_on: return 4;
    case ItemKind::joint_attack: return 5;
    default: return 3;
    }
}

} // namespace

bool is_whole(const Term& term) {
    return std::none_of(term.cells.begin(), term.cells.end(), [](double cell) { return is_none(cell); });
}

Terms terms_at(const View& world, double deal) {
    world.evaluator.work += 4 * world.evaluator.heap[deal].size();
    Terms terms;
    for (const double item : world.evaluator.heap[deal]) {
        terms.push_back({world.evaluator.heap[item]});
    }
    return terms;
}

double store_terms(const View& world, const Terms& terms) {
    lang::Heap& heap = world.evaluator.heap;
    const double deal = heap.add();
    for (const Term& term : terms) {
        heap.edit(deal).push_back(heap.add());
        heap.edit(heap[deal].back()) = term.cells;
    }
    return deal;
}

Terms terms_of(const View& world, const Value& deal) {
    const lang::Heap::Scope scope(world.evaluator.heap);
    return terms_at(world, world.from_value(world.rules.program.change, deal));
}

Value value_of(const View& world, const Terms& terms) {
    const lang::Heap::Scope scope(world.evaluator.heap);
    return world.to_value(world.rules.program.change, store_terms(world, terms));
}

std::vector<const Term*> in_stages(const rules::Rules& rules, const Terms& terms) {
    std::vector<const Term*> staged;
    for (const Term& term : terms) {
        if (is_whole(term) && term.giver() != term.taker()) {
            staged.push_back(&term);
        }
    }
    std::stable_sort(staged.begin(), staged.end(),
                     [&](const Term* a, const Term* b) { return stage_of(rules, *a) < stage_of(rules, *b); });
    return staged;
}

Faction third_party_of(const View& world, const Term& term) {
    return term.kind() == ItemKind::joint_attack ? world.owner(Holding(term.argument(0))) : Faction(term.argument(0));
}

Bar third_party_bar(const View& world, const Term& term) {
    const Faction third = third_party_of(world, term);
    if (!third || third == term.giver() || third == term.taker()) {
        return barred("no_third_party");
    }
    if (term.kind() == ItemKind::break_with) {
        return cancel_bar(world, term.giver(), third, index_of(term.argument(1)));
    }
    if (term.kind() == ItemKind::joint_attack && at_war(world, term.giver(), third)) {
        return std::nullopt;
    }
    return war_bar(world, term.giver(), third, rules::WarCause::bargained);
}

bool needs_host(const View& world, const Terms& terms) {
    return std::any_of(terms.begin(), terms.end(), [&](const Term& term) {
        return term.kind() < ItemKind::first_custom ? term.kind() < ItemKind::pact || term.kind() > ItemKind::break_with
                                                    : world.rules.items[index_of(term.cells[0])].needs_host;
    });
}

void apply_term(Transaction& world, const Term& term) {
    const Faction giver = term.giver();
    const Faction taker = term.taker();
    switch (term.kind()) {
    case ItemKind::payment: move_goods(world, giver, taker, index_of(term.argument(0)), term.argument(1)); break;
    case ItemKind::instalments:
        world.tables.plans.push({world.id(giver), world.id(taker),
                                 world.rules.member(world.rules.types.good, index_of(term.argument(0))),
                                 term.argument(1), ticks_of(term.argument(2))});
        break;
    case ItemKind::teaching: world.write({world.columns.knows, taker, term.argument(0)}, 1); break;
    case ItemKind::cession: world.write({world.columns.holding.owner, term.argument(0)}, taker); break;
    case ItemKind::handover: world.write({world.columns.unit.owner, term.argument(0)}, taker); break;
    case ItemKind::pact: sign_treaty(world, giver, taker, index_of(term.argument(0))); break;
    case ItemKind::armistice:
        if (at_war(world, giver, taker)) {
            make_peace(world, giver, taker);
        }
        break;
    case ItemKind::break_with:
        if (!third_party_bar(world, term)) {
            cancel_treaty(world, giver, third_party_of(world, term), index_of(term.argument(1)));
        }
        break;
    case ItemKind::war_on:
    case ItemKind::joint_attack:
        if (!at_war(world, giver, third_party_of(world, term)) && !third_party_bar(world, term)) {
            start_war(world, giver, third_party_of(world, term), rules::WarCause::bargained, taker);
        }
        break;
    default:
        if (const int body = world.rules.items[index_of(term.cells[0])].deed.scene; body >= 0) {
            world.store.run_within(world, static_cast<std::size_t>(body), term.parameters());
        }
        break;
    }
}

void apply_terms(Transaction& world, const Terms& terms) {
    world.evaluator.spend(16 * terms.size());
    for (const Term* term : in_stages(world.rules, terms)) {
        apply_term(world, *term);
    }
}

} // namespace entente::diplomacy
