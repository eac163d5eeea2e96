// The land game, with what the `classic` ruleset needs of a host.
#pragma once

#include "game/mode.hpp"

namespace entente::sandbox {

/// Whether the ruleset declares the report `meeting`, and so wants this game.
bool holds_court(const Ruleset& ruleset);

/// Adds meetings, embassies, governments, wonders and nuclear weapons.
std::unique_ptr<Mode> court_game();

} // namespace entente::sandbox
