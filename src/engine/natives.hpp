// What the built-ins and verbs of `rulesets/core/engine.rules` do, by their names there.
#pragma once

#include "diplomacy/bar.hpp"

namespace entente::engine {

using diplomacy::Bar;
using diplomacy::refuse_if;
using lang::index_of;
using lang::is_none;
using lang::none;
using state::Cell;
using state::Faction;
using state::Holding;
using state::or_refuse;
using state::Refusal;
using state::Transaction;
using state::Trial;
using state::Unit;
using state::View;

/// As rules hold them. None is none, unless it is a list or a personality.
struct Arguments : std::span<const double> {
    using std::span<const double>::span;

    Faction faction(std::size_t at) const { return Faction((*this)[at]); }
    Unit unit(std::size_t at) const { return Unit((*this)[at]); }
    std::size_t member(std::size_t at) const { return index_of((*this)[at]); }
};

using Builtin = double (*)(const View&, Arguments);
/// It checks, and then makes its whole change.
using Verb = Bar (*)(Transaction&, Arguments);
using Builtins = std::map<std::string_view, Builtin>;
using Verbs = std::map<std::string_view, Verb>;

Builtins builtins();
Builtins directive_builtins();
Builtins crisis_builtins();
const Verbs& verbs();
Verbs directive_verbs();
Verbs crisis_verbs();

} // namespace entente::engine
