#include "game_options.hpp"

#include "scenario/files.hpp"
#include "scenario/scenario.hpp"
#include "scenario/shipped.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace entente::lab {
namespace {

std::string scenario_bytes(const std::string& name_or_path) {
    for (const auto& file : sandbox::shipped_files()) {
        if (file.path == name_or_path + ".json") {
            return std::string(file.bytes);
        }
    }
    const Result<File> file = sandbox::read_bytes(name_or_path);
    return file ? file->bytes : "";
}

} // namespace

/// FNV-1a over the scenario, begun from the rules' own fingerprint.
std::string fingerprint_of(const Ruleset& ruleset, const GameOptions& game) {
    std::uint64_t hash = ruleset.fingerprint() + game.units.value_or(0);
    for (const char byte : scenario_bytes(game.scenario)) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return fmt::format("{:016x}", hash);
}

Result<> check_language(const Ruleset& ruleset, const std::string& language) {
    std::vector<std::string> languages;
    for (const Declaration& declared : ruleset.declarations()) {
        if (declared.kind == "language" && std::count(languages.begin(), languages.end(), declared.name) == 0) {
            languages.push_back(declared.name);
        }
    }
    const auto is_asked_for = [&](const std::string& each) {
        return sandbox::lower_case(each) == sandbox::lower_case(language);
    };
    if (!languages.empty() && std::none_of(languages.begin(), languages.end(), is_asked_for)) {
        return Error{"unknown_language", fmt::format("the ruleset has no wording in '{}'; it has {}", language,
                                                     fmt::join(languages, ", "))};
    }
    return {};
}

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
    const Result<> spoken = check_language(setup->ruleset, options.language);
    return spoken ? setup : spoken.error();
}

} // namespace entente::lab
