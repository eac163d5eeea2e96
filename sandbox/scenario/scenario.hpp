// What a game starts from. docs/sandbox.md describes the JSON form.
#pragma once

#include "scenario/mistakes.hpp"
#include "scenario/siege_plan.hpp"
#include "scenario/space_tuning.hpp"
#include "scenario/tuning.hpp"

#include <entente/entente.hpp>

namespace entente::sandbox {

/// What a treaty's bonus adds to.
enum class Yield : std::uint8_t { income, research, production };

/// What a piece of knowledge improves.
enum class Boon : std::uint8_t { none, wealth, arms, science, roads };

struct Scenario {
    struct Opinion {
        std::string of{};
        double affinity = 0; ///< From -1 to 1.
    };

    struct Faction {
        std::string name{};
        std::string personality{};
        Controller controller = Controller::engine;
        bool dormant = false;
        bool minor = false;
        std::vector<Opinion> opinions{};
        reading::Place personality_place{};
    };

    struct Region {
        std::string name{};
        std::string owner{}; ///< Empty for a free region.
        double worth = 0;    ///< 0 for the tuning's `region_worth`.
        double x = 0;
        double y = 0;
        std::vector<std::string> links{}; ///< Naming a link at one end is enough.
    };

    /// How to generate regions when none are listed.
    struct Map {
        int land_masses = 1;
        int regions_per_faction = 9;
        int sea_links = 2; ///< From each land mass to the next.
    };

    struct Knowledge {
        std::string name{};
        Boon boon = Boon::none;
    };

    struct Layer {
        std::string name{}; ///< A shipped ruleset, or a path.
        reading::Place place{};
    };

    struct Setting {
        std::string name{};
        Value value{};
        reading::Place place{};
    };

    struct Bonus {
        std::string name{};
        Yield yield = Yield::income;
        reading::Place place{};
    };

    std::string name{};
    std::string description{};
    Tick ticks = 300;
    std::vector<Layer> rules{};
    std::vector<std::string> features{}; ///< To turn on.
    std::vector<Setting> settings{};
    std::vector<Bonus> bonuses{};
    Tuning tuning{};
    SpaceTuning space{};
    std::vector<Knowledge> knowledge{}; ///< Cheapest first.
    Map map{};
    std::vector<Region> regions{};
    std::vector<Faction> factions{};
    std::optional<SiegePlan> siege{}; ///< With one, the game is played in real time.
};

/// A scenario and its ruleset, checked against each other. Any number of games can start from one.
struct Setup {
    Scenario scenario;
    Ruleset ruleset;
    std::vector<Diagnostic> warnings;
};

/// Loads a shipped scenario or a file, with `more_rules` laid over its own. On failure the error holds every mistake.
Result<Setup> load_setup(const std::string& name_or_path, const std::vector<Source>& more_rules = {});
/// The same from memory. Relative paths of rules start from the folder of `file.path`.
Result<Setup> read_setup(const File& file, const std::vector<Source>& more_rules = {});

std::vector<std::string> shipped_scenarios();
/// By its name alone. Where a ruleset and a scenario share one, the scenario loads the ruleset too.
bool is_scenario(const std::string& name_or_path);
bool is_shipped_ruleset(const std::string& name);

/// A ruleset that hears of ships' hits, as `galaxy` does, is played in space, whatever the scenario.
bool is_in_space(const Ruleset& ruleset);

} // namespace entente::sandbox
