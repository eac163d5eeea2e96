#include "game_options.hpp"

#include "scenario/files.hpp"
#include "scenario/paths.hpp"
#include "scenario/scenario.hpp"
#include "scenario/shipped.hpp"

#include <fmt/format.h>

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

/// The mods, over the translation of a shipped scenario's names and description, if one is asked for.
std::vector<Source> layers_for(const GameOptions& options) {
    std::vector<Source> layers(options.rules.begin(), options.rules.end());
    const std::vector<std::string> shipped = sandbox::shipped_scenarios();
    const std::string code = sandbox::lower_case(options.language.substr(0, options.language.find_first_of("-_")));
    for (const auto& file : sandbox::shipped_files()) {
        if (file.path == "text/" + code + ".json" && std::count(shipped.begin(), shipped.end(), options.scenario) > 0) {
            layers.insert(layers.begin(), Source("scenarios", {File{std::string(file.path), std::string(file.bytes)}}));
        }
    }
    return layers;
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
    const Result<std::string> served = ruleset.language(language);
    return served ? Result<>() : served.error();
}

Result<sandbox::Setup> set_up_game(const GameOptions& options, Printer& warnings) {
    Result<sandbox::Setup> setup = sandbox::load_setup(options.scenario, layers_for(options));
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
