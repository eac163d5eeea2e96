// The pure built-ins of `rulesets/core/engine.rules`. No argument is none by the time it gets here.
#include "diplomacy/bargaining.hpp"
#include "diplomacy/opinion.hpp"
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/actions.hpp"
#include "engine/prompts.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace entente::engine {
namespace {

namespace dip = diplomacy;
using List = std::vector<double>;
using state::Ledger;

template <class Fill> double listed(const View& world, Fill fill) {
    const double list = world.evaluator.heap.add();
    fill(world.evaluator.heap.edit(list));
    return list;
}

double everything(const View& world, Kind kind) {
    return listed(world, [&](List& out) { world.list_all(kind, out); });
}

double having(const View& world, std::size_t column, double value) {
    return listed(world, [&](List& out) { world.list_having(column, value, out); });
}

double with_set(const View& world, std::size_t column, Faction faction) {
    return listed(world, [&](List& out) { world.list_set(column, faction, out); });
}

double copied(const View& world, const List& list) {
    return listed(world, [&](List& out) { out = list; });
}

double truth(bool value) {
    return value ? 1 : 0;
}

/// 0 if the way is open; otherwise a veto, with the bar as its reason.
double gate(const View& world, const Bar& bar) {
    if (bar && world.evaluator.trace != nullptr) {
        world.evaluator.trace->push_back(world.evaluator.reason_at(bar->key, world.evaluator.place));
        world.evaluator.trace->back().decisive = true;
    }
    return bar ? none : 0;
}

const rules::TreatyRule& treaty_of(const View& world, double type) {
    return world.rules.treaties[index_of(type)];
}

double jumps(const View& world, Arguments a) {
    const auto& links = world.links();
    std::vector<double> distance(links.size(), none);
    List frontier{a[0]};
    distance[a.member(0)] = 0;
    for (std::size_t next = 0; next < frontier.size() && is_none(distance[a.member(1)]); ++next) {
        for (const double neighbour : links[index_of(frontier[next])]) {
            if (is_none(distance[index_of(neighbour)])) {
                distance[index_of(neighbour)] = distance[index_of(frontier[next])] + 1;
                frontier.push_back(neighbour);
            }
        }
    }
    world.evaluator.spend(frontier.size() + links.size() / 16);
    return distance[a.member(1)];
}

/// One search from all the places at once, so its cost does not grow with their number.
double nearest_first(const View& world, Arguments a) {
    const auto& links = world.links();
    constexpr double out_of_reach = std::numeric_limits<double>::max();
    std::vector<double> distance(links.size(), out_of_reach);
    List frontier;
    const auto reach = [&](double place, double jumps) {
        if (!is_none(place) && distance[index_of(place)] == out_of_reach) {
            distance[index_of(place)] = jumps;
            frontier.push_back(place);
        }
    };
    for (const double place : world.evaluator.heap[a[1]]) {
        reach(place, 0);
    }
    std::size_t next = 0;
    while (next < frontier.size()) {
        const std::size_t here = index_of(frontier[next++]);
        for (const double neighbour : links[here]) {
            reach(neighbour, distance[here] + 1);
        }
    }
    List group = world.evaluator.heap[a[0]];
    world.evaluator.spend(frontier.size() + links.size() / 16 + world.evaluator.heap[a[1]].size() + 4 * group.size());
    const auto jumps_to = [&](double holding) {
        const double place = world.read(world.columns.holding.region, holding);
        return is_none(place) ? out_of_reach : distance[index_of(place)];
    };
    std::stable_sort(group.begin(), group.end(),
                     [&](double one, double other) { return jumps_to(one) < jumps_to(other); });
    return copied(world, group);
}

/// False if the way is barred, with the bar as its reason.
double may(const View& world, Bar bar) {
    if (bar && world.evaluator.trace != nullptr) {
        Reason reason = world.evaluator.reason_at(bar->key, world.evaluator.place);
        reason.decisive = true;
        reason.args = std::move(bar->args);
        world.evaluator.trace->push_back(std::move(reason));
    }
    return truth(!bar);
}

double deal_without(const View& world, Arguments a) {
    const lang::Heap& heap = world.evaluator.heap;
    const auto is_same = [&](double one, double other) {
        return std::equal(heap[one].begin(), heap[one].end(), heap[other].begin(), heap[other].end(), state::same);
    };
    world.evaluator.spend(heap[a[0]].size() * heap[a[1]].size());
    return listed(world, [&](List& out) {
        std::copy_if(heap[a[0]].begin(), heap[a[0]].end(), std::back_inserter(out), [&](double item) {
            return std::none_of(heap[a[1]].begin(), heap[a[1]].end(), [&](double gone) { return is_same(item, gone); });
        });
    });
}

double search(const View& world, Arguments a, decltype(dip::sweetened) finder) {
    return dip::store_terms(world, finder(world, a.faction(0), a.faction(1), dip::terms_at(world, a[2])));
}

double in_id_order(const View& world, List factions) {
    std::sort(factions.begin(), factions.end());
    factions.erase(std::unique(factions.begin(), factions.end()), factions.end());
    return copied(world, factions);
}

double creditors(const View& world, Arguments a) {
    List found;
    for (const rules::Good& good : world.rules.goods) {
        world.list_set(good.debt, a.faction(0), found);
    }
    return in_id_order(world, std::move(found));
}

double payees(const View& world, Arguments a) {
    List found;
    world.state.ledger.list_others(Ledger::Total::promised, a.faction(0), found);
    return in_id_order(world, std::move(found));
}

double is_aggressor(const View& world, Arguments a) {
    const War* war = dip::war_between(world, a.faction(0), a.faction(1));
    return truth(war != nullptr &&
                 std::count(war->attackers.begin(), war->attackers.end(), world.id(a.faction(0))) > 0);
}

double comrades(const View& world, Arguments a) {
    return listed(world, [&](List& out) {
        if (const War* war = dip::war_between(world, a.faction(0), a.faction(1))) {
            for (const FactionId member : is_aggressor(world, a) > 0 ? war->attackers : war->defenders) {
                out.push_back(member.index);
            }
            std::erase(out, a[0]);
            std::sort(out.begin(), out.end());
        }
    });
}

double joiners(const View& world, Arguments a, std::vector<Faction> dip::WarPlan::*side) {
    const dip::WarPlan plan =
        a[0] == a[1] ? dip::WarPlan{} : dip::plan_war(world, a.faction(0), a.faction(1), rules::WarCause::declared);
    List list((plan.*side).begin(), (plan.*side).end());
    std::sort(list.begin(), list.end());
    return copied(world, list);
}

double held_treaties(const View& world, Arguments a) {
    return listed(world, [&](List& out) { dip::list_treaties(world, a.faction(0), a.faction(1), out); });
}

double bonuses_of(const View& world, Arguments a) {
    return listed(world, [&](List& out) {
        for (const rules::TreatyRule::Calculation& step : treaty_of(world, a[0]).calculations) {
            if (step.bonus) {
                out.push_back(static_cast<double>(*step.bonus));
            }
        }
    });
}

double permissions_of(const View& world, Arguments a) {
    return listed(world, [&](List& out) {
        for (const std::size_t permission : treaty_of(world, a[0]).permissions) {
            out.push_back(static_cast<double>(permission));
        }
    });
}

double ends_at(const View& world, Arguments a) {
    const state::Ending* ending = dip::ending_of(world, a.faction(0), a.faction(1), a.member(2));
    return ending != nullptr ? static_cast<double>(ending->at) : none;
}

double active_factions(const View& world, Arguments /*none*/) {
    return listed(world, [&](List& out) {
        world.list_all(Kind::faction, out);
        if (!world.is_blank(world.columns.dormant)) {
            std::erase_if(out, [&](double faction) { return world.read(world.columns.dormant, faction) > 0; });
        }
    });
}

} // namespace

Builtins builtins() {
    using V = const View&;
    using A = Arguments;
    return {
        {"factions", active_factions},
        {"contacts", [](V g, A a) { return with_set(g, g.columns.has_met, a.faction(0)); }},
        {"place_of", [](V, A a) { return a[0]; }},

        {"regions", [](V g, A) { return everything(g, Kind::region); }},
        {"neighbours", [](V g, A a) { return copied(g, g.links()[a.member(0)]); }},
        {"jumps", jumps},
        {"nearest_first", nearest_first},
        {"all_holdings", [](V g, A) { return everything(g, Kind::holding); }},
        {"holdings", [](V g, A a) { return having(g, g.columns.holding.owner, a[0]); }},
        {"holdings_in", [](V g, A a) { return having(g, g.columns.holding.region, a[0]); }},
        {"all_units", [](V g, A) { return everything(g, Kind::unit); }},
        {"units", [](V g, A a) { return having(g, g.columns.unit.owner, a[0]); }},
        {"units_in", [](V g, A a) { return having(g, g.columns.unit.region, a[0]); }},

        {"all_knowledge", [](V g, A) { return everything(g, Kind::knowledge); }},
        {"known", [](V g, A a) { return with_set(g, g.columns.knows, a.faction(0)); }},
        {"stock", [](V g, A a) { return g.read(g.rules.goods[a.member(1)].stock, a[0]); }},
        {"available", [](V g, A a) { return dip::available(g, a.faction(0), a.member(1)); }},
        {"debt", [](V g, A a) { return g.read(g.rules.goods[a.member(2)].debt, a[0], a[1]); }},
        {"creditors", creditors},
        {"payees", payees},
        {"promised", [](V g, A a) { return g.state.ledger.total(Ledger::Total::promised, a.faction(0), a[1], a[2]); }},
        {"has_orders", [](V g, A a) { return truth(g.state.ledger.has(Ledger::List::orders_of, a[0])); }},
        {"has_prompts", [](V g, A a) { return truth(g.state.ledger.has(Ledger::List::prompts_to, a[0])); }},

        {"memories", [](V g, A a) { return dip::memories(g, a.faction(0), a.faction(1), a.member(2)); }},
        {"memory", [](V g, A a) { return dip::memory(g, a.faction(0), a.faction(1), a.member(2)); }},
        {"relation", [](V g, A a) { return static_cast<double>(dip::relation(g, a.faction(0), a.faction(1))); }},
        {"shared_relation",
         [](V g, A a) { return static_cast<double>(dip::shared_relation(g, a.faction(0), a.faction(1))); }},

        {"duration", [](V g, A a) { return static_cast<double>(dip::duration_of(g, a.member(0))); }},
        {"base_value", [](V g, A a) { return treaty_of(g, a[0]).base_value; }},
        {"matching", [](V g, A a) { return static_cast<double>(treaty_of(g, a[0]).matching); }},
        {"sets_relation", [](V g, A a) { return treaty_of(g, a[0]).sets_relation; }},
        {"ends_war", [](V g, A a) { return truth(dip::ends_war(g.rules, a.member(0))); }},
        {"starts_war", [](V g, A a) { return truth(dip::starts_war(g.rules, a.member(0))); }},
        {"unilateral", [](V g, A a) { return truth(treaty_of(g, a[0]).unilateral); }},
        {"is_secret", [](V g, A a) { return truth(treaty_of(g, a[0]).type.secret); }},
        {"bonuses", bonuses_of},
        {"permissions", permissions_of},
        {"worth", [](V g, A a) { return g.rules.bonuses[a.member(0)].worth; }},
        {"holds", [](V g, A a) { return truth(dip::holds(g, a.faction(0), a.faction(1), a.member(2))); }},
        {"treaties", held_treaties},
        {"partners", [](V g, A a) { return listed(g, [&](List& out) { dip::list_partners(g, a.faction(0), out); }); }},
        {"signed_at", [](V g, A a) { return g.read(treaty_of(g, a[2]).column, a[0], a[1]); }},
        {"ends_at", ends_at},
        {"grants", [](V g, A a) { return truth(dip::grants(g, a.faction(0), a.faction(1), a.member(2))); }},
        {"bonus", [](V g, A a) { return dip::total_bonus(g, a.faction(0), a.member(1)); }},
        {"treaty_gain",
         [](V g, A a) { return dip::treaty_gain(g, a.faction(0), a.faction(1), a.member(2), a.member(3)); }},
        {"may_cancel", [](V g, A a) { return may(g, dip::cancel_bar(g, a.faction(0), a.faction(1), a.member(2))); }},

        {"may_declare_war",
         [](V g, A a) { return may(g, dip::war_bar(g, a.faction(0), a.faction(1), rules::WarCause::declared)); }},
        {"may_join_war",
         [](V g, A a) { return may(g, dip::war_bar(g, a.faction(0), a.faction(1), rules::WarCause::called)); }},
        {"enemies", [](V g, A a) { return with_set(g, g.columns.war_since, a.faction(0)); }},
        {"is_aggressor", is_aggressor},
        {"comrades", comrades},
        {"war_gate",
         [](V g, A a) {
             return gate(g, dip::war_bar(g, a.faction(0), a.faction(1), static_cast<rules::WarCause>(a.member(2))));
         }},
        {"would_back", [](V g, A a) { return joiners(g, a, &dip::WarPlan::backers); }},
        {"would_oppose", [](V g, A a) { return joiners(g, a, &dip::WarPlan::opponents); }},

        {"deal_gate", [](V g, A a) { return gate(g, dip::deal_bar(g, dip::terms_at(g, a[0]))); }},
        {"may_sign", [](V g, A a) { return may(g, dip::deal_bar(g, dip::terms_at(g, a[0]))); }},
        {"may_propose",
         [](V g, A a) { return may(g, proposal_bar(g, a.faction(0), a.faction(1), dip::terms_at(g, a[2]))); }},
        {"deal_without", deal_without},
        {"own_wares", [](V g, A a) { return dip::store_terms(g, own_wares(g, a.faction(0), a.faction(1))); }},
        {"sweetened", [](V g, A a) { return search(g, a, dip::sweetened); }},
        {"what_would_work", [](V g, A a) { return search(g, a, dip::what_would_work); }},
        {"is_built_in", [](V, A a) { return truth(a[0] < static_cast<double>(rules::ItemKind::first_custom)); }},
        {"may_approach", [](V g, A a) { return truth(may_approach(g, a.faction(0), a.faction(1))); }},
    };
}

} // namespace entente::engine
