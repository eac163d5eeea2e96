// Lays a mod's declarations over those beneath it.
#pragma once

#include "lang/syntax.hpp"

namespace entente::lang {

/// Takes declarations in order of layer. A later one replaces, changes or removes the earlier one of its name, and
/// takes its place in the order. Declarations from `sealed_file` cannot be touched.
std::vector<syntax::Declaration> merge_layers(std::vector<syntax::Declaration> declarations, int sealed_file,
                                              base::Diagnostics& diagnostics);

} // namespace entente::lang
