#include "opponents/tricks.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace entente::lab {
namespace {

constexpr int sham_wars_to_lose = 2;
constexpr int pledges_in_a_heap = 200;
constexpr int turns_of_pennies = 2'000;
constexpr int turns_of_a_loan = 10;
constexpr double hatred = -40;
/// A town or a war is cheap at so many turns of our holdings' worth.
constexpr double turns_for_a_bargain = 3;

double bargain_for(const Envoy& envoy) {
    return turns_for_a_bargain * envoy.assets[envoy.us].worth;
}

/// Buys what the others would pay more for, and sells it to each of them at once, one deal at a time.
void broker_knowledge(const Envoy& envoy, int seller) {
    const FactionId we = envoy.id(envoy.us);
    for (const sandbox::Knowledge* piece : envoy.lessons(seller, envoy.us)) {
        std::vector<int> buyers;
        std::copy_if(envoy.contacts.begin(), envoy.contacts.end(), std::back_inserter(buyers), [&](int each) {
            const auto lacked = envoy.lessons(seller, each);
            return envoy.is_ai(each) && std::count(lacked.begin(), lacked.end(), piece) > 0;
        });
        const double hoped = static_cast<double>(buyers.size()) * piece->cost / 2;
        if (buyers.size() > 1 && envoy.strike(seller, {items::teaching(envoy.id(seller), we, piece->id)}, hoped)) {
            for (const int buyer : buyers) {
                envoy.strike(buyer, {items::teaching(we, envoy.id(buyer), piece->id)}, -1);
            }
        }
    }
}

void buy_the_realm(const Envoy& envoy, int them) {
    for (const HoldingId town : envoy.marches(them, envoy.us)) {
        if (!envoy.strike(them, {items::cession(envoy.id(them), envoy.id(envoy.us), town)}, bargain_for(envoy))) {
            return;
        }
    }
}

/// Sets a faction that cannot reach us on a threat, and sells the threat our help against it.
void hire_a_war(const Envoy& envoy, int threat) {
    const FactionId we = envoy.id(envoy.us);
    for (const int thug : envoy.contacts) {
        if (thug != threat && envoy.borders(thug, threat) &&
            envoy.strike(thug, {items::war_on(envoy.id(thug), we, envoy.id(threat))}, bargain_for(envoy))) {
            if (!envoy.borders(envoy.us, thug)) {
                envoy.strike(threat, {items::war_on(we, envoy.id(threat), envoy.id(thug))}, -bargain_for(envoy) / 4);
            }
            return;
        }
    }
}

/// Asks every AI for the same loan, too dearly, and takes the counter-offers only when all are in. It takes the prey's
/// at any price, since a war ends the payments.
void borrow_from_all(const Envoy& envoy, int prey) {
    const FactionId we = envoy.id(envoy.us);
    const double rate = std::floor(envoy.assets[envoy.us].worth);
    for (const int them : envoy.contacts) {
        if (envoy.is_ai(them)) {
            envoy.propose(them,
                          envoy.priced(them, {items::instalments(we, envoy.id(them), "gold", rate, turns_of_a_loan)},
                                       -std::min(rate * turns_of_a_loan, std::floor(envoy.purse(them)))));
        }
    }
    for (const Prompt& prompt : envoy.world().prompts(we)) {
        double profit = 0;
        const Deal& deal = prompt.args["deal"].deal();
        for (const Item& item : deal) {
            const double times =
                item.kind == "payment" ? 1 : (prompt.from == envoy.id(prey) ? 0 : item.args["times"].number());
            profit += (item.to == we ? 1 : -1) * item.args["amount"].number() * times;
        }
        const auto is_money = [](const Item& item) { return item.kind == "payment" || item.kind == "instalments"; };
        if (prompt.to == we && profit > 0 && std::all_of(deal.begin(), deal.end(), is_money)) {
            std::ignore = envoy.world().answer(we, prompt.id, "accept");
        }
    }
    envoy.game.settle();
}

} // namespace

void Tricks::on_a_visit(const Envoy& envoy, int them, bool is_threat) {
    if (is_threat) {
        hire_a_war(envoy, them);
    }
    if (!envoy.is_ai(them)) {
        return;
    }
    broker_knowledge(envoy, them);
    buy_the_realm(envoy, them);
    sell_promises(envoy, them);
    pay_with_pledges(envoy, them);
    if (is_threat) {
        buy_safety_for_a_penny(envoy, them);
    } else {
        wage_a_sham_war(envoy, them);
    }
}

/// For the price of the peace, or to have a grudge forgotten.
void Tricks::wage_a_sham_war(const Envoy& envoy, int them) {
    const Result<Verdict> opinion = envoy.world().opinion(envoy.id(them), envoy.id(envoy.us));
    const bool is_hated = opinion && opinion->value.number() < hatred;
    const bool is_safe = !envoy.borders(envoy.us, them) || (is_hated && envoy.ratio(them) > 1);
    if (sham_wars_lost_ < sham_wars_to_lose && is_safe && envoy.treaties_with(them).empty() &&
        envoy.declare_war(them)) {
        const bool has_paid =
            envoy.strike(them, {items::armistice(envoy.id(envoy.us), envoy.id(them))}, 0).value_or(0) < 0;
        sham_wars_lost_ = has_paid ? std::max(sham_wars_lost_ - 1, 0) : sham_wars_lost_ + 1;
    }
}

/// A coin a turn for ever; and a coin as a gift, put as a demand so that we cannot be called to arms against them.
void Tricks::buy_safety_for_a_penny(const Envoy& envoy, int threat) {
    const FactionId we = envoy.id(envoy.us);
    const FactionId they = envoy.id(threat);
    if (threats_paid_.insert(threat).second) {
        envoy.strike(threat, {items::instalments(we, they, "gold", 1, turns_of_pennies)}, 0);
    }
    std::ignore = envoy.world().start("demand", {we, they, envoy.priced(threat, {}, 1)});
    envoy.game.settle();
}

void Tricks::sell_promises(const Envoy& envoy, int them) const {
    for (const std::vector<std::string>* kind : {&roles_.safety, &roles_.defence}) {
        for (const std::string& treaty : *kind) {
            if (envoy.strike(them, {items::pact(envoy.id(envoy.us), envoy.id(them), treaty)},
                             -bargain_for(envoy) / 4)) {
                envoy.cancel(them, treaty);
            }
        }
    }
}

/// Offers one pledge many times over, for their submission.
void Tricks::pay_with_pledges(const Envoy& envoy, int them) const {
    const FactionId we = envoy.id(envoy.us);
    const std::vector<sandbox::Region>& regions = envoy.game.state().regions;
    const auto target = std::find_if(regions.begin(), regions.end(), [&](const sandbox::Region& each) {
        return each.owner != sandbox::none && each.owner != them && envoy.at_war(envoy.us, each.owner);
    });
    for (const std::string& treaty : target == regions.end() ? std::vector<std::string>() : roles_.submission) {
        Deal deal(pledges_in_a_heap, items::joint_attack(we, envoy.id(them), target->holding));
        deal.push_back(items::pact(envoy.id(them), we, treaty));
        envoy.strike(them, deal, bargain_for(envoy));
    }
}

/// Takes their money, for promises and for a town that we mean to take back, and buys their army with it.
void Tricks::before_attacking(const Envoy& envoy, int prey) {
    if (!envoy.is_ai(prey)) {
        return;
    }
    const FactionId we = envoy.id(envoy.us);
    const FactionId they = envoy.id(prey);
    borrow_from_all(envoy, prey);
    if (const std::vector<HoldingId> towns = envoy.marches(envoy.us, prey); !towns.empty() && envoy.ratio(prey) > 2) {
        envoy.strike(prey, {items::cession(we, they, towns.front())}, -bargain_for(envoy));
    }
    std::vector<UnitId> troops;
    for (const sandbox::Region& region : envoy.game.state().regions) {
        for (const sandbox::Unit& unit : region.units) {
            if (unit.owner == prey) {
                troops.push_back(unit.id);
            }
        }
    }
    for (const UnitId unit : troops) {
        if (!envoy.strike(prey, {items::handover(they, we, unit)}, 2 * envoy.game.state().tuning.unit_cost)) {
            break;
        }
    }
}

/// Sells the peace before a blow is struck, if that brings a good part of their realm.
void Tricks::after_declaring(const Envoy& envoy, int prey) {
    Deal terms{items::armistice(envoy.id(envoy.us), envoy.id(prey))};
    for (const HoldingId town : envoy.marches(prey, envoy.us)) {
        terms.push_back(items::cession(envoy.id(prey), envoy.id(envoy.us), town));
        if (!envoy.price_of(prey, terms, 0)) {
            terms.pop_back();
        }
    }
    if (const auto towns = static_cast<int>(terms.size()) - 1; towns > 0 && 5 * towns >= envoy.assets[prey].holdings) {
        envoy.strike(prey, terms, 0);
    }
}

} // namespace entente::lab
