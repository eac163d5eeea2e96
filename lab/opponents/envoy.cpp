#include "opponents/envoy.hpp"

#include "haggling.hpp"

#include <algorithm>
#include <cmath>

namespace entente::lab {

TreatyRoles::TreatyRoles(const Ruleset& ruleset) {
    for (const TreatyType& type : ruleset.treaty_types()) {
        const auto grants = [&](const char* what) {
            return std::count(type.grants.begin(), type.grants.end(), what) > 0;
        };
        if (type.matching != type.name) {
            if (std::count(type.bonuses.begin(), type.bonuses.end(), "TributeToOthers") > 0) {
                submission.push_back(type.name);
            }
        } else if (grants("defence")) {
            defence.push_back(type.name);
        } else if (grants("non_aggression")) {
            safety.push_back(type.name);
        } else if (!type.bonuses.empty()) {
            trade.push_back(type.name);
        }
    }
}

bool TreatyRoles::bars_attack(const std::string& treaty) const {
    return std::count(safety.begin(), safety.end(), treaty) + std::count(defence.begin(), defence.end(), treaty) > 0;
}

Envoy::Envoy(sandbox::Game& played, FactionId seat)
    : game(played), us(sandbox::index_of(played.state(), seat)), assets(sandbox::count_assets(played.state())) {
    for (const int them : sandbox::turn_order(game.state())) {
        if (them != us && game.state().factions[us].ties[them].met) {
            contacts.push_back(them);
        }
    }
}

bool Envoy::is_ai(int faction) const {
    const Result<FactionDef> def = world().faction(id(faction));
    return def && def->controller == Controller::engine;
}

std::vector<std::string> Envoy::treaties_with(int them) const {
    std::vector<std::string> names;
    if (const Result<Verdict> held = world().evaluate("treaties", {id(us), id(them)})) {
        for (const Value& treaty : held->value.list()) {
            names.push_back(treaty.name());
        }
    }
    return names;
}

std::vector<const sandbox::Knowledge*> Envoy::lessons(int teacher, int pupil) const {
    const sandbox::State& state = game.state();
    std::vector<const sandbox::Knowledge*> pieces;
    for (std::size_t at = 0; at < state.knowledge.size(); ++at) {
        if (state.factions[teacher].knows[at] && !state.factions[pupil].knows[at]) {
            pieces.push_back(&state.knowledge[at]);
        }
    }
    return pieces;
}

std::vector<HoldingId> Envoy::marches(int owner, int neighbour) const {
    const std::vector<sandbox::Region>& regions = game.state().regions;
    std::vector<HoldingId> holdings;
    for (const sandbox::Region& region : regions) {
        if (region.owner == owner && std::any_of(region.links.begin(), region.links.end(),
                                                 [&](int link) { return regions[link].owner == neighbour; })) {
            holdings.push_back(region.holding);
        }
    }
    return holdings;
}

Deal Envoy::priced(int them, Deal deal, double gold) const {
    if (gold != 0) {
        deal.push_back(gold > 0 ? items::payment(id(us), id(them), "gold", gold)
                                : items::payment(id(them), id(us), "gold", -gold));
    }
    return deal;
}

std::optional<double> Envoy::price_of(int them, const Deal& deal, double most) const {
    const auto is_taken = [&](double gold) {
        const Result<Appraisal> appraisal = world().would_accept(id(them), id(us), priced(them, deal, gold));
        return appraisal && appraisal->accepted;
    };
    if (!is_ai(them) || (most < 0 && !is_taken(std::floor(most)))) {
        return std::nullopt;
    }
    const std::optional<double> price =
        best_price(is_taken, std::floor(std::clamp(most, 0.0, purse(us))), std::floor(purse(them)));
    return price && *price <= most ? price : std::nullopt;
}

std::optional<double> Envoy::strike(int them, const Deal& deal, double most) const {
    const std::optional<double> price = price_of(them, deal, most);
    if (price) {
        propose(them, priced(them, deal, *price));
    }
    return price;
}

void Envoy::offer(int them, const Deal& deal, double most, double guess) const {
    if (is_ai(them)) {
        strike(them, deal, most);
    } else if (guess <= most) {
        propose(them, priced(them, deal, std::floor(guess)));
    }
}

// The world refuses what is not legal, and the attempt is then wasted.

void Envoy::propose(int them, const Deal& deal) const {
    std::ignore = world().propose(id(us), id(them), deal);
    game.settle();
}

bool Envoy::declare_war(int them) const {
    const bool is_declared = static_cast<bool>(world().declare_war(id(us), id(them)));
    game.settle();
    return is_declared;
}

void Envoy::cancel(int them, const std::string& treaty) const {
    std::ignore = world().cancel_treaty(id(us), id(them), treaty);
}

} // namespace entente::lab
