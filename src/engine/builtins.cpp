// The pure built-ins of `rulesets/core/engine.rules`. No argument is none by the time it gets here.
#include "diplomacy/bargaining.hpp"
#include "diplomacy/opinion.hpp"
#include "diplomacy/orders.hpp"
#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"
#include "engine/game.hpp"

#include <algorithm>

namespace entente::engine {
namespace {

namespace dip = diplomacy;
using List = std::vector<double>;

template <class Fill> double listed(Game& game, Fill fill) {
    const double list = game.evaluator.heap.add();
    fill(game.evaluator.heap.edit(list));
    return list;
}

double everything(Game& game, Kind kind) {
    return listed(game, [&](List& out) { game.list_all(kind, out); });
}

double having(Game& game, std::size_t column, double value) {
    return listed(game, [&](List& out) { game.list_having(column, value, out); });
}

double with_set(Game& game, std::size_t column, double faction) {
    return listed(game, [&](List& out) { game.list_set(column, faction, out); });
}

double copied(Game& game, const List& list) {
    return listed(game, [&](List& out) { out = list; });
}

double truth(bool value) {
    return value ? 1 : 0;
}

/// 0 if the way is open; otherwise a veto, with the bar as its reason.
double gate(Game& game, const Bar& bar) {
    if (bar && game.evaluator.trace != nullptr) {
        game.evaluator.trace->push_back(game.evaluator.reason_at(bar->code, game.evaluator.place));
        game.evaluator.trace->back().decisive = true;
    }
    return bar ? none : 0;
}

const rules::TreatyRule& treaty_of(Game& game, double type) {
    return game.rules.treaties[index_of(type)];
}

double jumps(Game& game, Arguments a) {
    const auto& links = game.state.links;
    std::vector<double> distance(links.size(), none);
    List frontier{a[0]};
    distance[index_of(a[0])] = 0;
    for (std::size_t next = 0; next < frontier.size() && is_none(distance[index_of(a[1])]); ++next) {
        for (const double neighbour : links[index_of(frontier[next])]) {
            if (is_none(distance[index_of(neighbour)])) {
                distance[index_of(neighbour)] = distance[index_of(frontier[next])] + 1;
                frontier.push_back(neighbour);
            }
        }
    }
    game.evaluator.spend(frontier.size() + links.size() / 16);
    return distance[index_of(a[1])];
}

double promised(Game& game, Arguments a) {
    double total = 0;
    for (const state::PaymentPlan& plan : game.state.plans) {
        if (plan.from.index == a[0] && plan.to.index == a[1] &&
            plan.good == game.rules.member(game.rules.types.good, index_of(a[2]))) {
            total += plan.amount * static_cast<double>(plan.remaining);
        }
    }
    for (const dip::Term& term : dip::pending_terms(game)) {
        if (term.kind() == rules::ItemKind::instalments && term.giver() == a[0] && term.taker() == a[1] &&
            term.argument(0) == a[2]) {
            total += term.argument(1) * term.argument(2);
        }
    }
    return total;
}

double in_id_order(Game& game, List factions) {
    std::sort(factions.begin(), factions.end());
    factions.erase(std::unique(factions.begin(), factions.end()), factions.end());
    return copied(game, factions);
}

double creditors(Game& game, Arguments a) {
    List found;
    for (const rules::Good& good : game.rules.goods) {
        game.list_set(good.debt, a[0], found);
    }
    return in_id_order(game, std::move(found));
}

double payees(Game& game, Arguments a) {
    List found;
    for (const state::PaymentPlan& plan : game.state.plans) {
        if (plan.from.index == a[0]) {
            found.push_back(plan.to.index);
        }
    }
    for (const dip::Term& term : dip::pending_terms(game)) {
        if (term.kind() == rules::ItemKind::instalments && term.giver() == a[0]) {
            found.push_back(term.taker());
        }
    }
    return in_id_order(game, std::move(found));
}

double has_orders(Game& game, Arguments a) {
    const FactionId faction = game.faction(a[0]);
    return truth(std::any_of(game.state.orders.begin(), game.state.orders.end(),
                             [&](const auto& each) { return each.order.from == faction || each.order.to == faction; }));
}

double has_prompts(Game& game, Arguments a) {
    const FactionId faction = game.faction(a[0]);
    return truth(std::any_of(game.state.prompts.begin(), game.state.prompts.end(),
                             [&](const auto& each) { return each.prompt.to == faction; }));
}

/// Most pairs are at peace, and need no search through the wars.
const War* war_of(Game& game, Arguments a) {
    return is_none(game.state.cells.read(game.columns.war_since, a[0], a[1])) ? nullptr
                                                                              : dip::war_between(game, a[0], a[1]);
}

double is_aggressor(Game& game, Arguments a) {
    const War* war = war_of(game, a);
    return truth(war != nullptr && std::count(war->attackers.begin(), war->attackers.end(), game.faction(a[0])) > 0);
}

double comrades(Game& game, Arguments a) {
    return listed(game, [&](List& out) {
        if (const War* war = war_of(game, a)) {
            for (const FactionId member : is_aggressor(game, a) > 0 ? war->attackers : war->defenders) {
                out.push_back(member.index);
            }
            std::erase(out, a[0]);
            std::sort(out.begin(), out.end());
        }
    });
}

double joiners(Game& game, Arguments a, List dip::WarPlan::*side) {
    List list = a[0] == a[1] ? List{} : dip::plan_war(game, a[0], a[1], rules::WarCause::declared).*side;
    std::sort(list.begin(), list.end());
    return copied(game, list);
}

double held_treaties(Game& game, Arguments a) {
    return listed(game, [&](List& out) {
        for (std::size_t type = 0; type < game.rules.treaties.size(); ++type) {
            if (dip::holds(game, a[0], a[1], type)) {
                out.push_back(static_cast<double>(type));
            }
        }
    });
}

double bonuses_of(Game& game, Arguments a) {
    return listed(game, [&](List& out) {
        for (const rules::TreatyRule::Calculation& step : treaty_of(game, a[0]).calculations) {
            if (step.bonus) {
                out.push_back(static_cast<double>(*step.bonus));
            }
        }
    });
}

double permissions_of(Game& game, Arguments a) {
    return listed(game, [&](List& out) {
        for (const rules::TreatyRule::Grant& grant : treaty_of(game, a[0]).grants) {
            out.push_back(static_cast<double>(grant.permission));
        }
    });
}

double ends_at(Game& game, Arguments a) {
    const state::Ending* ending = dip::ending_of(game, a[0], a[1], index_of(a[2]));
    return ending != nullptr ? static_cast<double>(ending->at) : none;
}

double active_factions(Game& game, Arguments /*none*/) {
    return listed(game, [&](List& out) {
        game.list_all(Kind::faction, out);
        std::erase_if(out, [&](double faction) { return game.read(game.columns.dormant, faction) > 0; });
    });
}

} // namespace

const std::map<std::string_view, Builtin>& builtins() {
    using A = Arguments;
    static const std::map<std::string_view, Builtin> table{
        {"factions", active_factions},
        {"contacts", [](Game& g, A a) { return with_set(g, g.columns.has_met, a[0]); }},
        {"place_of", [](Game&, A a) { return a[0]; }},

        {"regions", [](Game& g, A) { return everything(g, Kind::region); }},
        {"neighbours", [](Game& g, A a) { return copied(g, g.state.links[index_of(a[0])]); }},
        {"jumps", jumps},
        {"all_holdings", [](Game& g, A) { return everything(g, Kind::holding); }},
        {"holdings", [](Game& g, A a) { return having(g, g.columns.holding.owner, a[0]); }},
        {"holdings_in", [](Game& g, A a) { return having(g, g.columns.holding.region, a[0]); }},
        {"all_units", [](Game& g, A) { return everything(g, Kind::unit); }},
        {"units", [](Game& g, A a) { return having(g, g.columns.unit.owner, a[0]); }},
        {"units_in", [](Game& g, A a) { return having(g, g.columns.unit.region, a[0]); }},

        {"all_knowledge", [](Game& g, A) { return everything(g, Kind::knowledge); }},
        {"known", [](Game& g, A a) { return with_set(g, g.columns.knows, a[0]); }},
        {"stock", [](Game& g, A a) { return g.read(g.rules.goods[index_of(a[1])].stock, a[0]); }},
        {"available", [](Game& g, A a) { return dip::available(g, a[0], index_of(a[1])); }},
        {"debt", [](Game& g, A a) { return g.read(g.rules.goods[index_of(a[2])].debt, a[0], a[1]); }},
        {"creditors", creditors},
        {"payees", payees},
        {"promised", promised},
        {"has_orders", has_orders},
        {"has_prompts", has_prompts},

        {"memories", [](Game& g, A a) { return dip::memories(g, a[0], a[1], index_of(a[2])); }},
        {"memory", [](Game& g, A a) { return dip::memory(g, a[0], a[1], index_of(a[2])); }},
        {"relation", [](Game& g, A a) { return static_cast<double>(dip::relation(g, a[0], a[1])); }},
        {"shared_relation", [](Game& g, A a) { return static_cast<double>(dip::shared_relation(g, a[0], a[1])); }},

        {"duration", [](Game& g, A a) { return static_cast<double>(treaty_of(g, a[0]).type.duration); }},
        {"base_value", [](Game& g, A a) { return treaty_of(g, a[0]).base_value; }},
        {"matching", [](Game& g, A a) { return static_cast<double>(treaty_of(g, a[0]).matching); }},
        {"sets_relation", [](Game& g, A a) { return treaty_of(g, a[0]).sets_relation; }},
        {"ends_war", [](Game& g, A a) { return truth(dip::ends_war(g.rules, index_of(a[0]))); }},
        {"starts_war", [](Game& g, A a) { return truth(dip::starts_war(g.rules, index_of(a[0]))); }},
        {"unilateral", [](Game& g, A a) { return truth(treaty_of(g, a[0]).unilateral); }},
        {"bonuses", bonuses_of},
        {"permissions", permissions_of},
        {"worth", [](Game& g, A a) { return g.rules.bonuses[index_of(a[0])].worth; }},
        {"holds", [](Game& g, A a) { return truth(dip::holds(g, a[0], a[1], index_of(a[2]))); }},
        {"treaties", held_treaties},
        {"partners", [](Game& g, A a) { return listed(g, [&](List& out) { dip::list_partners(g, a[0], out); }); }},
        {"signed_at", [](Game& g, A a) { return g.read(treaty_of(g, a[2]).column, a[0], a[1]); }},
        {"ends_at", ends_at},
        {"grants", [](Game& g, A a) { return truth(dip::grants(g, a[0], a[1], index_of(a[2]))); }},
        {"bonus", [](Game& g, A a) { return dip::total_bonus(g, a[0], index_of(a[1])); }},
        {"treaty_gain", [](Game& g, A a) { return dip::treaty_gain(g, a[0], a[1], index_of(a[2]), index_of(a[3])); }},

        {"enemies", [](Game& g, A a) { return with_set(g, g.columns.war_since, a[0]); }},
        {"is_aggressor", is_aggressor},
        {"comrades", comrades},
        {"war_gate",
         [](Game& g, A a) {
             return gate(g, dip::war_bar(g, a[0], a[1], static_cast<rules::WarCause>(index_of(a[2]))));
         }},
        {"would_back", [](Game& g, A a) { return joiners(g, a, &dip::WarPlan::backers); }},
        {"would_oppose", [](Game& g, A a) { return joiners(g, a, &dip::WarPlan::opponents); }},

        {"deal_gate", [](Game& g, A a) { return gate(g, dip::deal_bar(g, dip::terms_at(g, a[0]))); }},
        {"what_would_work",
         [](Game& g, A a) { return dip::store_terms(g, dip::what_would_work(g, a[0], a[1], dip::terms_at(g, a[2]))); }},
        {"may_approach", [](Game& g, A a) { return truth(g.may_approach(a[0], a[1])); }},
    };
    return table;
}

} // namespace entente::engine
