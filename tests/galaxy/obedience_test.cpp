// Obedience, measured by giving real directives to 10,000 ships. docs/galaxy.md has the table that this prints.
#include "galaxy/fleet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <iostream>

namespace entente::test {
namespace {

constexpr int measured_ships = 10'000;

/// The percentage who obey each of the priorities 1, 4, 7 and 10.
std::array<double, 4> obedience_under(double organization) {
    Fleet fleet(measured_ships);
    World& world = fleet.world;
    must(world.set(fleet.navy, "organization", organization));
    const std::vector<Subject> crews(fleet.ships.begin(), fleet.ships.end());
    std::vector<double> wilfulness;
    wilfulness.reserve(measured_ships);
    for (int i = 0; i < measured_ships; ++i) {
        wilfulness.push_back(2.0 * i / measured_ships - 1);
    }
    must(world.set_column(must(world.ruleset().field(Scope::unit, "wilfulness")), crews, wilfulness));
    must(world.set({}, "review_ships_every", 0));

    std::array<double, 4> shares{};
    for (int i = 0; i < 4; ++i) {
        fleet.direct("muster", 1 + 3 * i);
        const Event heard = of_type(world.events(), "directive_heard").at(0);
        const std::size_t obeyed = heard.args["obeyed"].list().size();
        EXPECT_EQ(obeyed + heard.args["ignored"].list().size(), crews.size());
        shares.at(static_cast<std::size_t>(i)) = 100.0 * static_cast<double>(obeyed) / measured_ships;

        // Each priority is put to idle ships with no record.
        must(world.step(world.now() + 100));
        must(world.set_column(must(world.ruleset().field(Scope::unit, "standing")), crews,
                              std::vector<double>(crews.size())));
    }
    EXPECT_EQ(world.audit(), Lines{});
    return shares;
}

TEST(Obedience, RisesWithPriorityAndWithOrganization) {
    std::array<double, 4> looser{};
    for (const auto& [word, organization] : {std::pair{"loose", 0.2}, {"standard", 0.5}, {"tight", 0.9}}) {
        const std::array<double, 4> shares = obedience_under(organization);
        std::cout << fmt::format("{:>8}: {:.1f}\n", word, fmt::join(shares, "  "));
        EXPECT_LT(shares.front(), 50) << word;
        EXPECT_GT(shares.back(), 95) << word;
        for (std::size_t i = 0; i < shares.size(); ++i) {
            EXPECT_GT(shares.at(i), looser.at(i)) << word;
            EXPECT_GT(shares.at(i), i == 0 ? 0 : shares.at(i - 1)) << word;
        }
        looser = shares;
    }
}

TEST(Obedience, GivesThreeEventsAtMostHoweverManyShipsHear) {
    Fleet fleet(measured_ships);
    fleet.direct("muster", 5);
    must(fleet.world.step(20));
    Lines types;
    for (const Event& event : fleet.world.events()) {
        types.push_back(event.type);
    }
    EXPECT_EQ(types, (Lines{"directive_issued", "directive_heard", "directive_ended"}));
}

} // namespace
} // namespace entente::test
