#include "commands.hpp"

#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::cli {

Result<sandbox::Setup> set_up_game(const GameOptions& options) {
    Result<sandbox::Setup> setup = sandbox::load_setup(options.scenario, {options.rules.begin(), options.rules.end()});
    if (!setup) {
        return setup;
    }
    Terminal(stderr).show(setup->warnings);
    setup->scenario.ticks = options.ticks.value_or(setup->scenario.ticks);

    std::vector<std::string> languages;
    for (const Declaration& declared : setup->ruleset.declarations()) {
        if (declared.kind == "language") {
            languages.push_back(declared.name);
        }
    }
    if (!languages.empty() && std::find(languages.begin(), languages.end(), options.language) == languages.end()) {
        return Error{"unknown_language", fmt::format("the ruleset has no wording in '{}'; it has {}", options.language,
                                                     fmt::join(languages, ", "))};
    }
    return setup;
}

} // namespace entente::cli
