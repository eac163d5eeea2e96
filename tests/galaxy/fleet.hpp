// A faction of ships under `galaxy`, run by the host so that it gives no directives of its own.
#pragma once

#include "support/rules.hpp"

namespace entente::test {

inline const Ruleset& galaxy_rules() {
    static const Ruleset ruleset = must(load_ruleset({"galaxy"}));
    return ruleset;
}

struct Fleet {
    World world{galaxy_rules(), {.seed = 1}};
    FactionId navy = must(world.add_faction({.name = "Navy", .controller = Controller::host}));
    RegionId sol = must(world.add_region({"Sol"}));
    std::vector<UnitId> ships;

    /// The ships lie in a row, one apart.
    explicit Fleet(int size) {
        for (int i = 0; i < size; ++i) {
            ships.push_back(must(world.add_unit({.owner = navy, .region = sol, .x = static_cast<double>(i)})));
        }
    }

    void direct(const char* task, int priority) { must(world.start("send_directive", {navy, task, priority, sol, 0})); }
    Value field(UnitId ship, std::string_view name) const { return must(world.get(ship, name)); }
};

} // namespace entente::test
