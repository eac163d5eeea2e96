// Compiles the block programs that score many subjects at once.
#pragma once

#include "lang/program.hpp"

namespace entente::lang {

std::unique_ptr<const Blocks> compile_blocks(const Program& program, const Node& aggregate);
/// Over the rule's last parameter.
std::unique_ptr<const Blocks> compile_blocks(const Program& program, const Rule& rule);

} // namespace entente::lang
