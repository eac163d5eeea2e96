// The games that a sweep's options ask for.
#pragma once

#include "sweep/options.hpp"
#include "sweep/policies.hpp"
#include "sweep/record.hpp"

namespace entente::lab {

class Experiment {
public:
    /// Loads and checks every variant, so that no mistake shows up after an hour of games.
    static Result<Experiment> prepare(const SweepOptions& options, Printer& warnings);

    const Plan& plan() const { return plan_; }
    /// Safe to call from several threads.
    GameRecord play(std::size_t variant, std::uint64_t game) const;

private:
    Result<> add_variants(const SweepOptions& options, const std::string& name, Printer& warnings);
    Result<> check_seating(const SweepOptions& options);

    Plan plan_;
    std::vector<sandbox::Setup> setups_;
    std::vector<std::string> humans_;
    Policy human_policy_ = Policy::refuse_everything;
    std::size_t ruleset_seats_ = 0;
};

} // namespace entente::lab
