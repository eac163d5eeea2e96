// From the games' records to figures, with 95% confidence intervals.
#pragma once

#include "sweep/record.hpp"

namespace entente::lab {

struct Estimate {
    double value = 0;
    std::optional<std::pair<double, double>> interval{}; ///< None for an extreme, or from a single game.
};

struct Figure {
    Measure measure = Measure::mean;
    Estimate estimate{};
    std::optional<Estimate> change{}; ///< From the first variant, game by game on the same seeds.

    /// The interval of the change leaves out 0.
    bool has_changed() const;
};

struct VariantSummary {
    std::string name{};
    std::uint64_t games = 0;
    std::uint64_t violations = 0;
    std::vector<std::uint64_t> seeds_with_violations{};
    std::map<std::string, Figure> figures{};
    std::vector<std::string> idle_steps{};
};

std::vector<VariantSummary> summarise(const Results& results);

} // namespace entente::lab
