#include "opponents/strategist.hpp"

#include <algorithm>

namespace entente::lab {
namespace {

constexpr Tick turns_between_pleas = 3;
/// It calls on each faction once in so many turns.
constexpr Tick turns_between_visits = 10;
/// What it reckons knowledge to be worth, in gold for a point of its cost.
constexpr double worth_of_knowledge = 1.5;

bool has_name(const std::vector<std::string>& names, const std::string& name) {
    return std::count(names.begin(), names.end(), name) > 0;
}

} // namespace

Strategist::Strategist(const Ruleset& ruleset, const Temper& temper, bool uses_tricks)
    : roles_(ruleset), temper_(temper) {
    if (uses_tricks) {
        tricks_.emplace(roles_);
    }
}

// ---- Judgement

bool Strategist::is_threat(const Envoy& envoy, int them) const {
    return envoy.borders(envoy.us, them) && envoy.ratio(them) < temper_.fear;
}

bool Strategist::is_losing(const Envoy& envoy, int them) const {
    double against_us = 0;
    for (const int each : envoy.contacts) {
        if (each == them || (envoy.at_war(envoy.us, each) && envoy.borders(envoy.us, each))) {
            against_us += envoy.strength(each);
        }
    }
    const auto front = fronts_.find(them);
    return envoy.borders(envoy.us, them) && (envoy.strength(envoy.us) < temper_.retreat * against_us ||
                                             (front != fronts_.end() && front->second.lead < 0));
}

bool Strategist::wants_peace(const Envoy& envoy, int them) const {
    const auto front = fronts_.find(them);
    return !envoy.borders(envoy.us, them) || is_losing(envoy, them) ||
           (front != fronts_.end() &&
            static_cast<double>(envoy.game.turn() - front->second.last_gain) > temper_.patience);
}

bool Strategist::wants_treaty(const Envoy& envoy, int them, const std::string& treaty) const {
    if (has_name(roles_.safety, treaty)) {
        return is_threat(envoy, them);
    }
    if (has_name(roles_.defence, treaty)) {
        return std::any_of(envoy.contacts.begin(), envoy.contacts.end(), [&](int each) {
            return each != them && is_threat(envoy, each) && envoy.borders(them, each);
        });
    }
    return has_name(roles_.trade, treaty);
}

/// It parts with gold and knowledge alone.
bool Strategist::likes(const Envoy& envoy, int them, const Deal& deal, bool is_demand) const {
    const double bribe = temper_.bribes * envoy.purse(envoy.us);
    double worth = is_demand && is_threat(envoy, them) ? bribe : 0;
    double outlay = 0;
    for (const Item& item : deal) {
        const bool is_ours = item.from == envoy.id(envoy.us);
        if (item.kind == "payment" || item.kind == "instalments") {
            outlay += (is_ours ? 1 : -1) * item.args["amount"].number() * std::max(item.args["times"].number(), 1.0);
        } else if (item.kind == "teaching") {
            const Result<Value> read = envoy.world().get(item.args["knowledge"].thing(), "cost");
            const double cost = read ? read->number() : 0;
            worth += is_ours ? -temper_.teaching * cost
                             : std::max(temper_.teaching * cost,
                                        std::min(worth_of_knowledge * cost, temper_.learning * envoy.purse(envoy.us)));
        } else if (item.kind == "armistice") {
            const auto is_land = [&](const Item& each) {
                return each.kind == "cession" && each.from != envoy.id(envoy.us);
            };
            if (!wants_peace(envoy, them) &&
                std::count_if(deal.begin(), deal.end(), is_land) * 3 < envoy.assets[them].holdings) {
                return false;
            }
            worth += is_losing(envoy, them) ? bribe : 0;
        } else if (item.kind == "pact") {
            const std::string& treaty = item.args["treaty"].name();
            if (!wants_treaty(envoy, them, treaty) && (is_ours || !has_name(roles_.submission, treaty))) {
                return false;
            }
            worth += bribe / 2;
        } else if (is_ours) {
            return false;
        }
    }
    return worth >= outlay;
}

bool Strategist::agrees_to(const Envoy& envoy, const Prompt& prompt) const {
    const int them = sandbox::index_of(envoy.game.state(), prompt.from);
    if (const Deal& deal = prompt.args["deal"].deal(); !deal.empty() && them != sandbox::none) {
        return likes(envoy, them, deal, prompt.key == "ULTIMATUM");
    }
    if (const int foe = sandbox::index_of(envoy.game.state(), prompt.args["foe"].faction()); foe != sandbox::none) {
        return !envoy.borders(envoy.us, foe) || envoy.ratio(foe) >= temper_.loyalty;
    }
    const int leader = sandbox::index_of(envoy.game.state(), prompt.args["leader"].faction());
    return leader != sandbox::none && is_threat(envoy, leader);
}

double Strategist::odds_against(const Envoy& envoy, int them) const {
    double defence = envoy.strength(them);
    for (const int each : envoy.contacts) {
        const Result<bool> defends = envoy.world().permits(envoy.id(each), envoy.id(them), "defence");
        if (each != them && defends && *defends && envoy.borders(envoy.us, each)) {
            defence += temper_.caution * envoy.strength(each);
        }
    }
    return envoy.strength(envoy.us) / defence;
}

// ---- Deeds

void Strategist::take_turn(const Envoy& envoy) {
    wage_wars(envoy);
    choose_prey(envoy);
    for (const int them : envoy.contacts) {
        if ((envoy.game.turn() + them + envoy.us) % turns_between_visits == 0 && !envoy.at_war(envoy.us, them)) {
            court(envoy, them);
            if (tricks_) {
                tricks_->on_a_visit(envoy, them, is_threat(envoy, them));
            }
        }
    }
}

void Strategist::wage_wars(const Envoy& envoy) {
    const Tick now = envoy.game.turn();
    const int holdings = envoy.assets[envoy.us].holdings;
    std::erase_if(fronts_, [&](const auto& each) { return !envoy.at_war(envoy.us, each.first); });
    for (const int them : envoy.contacts) {
        if (!envoy.at_war(envoy.us, them)) {
            continue;
        }
        Front& front = fronts_.try_emplace(them, Front{holdings, now}).first->second;
        front.last_gain = holdings > front.holdings ? now : front.last_gain;
        front.lead += holdings - std::exchange(front.holdings, holdings);
        // Asking on every turn gets in before the winner can name its terms.
        if (wants_peace(envoy, them) && (tricks_ || now % turns_between_pleas == 0)) {
            const double most = is_losing(envoy, them) ? temper_.bribes * envoy.purse(envoy.us) : 0;
            envoy.offer(them, {items::armistice(envoy.id(envoy.us), envoy.id(them))}, most);
        }
    }
}

/// One war at a time.
void Strategist::choose_prey(const Envoy& envoy) {
    if (static_cast<double>(envoy.game.turn()) < temper_.first_war) {
        return;
    }
    int prey = sandbox::none;
    double best = temper_.attack;
    std::vector<std::string> pacts;
    for (const int them : envoy.contacts) {
        if (!envoy.borders(envoy.us, them)) {
            continue;
        }
        if (envoy.at_war(envoy.us, them)) {
            return;
        }
        const double odds = envoy.ratio(them) > best ? odds_against(envoy, them) : 0;
        if (odds <= best) {
            continue;
        }
        std::vector<std::string> held = envoy.treaties_with(them);
        std::erase_if(held, [&](const std::string& each) { return !roles_.bars_attack(each); });
        if (held.empty() ? static_cast<bool>(envoy.world().preview_war(envoy.id(envoy.us), envoy.id(them)))
                         : odds >= temper_.treachery) {
            prey = them;
            best = odds;
            pacts = std::move(held);
        }
    }
    for (const std::string& pact : pacts) {
        envoy.cancel(prey, pact);
    }
    if (prey == sandbox::none || !pacts.empty()) {
        return;
    }
    if (tricks_) {
        Tricks::before_attacking(envoy, prey);
    }
    if (envoy.declare_war(prey) && tricks_) {
        Tricks::after_declaring(envoy, prey);
    }
}

void Strategist::court(const Envoy& envoy, int them) const {
    const FactionId we = envoy.id(envoy.us);
    const FactionId they = envoy.id(them);
    const std::vector<std::string> held = envoy.treaties_with(them);
    for (const std::vector<std::string>* kind : {&roles_.trade, &roles_.safety, &roles_.defence}) {
        // The least binding of the pacts will do.
        for (std::size_t at = 0; at < (kind == &roles_.trade ? kind->size() : std::min<std::size_t>(kind->size(), 1));
             ++at) {
            if (const std::string& treaty = (*kind)[at]; !has_name(held, treaty) && wants_treaty(envoy, them, treaty)) {
                envoy.offer(them, {items::pact(we, they, treaty)}, temper_.bribes * envoy.purse(envoy.us));
            }
        }
    }
    if (const auto wanted = envoy.lessons(them, envoy.us); !wanted.empty()) {
        const double cost = wanted.front()->cost;
        envoy.offer(them, {items::teaching(they, we, wanted.front()->id)},
                    std::min(worth_of_knowledge * cost, temper_.learning * envoy.purse(envoy.us)), cost / 2);
    }
    if (const auto spare = envoy.lessons(envoy.us, them); !spare.empty()) {
        const double least = std::max(temper_.teaching * spare.front()->cost, 1.0);
        envoy.offer(them, {items::teaching(we, they, spare.front()->id)}, -least, -least);
    }
}

} // namespace entente::lab
