#include "diplomacy/deals.hpp"

#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::diplomacy {
namespace {

using rules::ItemKind;
using rules::WarCause;

constexpr std::size_t most_items = 1000;
// Far below 2^53, so that whole amounts add and subtract exactly.
constexpr double largest_amount = 1e12;
constexpr double most_instalments = 100000;

/// Peace comes first and war last, so that a deal means the same however its items are listed.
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

std::size_t owner_column(const Lens& world, const Term& term) {
    return term.kind() == ItemKind::handover ? world.columns.unit.owner : world.columns.holding.owner;
}

/// Against whom a `war_on` or `joint_attack` is aimed.
double victim_of(Lens& world, const Term& term) {
    return term.kind() == ItemKind::war_on ? term.argument(0)
                                           : world.read(world.columns.holding.owner, term.argument(0));
}

bool moves_the_same(const Term& a, const Term& b) {
    const bool unique = a.kind() == ItemKind::cession || a.kind() == ItemKind::handover ||
                        (a.kind() == ItemKind::teaching && a.taker() == b.taker());
    return unique && a.kind() == b.kind() && a.argument(0) == b.argument(0);
}

/// Transfers are judged against what each side has before the deal, so none can pay with what it is about to get.
Bar transfer_bar(Lens& world, const Term& term, const Terms& terms, const Terms& reserved) {
    const ItemKind kind = term.kind();
    if (kind == ItemKind::payment) {
        double total = 0;
        for (const Term& each : terms) {
            const bool same_purse =
                each.kind() == kind && each.giver() == term.giver() && each.argument(0) == term.argument(0);
            total += same_purse ? std::abs(each.argument(1)) : 0;
        }
        const Bar bar = amount_bar(term.argument(1));
        return bar ? bar : purse_bar(world, term.giver(), index_of(term.argument(0)), total);
    }
    if (kind == ItemKind::instalments) {
        const double times = term.argument(2);
        if (times < 1 || times > most_instalments || times != std::floor(times)) {
            return Error{"bad_amount",
                         fmt::format("instalments are paid 1 to {} times, not {}", most_instalments, times)};
        }
        return amount_bar(term.argument(1) * times);
    }
    if (kind != ItemKind::teaching && kind != ItemKind::cession && kind != ItemKind::handover) {
        return std::nullopt;
    }
    const auto same = [&](const Term& other) { return moves_the_same(term, other); };
    if (std::count_if(terms.begin(), terms.end(), same) > 1 || std::any_of(reserved.begin(), reserved.end(), same)) {
        return Error{"already_promised", "that is in this deal twice, or in one that is still pending"};
    }
    if (kind != ItemKind::teaching) {
        return world.read(owner_column(world, term), term.argument(0)) == term.giver()
                   ? Bar()
                   : Error{"not_theirs", fmt::format("{} does not own that", world.faction_name(term.giver()))};
    }
    if (world.read(world.columns.knows, term.giver(), term.argument(0)) == 0) {
        return Error{"not_theirs", fmt::format("{} does not know that", world.faction_name(term.giver()))};
    }
    if (world.read(world.columns.knows, term.taker(), term.argument(0)) > 0) {
        return Error{"already_known", fmt::format("{} knows that already", world.faction_name(term.taker()))};
    }
    return std::nullopt;
}

Bar third_party_bar(Lens& world, const Term& term) {
    const double third = term.kind() == ItemKind::break_with ? term.argument(0) : victim_of(world, term);
    if (is_none(third) || third == term.giver() || third == term.taker()) {
        return Error{"no_third_party", "that must concern a faction other than the two who make the deal"};
    }
    if (term.kind() == ItemKind::break_with) {
        return cancel_bar(world, term.giver(), third, index_of(term.argument(1)));
    }
    if (term.kind() == ItemKind::joint_attack && at_war(world, term.giver(), third)) {
        return std::nullopt;
    }
    return war_bar(world, term.giver(), third, WarCause::bargained);
}

Bar relation_change_bar(Lens& world, const Term& term) {
    switch (term.kind()) {
    case ItemKind::armistice: return peace_bar(world, term.giver(), term.taker());
    case ItemKind::pact: return treaty_bar(world, term.giver(), term.taker(), index_of(term.argument(0)));
    case ItemKind::war_on:
    case ItemKind::break_with:
    case ItemKind::joint_attack: return third_party_bar(world, term);
    default: return std::nullopt;
    }
}

void apply_term(Lens& world, const Term& term) {
    const double giver = term.giver();
    const double taker = term.taker();
    switch (term.kind()) {
    case ItemKind::payment: move_goods(world, giver, taker, index_of(term.argument(0)), term.argument(1)); break;
    case ItemKind::instalments:
        if (!world.supposing()) {
            world.state.plans.push_back({world.faction(giver), world.faction(taker),
                                         world.rules.member(world.rules.types.good, index_of(term.argument(0))),
                                         term.argument(1), ticks_of(term.argument(2))});
        }
        break;
    case ItemKind::teaching: world.write(world.columns.knows, taker, term.argument(0), 1); break;
    case ItemKind::cession:
    case ItemKind::handover: world.write(owner_column(world, term), term.argument(0), 0, taker); break;
    case ItemKind::pact: sign_treaty(world, giver, taker, index_of(term.argument(0))); break;
    case ItemKind::armistice:
        if (at_war(world, giver, taker)) {
            make_peace(world, giver, taker);
        }
        break;
    case ItemKind::break_with:
        if (!third_party_bar(world, term)) {
            cancel_treaty(world, giver, term.argument(0), index_of(term.argument(1)));
        }
        break;
    case ItemKind::war_on:
    case ItemKind::joint_attack:
        if (!at_war(world, giver, victim_of(world, term)) && !third_party_bar(world, term)) {
            start_war(world, giver, victim_of(world, term), WarCause::bargained, taker);
        }
        break;
    default: break; // A ruleset's own item: the host carries it out.
    }
}

Bar shape_bar(Lens& world, const Terms& terms) {
    if (terms.empty() || terms.size() > most_items) {
        return Error{"empty_deal", fmt::format("a deal has 1 to {} items", most_items)};
    }
    const auto parties = [](const Term& term) { return std::minmax({term.giver(), term.taker()}); };
    for (const Term& term : terms) {
        if (!is_whole(term)) {
            return Error{"incomplete_item",
                         fmt::format("an item '{}' lacks one of its arguments",
                                     world.rules.member(world.rules.types.item_kind, index_of(term.cells[0])))};
        }
        if (parties(term) != parties(terms[0])) {
            return Error{"two_parties", "all the items of a deal are between the same two factions"};
        }
        const auto* treaty =
            term.kind() == ItemKind::pact ? &world.rules.treaties[index_of(term.argument(0))] : nullptr;
        if (treaty != nullptr && treaty->stands_alone && terms.size() > 1) {
            return Error{"stands_alone",
                         fmt::format("{} allows nothing else in the same deal", treaty->type.display_name)};
        }
    }
    return contact_bar(world, terms[0].giver(), terms[0].taker());
}

} // namespace

bool is_whole(const Term& term) {
    return std::none_of(term.cells.begin(), term.cells.end(), [](double cell) { return is_none(cell); });
}

Term make_term(ItemKind kind, double giver, double taker, std::initializer_list<double> arguments) {
    Term term{{static_cast<double>(kind), giver, taker}};
    term.cells.insert(term.cells.end(), arguments);
    return term;
}

Terms terms_at(Lens& world, double deal) {
    Terms terms;
    for (const double item : world.evaluator.heap[deal]) {
        terms.push_back({world.evaluator.heap[item]});
    }
    return terms;
}

double store_terms(Lens& world, const Terms& terms) {
    lang::Heap& heap = world.evaluator.heap;
    const double deal = heap.add();
    for (const Term& term : terms) {
        heap.edit(deal).push_back(heap.add());
        heap.edit(heap[deal].back()) = term.cells;
    }
    return deal;
}

Terms terms_of(Lens& world, const Value& deal) {
    const lang::Heap::Scope scope(world.evaluator.heap);
    return terms_at(world, world.from_value(world.rules.program.change, deal));
}

Value value_of(Lens& world, const Terms& terms) {
    const lang::Heap::Scope scope(world.evaluator.heap);
    return world.to_value(world.rules.program.change, store_terms(world, terms));
}

Bar amount_bar(double amount) {
    if (amount > 0 && amount <= largest_amount) {
        return std::nullopt;
    }
    return Error{"bad_amount", fmt::format("an amount is above 0 and at most {}, not {}", largest_amount, amount)};
}

Bar purse_bar(Lens& world, double payer, std::size_t good, double amount) {
    const double has = available(world, payer, good);
    if (amount <= has) {
        return std::nullopt;
    }
    return Error{"cannot_afford",
                 fmt::format("{} has {} {} to spend, not {}", world.faction_name(payer), std::floor(has * 100) / 100,
                             world.rules.member(world.rules.types.good, good), amount)};
}

Bar deal_bar(Lens& world, const Terms& terms) {
    const lang::Scoped truthful(world.decider, none);
    world.evaluator.spend(terms.size() * (16 + terms.size() / 8));
    Bar bar = shape_bar(world, terms);
    const Terms reserved = !bar && needs_host(terms) ? pending_terms(world) : Terms{};
    for (auto term = terms.begin(); !bar && term != terms.end(); ++term) {
        bar = transfer_bar(world, *term, terms, reserved);
    }
    if (!bar) {
        const Lens::Supposition supposition(world);
        const std::vector<const Term*> staged = in_stages(world.rules, terms);
        for (auto term = staged.begin(); !bar && term != staged.end(); ++term) {
            bar = relation_change_bar(world, **term);
            if (!bar && term + 1 != staged.end()) {
                apply_term(world, **term);
            }
        }
    }
    const lang::Heap::Scope scope(world.evaluator.heap);
    return bar ? bar : world.objection(*world.rules.hooks.deal_allowed, {store_terms(world, terms)});
}

Bar deal_bar(Lens& world, double one, double other, const Terms& terms) {
    if (!terms.empty() && is_whole(terms[0]) &&
        std::minmax({terms[0].giver(), terms[0].taker()}) != std::minmax({one, other})) {
        return Error{"two_parties", fmt::format("this deal is not between {} and {}", world.faction_name(one),
                                                world.faction_name(other))};
    }
    return deal_bar(world, terms);
}

bool needs_host(const Terms& terms) {
    return std::any_of(terms.begin(), terms.end(), [](const Term& term) {
        return term.kind() < ItemKind::pact || term.kind() > ItemKind::break_with;
    });
}

void apply_terms(Lens& world, const Terms& terms) {
    for (const Term* term : in_stages(world.rules, terms)) {
        apply_term(world, *term);
    }
}

} // namespace entente::diplomacy
