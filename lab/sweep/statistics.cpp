// A figure is a ratio of two sums over games. The wars of one game are not independent, so the game is the unit of
// every interval: each has an influence on the ratio, and the spread of the influences gives the standard error.
#include "sweep/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace entente::lab {
namespace {

constexpr double normal_975 = 1.959964;

/// Student's t at 97.5%: from a table, and then by Fisher's series.
double student_975(std::size_t freedom) {
    constexpr std::array<double, 4> table{12.7062, 4.3027, 3.1824, 2.7764};
    if (freedom <= table.size()) {
        return table[freedom - 1];
    }
    const auto n = static_cast<double>(freedom);
    return normal_975 + (2.37227 + (2.82250 + 2.55585 / n) / n) / n;
}

struct Pooled {
    Measure measure = Measure::mean;
    double value = 0;
    double count = 0;
    std::map<std::uint64_t, Sample> samples{}; ///< By game; only those in which there was something to measure.

    bool is_extreme() const { return measure == Measure::least || measure == Measure::most; }

    double influence(std::uint64_t game) const {
        const auto found = samples.find(game);
        return found == samples.end() ? 0 : (found->second.sum - value * found->second.count) / count;
    }
};

void work_out_value(Pooled& pooled) {
    double sum = 0;
    pooled.value = pooled.samples.begin()->second.sum;
    for (const auto& [game, sample] : pooled.samples) {
        sum += sample.sum;
        pooled.count += sample.count;
        pooled.value =
            pooled.measure == Measure::least ? std::min(pooled.value, sample.sum) : std::max(pooled.value, sample.sum);
    }
    pooled.value = pooled.is_extreme() ? pooled.value : sum / pooled.count;
}

double variance_from(const std::vector<double>& influences) {
    double squares = 0;
    for (const double influence : influences) {
        squares += influence * influence;
    }
    const auto games = static_cast<double>(influences.size());
    return squares * games / (games - 1);
}

Estimate with_interval(double value, const std::vector<double>& influences) {
    if (influences.size() < 2) {
        return {value};
    }
    const double margin = student_975(influences.size() - 1) * std::sqrt(variance_from(influences));
    return {value, std::pair(value - margin, value + margin)};
}

/// Wilson's interval, which stays within 0 and 1 and does not vanish at either.
std::pair<double, double> wilson_interval(double share, double trials) {
    const double pull = normal_975 * normal_975 / trials;
    const double centre = (share + pull / 2) / (1 + pull);
    const double margin = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
    return {std::clamp(centre - margin, 0.0, share), std::clamp(centre + margin, share, 1.0)};
}

Estimate estimate_of(const Pooled& pooled) {
    if (pooled.is_extreme() || pooled.samples.size() < 2) {
        return {pooled.value};
    }
    std::vector<double> influences;
    for (const auto& [game, sample] : pooled.samples) {
        influences.push_back(pooled.influence(game));
    }
    if (pooled.measure == Measure::share) {
        // As many independent trials as would give this variance, and never more than there were.
        const double spread = pooled.value * (1 - pooled.value);
        const auto games = static_cast<double>(influences.size());
        const double variance = variance_from(influences);
        const double trials = variance > 0 ? std::clamp(spread / variance, games, pooled.count) : games;
        return {pooled.value, wilson_interval(pooled.value, trials)};
    }
    Estimate estimate = with_interval(pooled.value, influences);
    if (estimate.interval) {
        estimate.interval->first = std::max(estimate.interval->first, 0.0); // Nothing that is measured is negative.
    }
    return estimate;
}

Estimate change_between(const Pooled& before, const Pooled& after) {
    // Were the change as likely to go either way, five games would still all agree more than one time in twenty.
    constexpr std::size_t fewest_games = 6;
    if (after.is_extreme() || before.samples.size() < fewest_games || after.samples.size() < fewest_games) {
        return {after.value - before.value};
    }
    std::map<std::uint64_t, Sample> games = before.samples;
    games.insert(after.samples.begin(), after.samples.end());
    std::vector<double> influences;
    influences.reserve(games.size());
    for (const auto& [game, sample] : games) {
        influences.push_back(after.influence(game) - before.influence(game));
    }
    Estimate change = with_interval(after.value - before.value, influences);
    if (after.measure == Measure::share) {
        change.interval = {std::max(change.interval->first, -1.0), std::min(change.interval->second, 1.0)};
    }
    return change;
}

} // namespace

bool Figure::has_changed() const {
    return change && change->interval && (change->interval->first > 0 || change->interval->second < 0);
}

std::vector<VariantSummary> summarise(const Results& results) {
    const std::vector<Plan::Variant>& variants = results.plan.variants;
    std::vector<VariantSummary> summaries(variants.size());
    std::vector<std::map<std::string, Pooled>> pools(variants.size());
    std::vector<std::map<std::size_t, std::uint64_t>> games_idle(variants.size());
    for (const auto& [key, record] : results.records) {
        VariantSummary& summary = summaries[record.variant];
        ++summary.games;
        summary.violations += record.violations;
        if (record.violations > 0) {
            summary.seeds_with_violations.push_back(results.plan.first_seed + record.game);
        }
        for (const auto& [name, sample] : record.samples) {
            if (sample.count > 0) {
                Pooled& pooled = pools[record.variant][name];
                pooled.measure = sample.measure;
                pooled.samples[record.game] = sample;
            }
        }
        for (const std::size_t step : record.idle_steps) {
            ++games_idle[record.variant][step];
        }
    }
    for (std::size_t at = 0; at < variants.size(); ++at) {
        summaries[at].name = variants[at].name;
        for (auto& [name, pooled] : pools[at]) {
            work_out_value(pooled);
            Figure& figure = summaries[at].figures[name] = {pooled.measure, estimate_of(pooled)};
            if (const auto first = pools[0].find(name); at > 0 && first != pools[0].end()) {
                figure.change = change_between(first->second, pooled);
            }
        }
        for (const auto& [step, games] : games_idle[at]) {
            if (games == summaries[at].games) {
                summaries[at].idle_steps.push_back(variants[at].steps[step]);
            }
        }
        // A mod's own steps come first. Only a shipped step names a folder.
        std::stable_partition(summaries[at].idle_steps.begin(), summaries[at].idle_steps.end(),
                              [](const std::string& step) { return step.find('/') == std::string::npos; });
    }
    return summaries;
}

} // namespace entente::lab
