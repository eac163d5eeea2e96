// Directives: what a faction, or one of its units, asks of all units in range. Each unit may ignore one.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::command {

using diplomacy::Bar;
using lang::index_of;
using lang::is_none;
using lang::none;
using state::Directive;
using state::Faction;
using state::Transaction;
using state::Unit;
using state::View;

// These follow the enums of `rulesets/core/engine.rules`.
enum class Measure { by_jumps, by_distance };
enum class DirectiveEnd { lapsed, recalled, voided };

/// Fills in the directive's id and times. One with no delay is delivered at once.
Bar issue(Transaction& world, Directive directive);
/// Those that have arrived, oldest first.
void deliver_directives(Transaction& world);
void expire_directives(Transaction& world);
void recall(Transaction& world, Faction faction, double task, double place);
/// Ends each directive that needs the thing, and forgets a unit that abstains.
void remove_from_directives(Transaction& world, Thing removed);

/// One unit's own answer to a directive that has been delivered.
Bar answer(Transaction& world, Unit unit, double id, bool obeys);
/// The unit no longer heeds any directive that forbids.
void stop_abstaining(Transaction& world, Unit unit);
/// Sends a unit back to its mission. Does nothing if it follows no directive.
void release(Transaction& world, Unit unit);

/// Null if no directive of that id stands.
const Directive* find_directive(const View& world, double id);
/// Where it centres now, which changes if it centres on a unit. None if that is in no region.
double place_of(const View& world, const Directive& directive);
double task_of(const View& world, const Directive& directive);
/// Whether the faction itself, and not one of its units, gave that task.
bool is_own(const View& world, const Directive& directive, Faction faction, double task);
bool abstains(const View& world, Unit unit, double task);
/// What the events about a directive start from.
Event directive_event(const View& world, std::string type, const Directive& directive);

/// Adds to `out` the regions within `jumps` of `place`, nearest first. Gives the jumps to each region, or none.
std::vector<double> spread_from(const View& world, double place, double jumps, std::vector<double>& out);

/// Describes each invariant that fails.
std::vector<std::string> audit_directives(const View& world);
/// After a load: frees each unit whose directive was dropped.
void mend_followers(Transaction& world);

inline double index_or_none(Thing thing) {
    return thing ? thing.index : none;
}

} // namespace entente::command
