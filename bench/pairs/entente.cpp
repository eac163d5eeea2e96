// Entente, through the public API: one call of `World::score` for each faction.
#include "pairs/workload.hpp"

#include <entente/entente.hpp>

#include <cmath>
#include <memory>

namespace entente::bench {
namespace {

struct Scorer {
    World world{*load_ruleset({ENTENTE_SOURCE_DIR "/bench/pairs/war_desire.rules"})};
    std::vector<Thing> factions;
    std::vector<Column> rows{faction_count};

    explicit Scorer(const Facts& facts) {
        while (factions.size() < faction_count) {
            factions.emplace_back(*world.add_faction({}));
        }
        const std::vector<Subject> each(factions.begin(), factions.end());
        std::vector<Subject> pairs;
        for (const Thing us : factions) {
            for (const Thing them : factions) {
                pairs.emplace_back(us, them);
            }
        }
        for (const auto& [name, column] : facts.by_name()) {
            const bool of_pair = column->size() == pair_count;
            const Field field = *world.ruleset().field(of_pair ? Scope::pair : Scope::faction, name);
            *world.set_column(field, of_pair ? pairs : each, *column);
        }
    }
};

} // namespace

Contender entente_scoring(const std::string& name, const Facts& facts) {
    const auto scorer = std::make_shared<Scorer>(facts);
    const auto run = [scorer](Column& /*scores*/) {
        for (std::size_t us = 0; us < faction_count; ++us) {
            scorer->rows[us] = *scorer->world.score("war_desire", {scorer->factions[us]}, scorer->factions);
        }
    };
    const auto collect = [scorer](Column& scores) {
        auto next = scores.begin();
        for (const Column& row : scorer->rows) {
            next = std::transform(row.begin(), row.end(), next,
                                  [](double each) { return std::isnan(each) ? vetoed : each; });
        }
    };
    return {name, run, collect};
}

} // namespace entente::bench
