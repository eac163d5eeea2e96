// `change`: edits to single steps, statements and options of a declaration beneath.
#pragma once

#include "lang/mentions.hpp"
#include "lang/syntax.hpp"

namespace entente::lang {

constexpr std::size_t most_steps = 1000;

void apply_change(syntax::Declaration& target, syntax::Declaration change, base::Diagnostics& diagnostics,
                  Mentions& mentions);

} // namespace entente::lang
