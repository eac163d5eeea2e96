/// Entente: diplomacy and faction AI for strategy games. This header brings in the whole C++ API.
#pragma once

#include <entente/event.hpp>
#include <entente/replay.hpp>
#include <entente/result.hpp>
#include <entente/ruleset.hpp>
#include <entente/value.hpp>
#include <entente/world.hpp>
