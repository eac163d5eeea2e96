// Who hears a directive, and who obeys it. Rules are scored a block of units at a time.
#pragma once

#include "command/directives.hpp"

namespace entente::command {

struct Response {
    std::vector<double> obeyed;
    std::vector<double> ignored;
};

/// Puts the directive to every unit in range, as things stand now.
void deliver(Transaction& world, Directive directive);
/// Binds those who obeyed, moves everyone's standing, and tells the host.
void record(Transaction& world, const Directive& directive, const Response& response);

inline bool centres_on_a_point(const Directive& directive) {
    return !directive.place && !directive.centre;
}

/// One value for each unit's index, whether or not a unit has it.
std::span<const double> unit_column(const View& world, std::size_t column);
Value unit_list(const View& world, std::span<const double> units);

} // namespace entente::command
