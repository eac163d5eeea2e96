#include "sweep/record.hpp"

#include <algorithm>

namespace entente::lab {

void GameRecord::add(const std::string& name, double value, double count) {
    Sample& sample = samples[name];
    sample.sum += value;
    sample.count += count;
}

void GameRecord::add_share(const std::string& name, bool holds) {
    add(name, holds ? 1 : 0);
    samples[name].measure = Measure::share;
}

void GameRecord::add_extreme(const std::string& name, Measure measure, double value) {
    Sample& sample = samples.try_emplace(name, Sample{measure, value, 1}).first->second;
    sample.sum = measure == Measure::least ? std::min(sample.sum, value) : std::max(sample.sum, value);
}

std::string Plan::difference_from(const Plan& other) const {
    const std::pair<bool, const char*> checks[] = {
        {version == other.version, "version of Entente"},
        {scenario == other.scenario, "scenario"},
        {seating == other.seating && is_tournament == other.is_tournament, "seating"},
        {first_seed == other.first_seed, "--seed"},
        {ticks == other.ticks, "--ticks"},
        {long_ticks == other.long_ticks && soon_ticks == other.soon_ticks, "--long or --soon"},
        {variants == other.variants, "set of rules, scenario file or comparison"},
    };
    for (const auto& [is_same, what] : checks) {
        if (!is_same) {
            return what;
        }
    }
    return "";
}

} // namespace entente::lab
