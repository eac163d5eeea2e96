// Benchmarks of whole worlds.
#pragma once

#include "measure.hpp"

#include <entente/entente.hpp>

namespace entente::bench {

/// Factions under `standard` on a square grid, each in contact with so many others. It plays a simple host: income
/// is paid, orders are confirmed and events are read, but armies neither grow nor fight.
class Continent {
public:
    Continent(std::size_t size, std::size_t contacts);

    /// The host's part of a turn.
    void pay_income();
    /// The engine's part.
    void step();
    /// Gives up on a warning.
    void read_events();
    /// Its column and row.
    std::pair<double, double> square_of(FactionId faction) const;

    World world;
    std::vector<FactionId> factions;
    std::size_t directed_contacts = 0;
    std::size_t wars = 0;
    std::size_t treaties = 0;

private:
    void introduce(std::size_t one, std::size_t other);

    Field distance_ = *world.ruleset().field(Scope::pair, "distance");
    std::size_t side_ = 1;
    std::vector<double> incomes_;
};

void measure_steps(std::size_t size, std::size_t contacts, int steps);
void measure_realms(std::size_t holdings, std::size_t units);
/// For callgrind, which is to count only while `standard` is loaded, or while `continents` is stepped.
void count_load();
void count_steps();
void measure_chores(std::size_t scale);
void measure_broadcast();
void soak(Tick ticks);

/// What the heap has handed out and not had back.
double bytes_in_use();
/// Calls of `operator new` so far.
std::size_t allocations();

} // namespace entente::bench
