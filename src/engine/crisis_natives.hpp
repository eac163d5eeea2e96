// The built-ins and verbs for crises, by their names in `rulesets/core/engine.rules`.
#pragma once

#include "engine/game.hpp"

namespace entente::engine {

std::map<std::string_view, Builtin> crisis_builtins();
std::map<std::string_view, Verb> crisis_verbs();

} // namespace entente::engine
