// The parts of one second of the real-time game.
#pragma once

#include "siege/field.hpp"

namespace entente::sandbox::siege {

/// Builds the towns, lands the forces, and forms the teams and wars.
void lay_out(const Field& field, const Scenario& scenario);
void stage_disasters(const Field& field);
/// Each unit strikes or takes a step. A faction with nothing left falls.
void march_and_fight(const Field& field);
/// Gathering, recruiting and rebuilding.
void work(const Field& field);

/// Confirms an order and carries it out, or rejects it.
void obey(const Field& field, const Order& order);
/// Stops a faction's work when its emergency begins, and hands its units back when that ends.
void heed(const Field& field, const Event& event);

} // namespace entente::sandbox::siege
