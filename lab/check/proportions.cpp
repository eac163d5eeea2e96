#include "check/proportions.hpp"

#include "reasons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace entente::lab {
namespace {

constexpr double turns_between_samples = 5;

Value::List things_of(const World& world, FactionId faction, std::string_view builtin) {
    const Result<Verdict> found = world.evaluate(builtin, {faction});
    return found ? found->value.list() : Value::List{};
}

double total_of(const World& world, FactionId owner, std::string_view builtin, std::string_view field) {
    double total = 0;
    for (const Value& thing : things_of(world, owner, builtin)) {
        total += number_of(world, thing.thing(), field);
    }
    return total;
}

/// 0 if it has met nobody, or borders on someone.
double distance_to_nearest(const World& world, FactionId faction) {
    std::optional<double> nearest;
    for (const Value& other : things_of(world, faction, "contacts")) {
        const Subject pair{faction, other.thing()};
        const double distance = number_of(world, pair, "border") > 0 ? 0 : number_of(world, pair, "distance");
        nearest = std::min(nearest.value_or(distance), distance);
    }
    return nearest.value_or(0);
}

} // namespace

double number_of(const World& world, const Subject& subject, std::string_view field) {
    const Result<Value> value = world.get(subject, field);
    return value ? value->number() : 0;
}

void Proportions::observe(const World& world, const FieldNames& set) {
    const double pace = number_of(world, {}, "pace");
    const auto now = static_cast<double>(world.now());
    if (first_tick_ && world.now() > last_tick_) {
        sample(Ratio::turns_a_step, now - static_cast<double>(last_tick_), pace);
    }
    first_tick_ = first_tick_.value_or(world.now());
    last_tick_ = world.now();
    if (now >= next_sample_) {
        next_sample_ = now + turns_between_samples * pace;
        for (const Thing faction : world.things(Kind::faction)) {
            sample_faction(world, faction.as<Kind::faction>(), set);
        }
    }
}

void Proportions::sample(Ratio ratio, double above, double below) {
    if (below > 0) {
        samples_[ratio].push_back(above / below);
    }
}

void Proportions::sample_faction(const World& world, FactionId faction, const FieldNames& set) {
    const double pace = number_of(world, {}, "pace");
    const auto fact = [&](std::string_view name) { return set.contains(name) ? number_of(world, faction, name) : 0; };
    if (const double income = fact("income"); income > 0) {
        if (set.contains("gold")) {
            sample(Ratio::coins_a_turn, income * pace, number_of(world, {}, "smallest_amount"));
            sample(Ratio::turns_in_treasury, fact("gold"), income * pace);
        }
        if (set.contains("worth")) {
            sample(Ratio::land_to_income, total_of(world, faction, "holdings", "worth"), income);
        }
    }
    if (set.contains("strength")) {
        sample(Ratio::units_to_military, total_of(world, faction, "units", "strength"), fact("military"));
    }
    if (const Value::List known = things_of(world, faction, "known"); set.contains("cost") && !known.empty()) {
        sample(Ratio::turns_of_study, number_of(world, known.back().thing(), "cost"), fact("research") * pace);
    }
    if (set.contains("distance")) {
        sample(Ratio::steps_to_nearest, distance_to_nearest(world, faction), number_of(world, {}, "step_length"));
    }
}

double Proportions::median(Ratio ratio) const {
    const auto found = samples_.find(ratio);
    if (found == samples_.end()) {
        return std::nan("");
    }
    std::vector<double> all = found->second;
    const auto middle = all.begin() + std::ssize(all) / 2;
    std::nth_element(all.begin(), middle, all.end());
    return *middle;
}

std::vector<std::string> Proportions::warnings(const World& world) const {
    std::vector<std::string> found;
    const auto warn_outside = [&](double value, double least, double most, fmt::format_string<std::string> text) {
        if (value < least || value > most) {
            found.push_back(fmt::format(text, short_number(value)));
        }
    };
    const double pace = number_of(world, {}, "pace");
    const double turns = static_cast<double>(last_tick_ - first_tick_.value_or(0)) / pace;
    warn_outside(turns, 0, 3000,
                 "the game lasts {} turns, where the rules are made for about 300; "
                 "set `pace` to the ticks of a whole game over 300");
    warn_outside(median(Ratio::turns_a_step), 0, 3,
                 "the clock moves {} turns at each step, so offers and warnings run out between steps; "
                 "step more often, or raise `pace`");
    warn_outside(median(Ratio::coins_a_turn), 2, HUGE_VAL,
                 "a turn's income is {} times `smallest_amount`, which is too coarse for prices; lower that setting");
    warn_outside(median(Ratio::turns_in_treasury), 0.5, 300,
                 "a treasury holds {} turns of income; `income` should be the `gold` of one tick");
    warn_outside(median(Ratio::land_to_income), 0.1, 10,
                 "the `worth` of a faction's holdings is {} times its `income`; both should be gold a tick");
    warn_outside(median(Ratio::units_to_military), 0.1, 10,
                 "the `strength` of a faction's units is {} times its `military`; both should be in one unit");
    warn_outside(median(Ratio::turns_of_study), 0.1, 300,
                 "a piece of knowledge takes {} turns to research; `research` should be the `cost` paid in one tick");
    if (const double range = number_of(world, {}, "war_range"); range > 0) {
        warn_outside(median(Ratio::steps_to_nearest), 0, range,
                     "the nearest faction is {} steps away, beyond `war_range`, so AIs start no wars; "
                     "set `border`, or set `step_length` to the `distance` between neighbours");
    }
    return found;
}

} // namespace entente::lab
