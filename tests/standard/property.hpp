// Tries a promise in seeded worlds: under each ruleset that makes it, and under a mod that should break it.
#pragma once

#include "standard/table.hpp"

namespace entente::test {

/// What one search found.
struct Trial {
    const Ruleset& rules;
    std::uint64_t seed = 0;
    int cases = 0;
    Lines counterexamples{};

    Table table(const Units& units = {}) const { return {rules, seed, units}; }

    Table table_with_a_past() const {
        Table made = table();
        made.add_a_past();
        return made;
    }

    /// Counts a case. `story` is called for the text of a counterexample.
    template <class Story> bool expect(bool holds, const Story& story) {
        ++cases;
        if (!holds) {
            counterexamples.push_back("seed " + std::to_string(seed) + ": " + story());
        }
        return holds;
    }
};

struct Property {
    void (*in_one_world)(Trial&);
    std::uint64_t worlds;
    int least_cases;  ///< So that it cannot hold by having nothing to judge.
    const char* flaw; ///< A mod of `standard` under which it must fail.
};

inline Trial search(const Property& property, const Ruleset& rules, std::size_t enough_counterexamples) {
    Trial trial{rules};
    while (++trial.seed <= seeds(property.worlds) && trial.counterexamples.size() < enough_counterexamples) {
        property.in_one_world(trial);
    }
    return trial;
}

inline void expect_kept(const Property& property) {
    static const Source resources{"resources", {{"resources.rules", "with resources\ngood iron\ngood silk\n"}}};
    static const std::vector<std::pair<std::string, Ruleset>> family{
        {"standard", must(load_ruleset({"standard"}))},
        {"standard with resources", must(load_ruleset({"standard", resources}))},
        {"galaxy", must(load_ruleset({"galaxy"}))},
        {"skirmish", must(load_ruleset({"skirmish"}))}};
    for (const auto& [name, rules] : family) {
        const Trial trial = search(property, rules, 3);
        for (const std::string& counterexample : trial.counterexamples) {
            ADD_FAILURE() << name << ", " << counterexample;
        }
        EXPECT_TRUE(trial.cases >= property.least_cases || !trial.counterexamples.empty())
            << name << " gave only " << trial.cases << " cases";
    }
    const Ruleset flawed = must(load_ruleset({"standard", {"flaw", {{"flaw.rules", property.flaw}}}}));
    EXPECT_FALSE(search(property, flawed, 1).counterexamples.empty()) << "this flaw went unseen:\n" << property.flaw;
}

} // namespace entente::test
