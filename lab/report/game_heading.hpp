// What a sandbox game adds to a report.
#pragma once

#include "report/annals.hpp"

#include "game/game.hpp"

namespace entente::report {

inline Heading heading_of(const sandbox::Game& game, const sandbox::Scenario& scenario, std::uint64_t seed) {
    const std::vector<sandbox::Standing> standings = game.standings();
    Heading heading{scenario.name, scenario.description, std::to_string(seed),
                    standings.empty() ? "" : standings.front().name};
    for (const sandbox::Region& region : game.state().regions) {
        heading.positions[region.id] = {region.x, region.y};
    }
    return heading;
}

} // namespace entente::report
