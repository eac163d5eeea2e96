// The games that a sweep's options ask for.
#pragma once

#include "opponents/policies.hpp"
#include "sweep/host.hpp"
#include "sweep/options.hpp"
#include "sweep/record.hpp"

namespace entente::lab {

class Experiment {
public:
    /// Loads and checks every variant, so that no mistake shows up after an hour of games.
    static Result<Experiment> prepare(const SweepOptions& options, Printer& warnings);

    const Plan& plan() const { return plan_; }
    /// Safe to call from several threads.
    Result<GameRecord> play(std::size_t variant, std::uint64_t game) const;

private:
    Result<> add_variants(const SweepOptions& options, const std::string& name, Printer& warnings);
    Result<> add_host_variants(const SweepOptions& options, const std::string& name);
    Result<> check_seating(const SweepOptions& options);
    GameRecord play_in_sandbox(std::size_t variant, std::uint64_t game) const;

    Plan plan_;
    std::vector<sandbox::Setup> setups_;
    std::optional<std::string> host_;
    std::vector<std::vector<std::string>> host_mods_; ///< For each variant.
    std::shared_ptr<ScratchMods> scratch_ = std::make_shared<ScratchMods>();
    Temper tuned_;
    std::vector<std::string> humans_;
    Policy human_policy_ = Policy::refuse_everything;
    std::size_t ruleset_seats_ = 0;
};

} // namespace entente::lab
