#include "diplomacy.hpp"

namespace ages {
namespace {

constexpr const char* fitting = R"(
with resources

good horses
good iron
good coal
good oil
good silk
good wine
good spices
good gems

setting step_length = 8             # tiles across a realm
setting resources_for_sale = false  # a deposit stays where it is, so it can only be leased
)";

constexpr std::array<const char*, civ_count> personalities{"conqueror", "merchant", "zealot",      "hermit",
                                                           "diplomat",  "guardian", "opportunist", "explorer"};

} // namespace

entente::Result<entente::Ruleset> load_rules(const std::vector<std::string>& mods) {
    std::vector<entente::Source> layers{"standard", {"ages", {{"ages.rules", fitting}}}};
    layers.insert(layers.end(), mods.begin(), mods.end());
    return entente::load_ruleset(layers);
}

Diplomacy::Diplomacy(entente::World& world, Game& game, unsigned seed)
    : world_(world), game_(game), holdings_(game.cities.size()) {
    for (const Civ& civ : game_.civs) {
        const std::size_t seat = factions_.size();
        factions_.push_back(*world_.add_faction(
            {.name = civ.name, .personality = personalities[(seat + seed) % civ_count], .key = seat + 1}));
    }
    for (const Advance& advance : game_.advances) {
        const entente::KnowledgeId id = *world_.add_knowledge(advance.name, knowledge_.size() + 1);
        knowledge_.push_back(id);
        set(id, "cost", advance.cost);
        if (!advance.prerequisites.empty()) {
            set(id, "prerequisite", knowledge_[advance.prerequisites.front()]);
            set(id, "second_prerequisite", knowledge_[advance.prerequisites.back()]);
        }
    }
    for (const Resource& resource : resources) {
        set({}, std::string("is_luxury.") + resource.name, resource.is_luxury);
    }
}

std::vector<Cession> Diplomacy::play_turn(int turn, const std::vector<Battle>& battles) {
    tell_of_cities();
    tell_of_battles(battles);
    for (const int civ : living()) {
        tell_of_civ(civ);
    }
    for (const int civ : living()) {
        tell_of_neighbours(civ);
    }
    world_.step(turn).check();
    std::vector<Cession> cessions = carry_out_orders();
    for (const int civ : living()) {
        read_policy(civ);
    }
    return cessions;
}

std::vector<int> Diplomacy::living() const {
    std::vector<int> civs;
    for (const entente::Thing faction : world_.things(entente::Kind::faction)) {
        civs.push_back(index_of(faction));
    }
    return civs;
}

// ---- Saying what is true

void Diplomacy::set(const entente::Subject& subject, std::string_view fact, const entente::Value& value) {
    world_.set(subject, fact, value).check();
}

void Diplomacy::tell_of_cities() {
    for (std::size_t site = 0; site < game_.cities.size(); ++site) {
        const City& city = game_.cities[site];
        if (city.owner == nobody) {
            continue;
        }
        if (!holdings_[site]) {
            holdings_[site] =
                *world_.add_holding({.name = city.name, .x = 1.0 * city.x, .y = 1.0 * city.y, .key = site + 1});
        }
        set(holdings_[site], "owner", factions_[city.owner]);
        set(holdings_[site], "worth", game_.yield(city));
        set(holdings_[site], "is_centre", city.is_capital);
    }
}

void Diplomacy::tell_of_battles(const std::vector<Battle>& battles) {
    for (const Battle& battle : battles) {
        const entente::FactionId attacker = factions_[battle.attacker];
        const entente::FactionId defender = factions_[battle.defender];
        world_.report("battle", {attacker, defender, battle.attacker_losses, battle.defender_losses}).check();
        if (battle.city_taken != nobody) {
            world_.report("conquest", {attacker, defender, holdings_[battle.city_taken]}).check();
        }
    }
    for (const int civ : living()) {
        if (!game_.is_alive(civ)) {
            world_.remove(factions_[civ]).check();
        }
    }
}

void Diplomacy::tell_of_civ(int civ) {
    const Civ& us = game_.civs[civ];
    const entente::FactionId id = factions_[civ];
    set(id, "military", us.army);
    set(id, "gold", us.gold);
    set(id, "income", game_.income(civ));
    set(id, "research", game_.research(civ));
    for (std::size_t resource = 0; resource < resources.size(); ++resource) {
        set(id, resources[resource].name, game_.deposits(civ, resource));
        set(id, std::string("need.") + resources[resource].name, game_.need(civ, resource));
    }
    for (std::size_t advance = 0; advance < knowledge_.size(); ++advance) {
        set({id, knowledge_[advance]}, "knows", static_cast<bool>(us.knows[advance]));
        set({id, knowledge_[advance]}, "usefulness", game_.can_use(civ, game_.advances[advance]) ? 1 : 0);
    }
}

void Diplomacy::tell_of_neighbours(int civ) {
    for (const int other : living()) {
        if (other == civ) {
            continue;
        }
        const int distance = game_.distance(civ, other);
        set({factions_[civ], factions_[other]}, "border", game_.border(civ, other));
        set({factions_[civ], factions_[other]}, "distance", distance);
        if (distance <= game_.sight(civ) && !world_.has_met(factions_[civ], factions_[other])) {
            world_.report("contact", {factions_[civ], factions_[other]}).check();
        }
    }
}

// ---- Doing what was decided

std::vector<Cession> Diplomacy::carry_out_orders() {
    std::vector<Cession> cessions;
    for (auto orders = world_.orders(); !orders.empty(); orders = world_.orders()) {
        const entente::Order& order = orders.front();
        const bool was_at_war = world_.at_war(order.from, order.to);
        if (order.args["deal"].is_none() || !world_.confirm(order.id)) {
            world_.reject(order.id).check();
            continue;
        }
        for (const entente::Item& item : order.args["deal"].deal()) {
            const int taker = index_of(item.to);
            if (item.kind == "payment") {
                game_.civs[index_of(item.from)].gold -= item.args["amount"].number();
                game_.civs[taker].gold += item.args["amount"].number();
            } else if (item.kind == "teaching") {
                game_.civs[taker].knows[index_of(item.args["knowledge"].thing())] = true;
            } else if (item.kind == "cession") {
                const int city = index_of(item.args["holding"].thing());
                cessions.push_back({game_.cities[city].is_capital, was_at_war});
                game_.give_city(city, taker);
            }
        }
    }
    return cessions;
}

void Diplomacy::read_policy(int civ) {
    const entente::FactionId id = factions_[civ];
    Policy policy{
        .army_share = world_.evaluate("production_priority", {id, "troops"})->value.number(),
        .treaty_gold = *world_.bonus(id, "IncomeBonus") + *world_.bonus(id, "TributeFromOthers") +
                       *world_.bonus(id, "TributeToOthers"),
        .treaty_science = *world_.bonus(id, "ResearchPointsBonus"),
    };
    for (std::size_t resource = 0; resource < resources.size(); ++resource) {
        policy.supply[resource] = world_.evaluate("supply", {id, resources[resource].name})->value.number();
    }
    for (const int other : living()) {
        policy.may_attack[other] = static_cast<bool>(world_.may_attack(id, factions_[other]));
    }
    game_.civs[civ].policy = policy;
}

} // namespace ages
