#include "game_options.hpp"

#include "scenario/scenario.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lab {

Result<sandbox::Setup> set_up_game(const GameOptions& options, Printer& warnings) {
    Result<sandbox::Setup> setup = sandbox::load_setup(options.scenario, {options.rules.begin(), options.rules.end()});
    if (!setup) {
        return setup;
    }
    warnings.show(setup->warnings);
    setup->scenario.ticks = options.ticks.value_or(setup->scenario.ticks);
    if (options.units && !sandbox::is_in_space(setup->ruleset)) {
        return Error{"not_in_space", "--units is for a game in space; add --rules galaxy"};
    }
    if (options.units && (*options.units == 0 || *options.units > sandbox::most_ships)) {
        return Error{"bad_units", fmt::format("--units is from 1 to {}", sandbox::most_ships)};
    }
    if (options.units) {
        setup->scenario.space.ships = static_cast<double>(*options.units);
    }

    std::vector<std::string> languages;
    for (const Declaration& declared : setup->ruleset.declarations()) {
        if (declared.kind == "language" && std::count(languages.begin(), languages.end(), declared.name) == 0) {
            languages.push_back(declared.name);
        }
    }
    const auto is_asked_for = [&](const std::string& language) {
        return sandbox::lower_case(language) == sandbox::lower_case(options.language);
    };
    if (!languages.empty() && std::none_of(languages.begin(), languages.end(), is_asked_for)) {
        return Error{"unknown_language", fmt::format("the ruleset has no wording in '{}'; it has {}", options.language,
                                                     fmt::join(languages, ", "))};
    }
    return setup;
}

} // namespace entente::lab
