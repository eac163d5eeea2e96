// All that a report shows, gathered from any world through the public API. web/views/annals.ts describes the JSON.
#pragma once

#include "report/atlas.hpp"
#include "report/phrases.hpp"
#include "report/reel.hpp"

namespace entente::report {

/// What only the caller knows of a game.
struct Heading {
    std::string title{};
    std::string description{};
    std::string seed{};
    std::string leader{};
    Positions positions{};
};

class Annals {
public:
    explicit Annals(std::string language);

    /// `text` is the event in words, or empty.
    void tell(const World& world, const Event& event, std::string text);
    /// Call it after each step. If the clock has gone back, as on loading a save, what came later is forgotten.
    /// It takes the world's deliberations.
    void observe(World& world);
    /// The game so far. It has no `<` in it.
    std::string json(World& world, const Heading& heading);

private:
    /// A rule of two factions, which the ruleset's `pair_measures` names.
    struct Measure {
        std::string rule;
        bool is_hostile = false;
        bool is_weighed = false;
        Reel reel; ///< Its verdict on every pair, unless it is weighed.
        /// By decider and scene, so that sampling passes over nobody whose turn comes on the odd ticks.
        std::map<std::pair<int, std::string>, Reel> weighings{};
    };

    void choose_what_to_keep(World& world);
    void keep_weighings(const World& world, Measure& measure, const std::vector<Deliberation>& all);
    std::string measure_json(const World& world, const Measure& measure);
    void forget_after(Tick tick);
    std::string power_frame(const World& world);
    std::string pairs_frame(const World& world, const std::string& rule);

    Phrases phrases_;
    Atlas atlas_;
    std::optional<Tick> first_;
    Tick last_ = 0;
    std::size_t told_ = 0;
    std::map<std::string, Reel> events_; ///< By type, so that a flood of one kind crowds out no other.
    std::vector<std::string> power_facts_;
    Reel power_;
    std::vector<Measure> measures_;
};

} // namespace entente::report
