// What the playground's editor asks: about names, as a language server is asked, and for the mod's tests to be run.
#pragma once

#include <entente/value.hpp>

#include <string>

namespace entente::playground {

/// Each gives its reply as JSON.
std::string advice_on(const Args& args);
std::string outcome_of_tests(const std::string& folder);

} // namespace entente::playground
