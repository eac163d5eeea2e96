// Directives: what a faction, or one of its units, asks of all units in range. Each unit may ignore one.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::command {

using diplomacy::Bar;
using lang::index_of;
using lang::is_none;
using lang::none;
using state::Directive;
using state::Lens;

// These follow the enums of `rulesets/core/engine.rules`.
enum class Measure { by_jumps, by_distance };
enum class DirectiveEnd { lapsed, recalled, voided };

/// Fills in the directive's id and times. One with no delay is delivered at once.
Bar issue(Lens& world, Directive directive);
/// Delivers the oldest directive that has arrived. False if there was none.
bool deliver_next(Lens& world);
void expire_directives(Lens& world);
void recall(Lens& world, double faction, double task, double place);
/// Ends each directive that needs the thing, and forgets a unit that abstains.
void remove_from_directives(Lens& world, Thing removed);

/// One unit's own answer to a directive that has been delivered.
Bar answer(Lens& world, double unit, double id, bool obeys);
/// Sends a unit back to its mission. Does nothing if it follows no directive.
void release(Lens& world, double unit);

/// Null if no directive of that id stands.
Directive* find_directive(Lens& world, double id);
/// Where it centres now, which changes if it centres on a unit. None if that is in no region.
double place_of(Lens& world, const Directive& directive);
double task_of(const Lens& world, const Directive& directive);
/// Whether the faction itself, and not one of its units, gave that task.
bool is_own(const Lens& world, const Directive& directive, double faction, double task);
bool abstains(Lens& world, double unit, double task);
/// What the events about a directive start from.
Event directive_event(Lens& world, std::string type, const Directive& directive);

/// Adds to `out` the regions within `jumps` of `place`, nearest first. Gives the jumps to each region, or none.
std::vector<double> spread_from(Lens& world, double place, double jumps, std::vector<double>& out);

/// Describes each invariant that fails.
std::vector<std::string> audit_directives(Lens& world);
/// After a load: frees each unit whose directive was dropped.
void mend_followers(Lens& world);

inline double index_or_none(Thing thing) {
    return thing ? thing.index : none;
}

} // namespace entente::command
