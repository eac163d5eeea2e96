#include "diplomacy.hpp"

#include <array>
#include <utility>

namespace realms {
namespace {

constexpr const char* fitting = R"(
setting smallest_amount = 100       # pennies
setting step_length = 160           # kilometres across a realm

report succession(us)

# Quarrels are with a ruler, and are buried with them.
bury_quarrels: on succession(us)
  for other in contacts(us)
    forget(other, us, attacked_us)
    forget(other, us, betrayed_us)
    forget(other, us, broke_word_to_us)
  end
end
)";

constexpr std::array personalities{"conqueror", "merchant", "zealot",      "hermit",
                                   "diplomat",  "guardian", "opportunist", "explorer"};

constexpr double envoy_range = 600; // Kilometres.

} // namespace

entente::Result<entente::Ruleset> load_rules(int days_per_tick, const std::vector<std::string>& mods) {
    const std::string clock = "setting pace = " + std::to_string(days_in_a_month / days_per_tick);
    const char* wording =
        days_per_tick == 1 ? R"({"TICK": "day", "TICKS": "days"})" : R"({"TICK": "month", "TICKS": "months"})";
    std::vector<entente::Source> layers{
        "standard", {"realms", {{"realms.rules", fitting}, {"clock.rules", clock}, {"text/en.json", wording}}}};
    layers.insert(layers.end(), mods.begin(), mods.end());
    return entente::load_ruleset(layers);
}

Diplomacy::Diplomacy(entente::World& world, Game& game, int days_per_tick)
    : world_(world), game_(game), days_per_tick_(days_per_tick) {
    for (const Province& province : game_.provinces) {
        holdings_.push_back(*world_.add_holding(
            {.name = province.name, .x = province.x, .y = province.y, .key = holdings_.size() + 1}));
        set(holdings_.back(), "worth", province.tax * days_per_tick_); // Rates are for one tick.
    }
}

void Diplomacy::play_tick(int day) {
    add_new_realms();
    tell_of_news();
    for (const int realm : living()) {
        set(factions_[realm], "gold", game_.realms[realm].treasury);
        set(factions_[realm], "military", game_.realms[realm].men);
    }
    if (std::exchange(has_land_moved_, false)) {
        tell_of_land();
    }
    world_.step(day / days_per_tick_).check();
    carry_out_orders();
    read_wars();
    if (day % days_in_a_month == 0) {
        for (const int realm : living()) {
            read_budget(realm);
        }
    }
}

std::vector<int> Diplomacy::living() const {
    std::vector<int> alive;
    for (const entente::Thing faction : world_.things(entente::Kind::faction)) {
        alive.push_back(index_of(faction));
    }
    return alive;
}

// ---- Saying what is true

void Diplomacy::set(const entente::Subject& subject, std::string_view fact, const entente::Value& value) {
    world_.set(subject, fact, value).check();
}

void Diplomacy::add_new_realms() {
    while (factions_.size() < game_.realms.size()) {
        const Realm& realm = game_.realms[factions_.size()];
        factions_.push_back(*world_.add_faction(
            {.name = realm.name, .personality = personalities[realm.character], .key = factions_.size() + 1}));
        has_land_moved_ = true;
    }
}

void Diplomacy::tell_of_news() {
    const News news = std::exchange(game_.news, {});
    for (const Battle& battle : news.battles) {
        const entente::FactionId attacker = factions_[battle.attacker];
        const entente::FactionId defender = factions_[battle.defender];
        world_.report("battle", {attacker, defender, battle.attacker_losses, battle.defender_losses}).check();
        if (battle.province_taken != nobody) {
            world_.report("conquest", {attacker, defender, holdings_[battle.province_taken]}).check();
            has_land_moved_ = true;
        }
    }
    for (const Succession& succession : news.successions) {
        const entente::FactionId elder = factions_[succession.realm];
        world_.set_personality(elder, personalities[game_.realms[succession.realm].character]).check();
        world_.report("succession", {elder}).check();
        if (succession.cadet != nobody) {
            set({elder, factions_[succession.cadet]}, "affinity", 0.4);
            set({factions_[succession.cadet], elder}, "affinity", 0.4);
        }
    }
    for (const int realm : living()) {
        if (game_.realms[realm].provinces.empty()) {
            world_.remove(factions_[realm]).check();
        }
    }
}

void Diplomacy::tell_of_land() {
    for (const int realm : living()) {
        const Realm& us = game_.realms[realm];
        set(factions_[realm], "income", game_.taxes(us) * days_per_tick_);
        for (const int province : us.provinces) {
            set(holdings_[province], "owner", factions_[realm]);
            set(holdings_[province], "is_centre", province == us.capital);
        }
    }
    for (const int realm : living()) {
        tell_of_neighbours(realm);
    }
}

void Diplomacy::tell_of_neighbours(int realm) {
    std::map<int, int> borders = game_.borders(realm);
    const entente::FactionId us = factions_[realm];
    for (const int other : living()) {
        const entente::FactionId them = factions_[other];
        const double distance = game_.distance(game_.realms[realm], game_.realms[other]);
        if (them == us || (distance > envoy_range && !world_.has_met(us, them))) {
            continue;
        }
        set({us, them}, "border", borders[other]);
        set({us, them}, "distance", distance);
        if (!world_.has_met(us, them)) {
            world_.report("contact", {us, them}).check();
        }
    }
}

// ---- Doing what was decided

void Diplomacy::carry_out_orders() {
    for (auto orders = world_.orders(); !orders.empty(); orders = world_.orders()) {
        const entente::Order& order = orders.front();
        if (order.args["deal"].is_none() || !world_.confirm(order.id)) {
            world_.reject(order.id).check();
            continue;
        }
        for (const entente::Item& item : order.args["deal"].deal()) {
            Realm& giver = game_.realms[index_of(item.from)];
            if (item.kind == "payment") {
                giver.treasury -= item.args["amount"].number();
                game_.realms[index_of(item.to)].treasury += item.args["amount"].number();
            } else if (item.kind == "cession") {
                const int province = index_of(item.args["holding"].thing());
                capitals_ceded_ += province == giver.capital ? 1 : 0;
                game_.give_province(province, index_of(item.to));
                has_land_moved_ = true;
            }
        }
    }
}

void Diplomacy::read_wars() {
    for (Realm& realm : game_.realms) {
        realm.may_attack.clear();
    }
    for (const entente::War& war : world_.wars()) {
        for (const auto& [one, other] : war.fronts) {
            for (const auto& [us, them] : {std::pair(one, other), std::pair(other, one)}) {
                if (world_.may_attack(us, them)) {
                    game_.realms[index_of(us)].may_attack.push_back(index_of(them));
                }
            }
        }
    }
}

void Diplomacy::read_budget(int realm) {
    const entente::FactionId id = factions_[realm];
    Realm& us = game_.realms[realm];
    us.army_share = world_.evaluate("production_priority", {id, "troops"})->value.number();
    us.treaty_income = 0;
    for (const char* bonus : {"IncomeBonus", "TributeFromOthers", "TributeToOthers"}) {
        us.treaty_income += *world_.bonus(id, bonus) / days_per_tick_;
    }
}

} // namespace realms
