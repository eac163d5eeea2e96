// The parts of the space game, in the order in which they run.
#pragma once

#include "space/space.hpp"

namespace entente::sandbox::space {

/// The scenario's listed systems, or a generated galaxy with a territory for each faction that is not dormant.
std::vector<Region> chart_galaxy(const Scenario& scenario, Random& random);
/// A name that sounds like a star's.
std::string star_name(Random& random);
/// Tells the world of the systems, opens the bases and launches the first ships.
void populate(const Galaxy& galaxy);

/// Each ship makes a jump for its directive or, failing that, for its mission.
void fly(const Galaxy& galaxy);
/// One turn of fire in each system. Reports the hits, the wrecks and the bases that are taken.
void fight(const Galaxy& galaxy);
/// Income, upkeep, repairs and the building of bases.
void work(const Galaxy& galaxy);
void publish(const Galaxy& galaxy);

/// Carries out an order, or rejects it.
void obey(const Galaxy& galaxy, const Order& order);
/// Brings the board into line with one of the world's events.
void follow(const Galaxy& galaxy, const Event& event);

/// Peoples that fly between the stars know all that a treaty can call for.
void teach_everything(const Galaxy& galaxy, int faction);
/// Ends the work on a site, finished or not.
void close_site(const Galaxy& galaxy, int system);

} // namespace entente::sandbox::space
