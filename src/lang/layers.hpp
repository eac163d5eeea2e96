// Lays a mod's declarations over those beneath it.
#pragma once

#include "lang/mentions.hpp"
#include "lang/syntax.hpp"

namespace entente::lang {

/// Takes declarations in order of layer. A later one replaces, changes, extends or removes the earlier one of its name,
/// and takes its place in the order. One that could not stand in for the earlier is its layer's own, and both stay.
/// Declarations from `sealed_file` cannot be touched. `files` is by layer.
std::vector<syntax::Declaration> merge_layers(std::vector<syntax::Declaration> declarations, int sealed_file,
                                              const Modules& modules, const std::vector<std::vector<int>>& files,
                                              base::Diagnostics& diagnostics, Mentions& mentions);

} // namespace entente::lang
