// The mistakes in a file of tests that can be found without running it.
#pragma once

#include "test/syntax.hpp"
#include "test/vocabulary.hpp"

#include <set>

namespace entente::lab::test {

/// What the file itself names: its things, groups and variables. Each has the place where it first stands.
std::map<std::string, Place, std::less<>> own_names(const std::vector<Line>& lines);

/// What a test can call besides the ruleset's own.
const std::vector<std::string>& function_names();

/// With `checks_names` false, only those of grammar.
std::vector<Mistake> mistakes_in(std::string_view text, const Vocabulary& vocabulary, bool checks_names);

} // namespace entente::lab::test
