// Whether a host's clock and units fit each other and the settings.
#pragma once

#include <entente/world.hpp>

#include <map>
#include <set>

namespace entente::lab {

/// The names of the fields that a host has set.
using FieldNames = std::set<std::string, std::less<>>;

/// 0 if the ruleset has no such field, or it holds no number.
double number_of(const World& world, const Subject& subject, std::string_view field);

/// Each verdict is by the median of many samples, so one odd faction or turn raises no warning.
class Proportions {
public:
    /// Call it after each step.
    void observe(const World& world, const FieldNames& set);
    std::vector<std::string> warnings(const World& world) const;

private:
    enum class Ratio {
        turns_a_step,
        coins_a_turn,
        turns_in_treasury,
        land_to_income,
        units_to_military,
        turns_of_study,
        steps_to_nearest,
    };

    void sample(Ratio ratio, double above, double below);
    void sample_faction(const World& world, FactionId faction, const FieldNames& set);
    /// NaN, which is neither too much nor too little, if there is no sample.
    double median(Ratio ratio) const;

    std::map<Ratio, std::vector<double>> samples_;
    std::optional<Tick> first_tick_;
    Tick last_tick_ = 0;
    double next_sample_ = 0;
};

} // namespace entente::lab
