// Finds a scenario, loads its ruleset, and checks each against the other.
#include "scenario/scenario.hpp"

#include "scenario/files.hpp"
#include "scenario/paths.hpp"
#include "scenario/reader.hpp"
#include "scenario/shipped.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

namespace entente::sandbox {
namespace {

bool is_among(const std::string& name, const std::vector<std::string>& names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::vector<Source> layers_of(const Scenario& scenario, const std::filesystem::path& folder, Diagnostics& mistakes,
                              bool& all_found) {
    std::vector<Source> layers;
    for (const Scenario::Layer& layer : scenario.rules) {
        const std::filesystem::path path = folder / on_disk(layer.name);
        std::error_code ignored;
        if (is_shipped_ruleset(layer.name)) {
            layers.emplace_back(layer.name);
        } else if (!layer.name.empty() && std::filesystem::exists(path, ignored)) {
            layers.emplace_back(path_text(path));
        } else {
            all_found = false;
            mistakes.error(layer.place,
                           fmt::format("'{}' is not a shipped ruleset, and there is nothing at '{}'{}", layer.name,
                                       path_text(path), did_you_mean(layer.name, shipped_rulesets())));
        }
    }
    if (layers.empty()) {
        layers.emplace_back("standard");
    }
    if (!scenario.features.empty()) {
        const File choices{"with.rules", fmt::format("with \"{}\"\n", fmt::join(scenario.features, "\", \""))};
        layers.emplace_back("scenario", std::vector{choices});
    }
    return layers;
}

void check_against(const Ruleset& ruleset, const Scenario& scenario, Diagnostics& mistakes) {
    std::map<std::string, std::set<std::string>> names_by_kind;
    for (const Declaration& declaration : ruleset.declarations()) {
        names_by_kind[declaration.kind].insert(declaration.name);
    }
    const auto is_declared = [&](const std::string& kind, const std::string& name, reading::Place place) {
        const std::set<std::string>& names = names_by_kind[kind];
        if (!names.contains(name)) {
            const std::string hint =
                mistakes.did_you_mean(name, [&] { return std::vector<std::string>(names.begin(), names.end()); });
            mistakes.error(place, fmt::format("unknown {} '{}'{}", kind, name, hint));
        }
        return names.contains(name);
    };

    for (const Scenario::Faction& faction : scenario.factions) {
        if (!faction.personality.empty()) {
            is_declared("personality", faction.personality, faction.personality_place);
        }
    }
    for (const Scenario::Bonus& bonus : scenario.bonuses) {
        is_declared("bonus", bonus.name, bonus.place);
    }
    // Only a world knows which values a setting takes.
    World trial(ruleset);
    for (const Scenario::Setting& setting : scenario.settings) {
        if (is_declared("setting", setting.name, setting.place) && mistakes.has_room_for(Severity::error)) {
            if (const Result<> set = trial.set({}, setting.name, setting.value); !set) {
                mistakes.error(setting.place, set.error().message);
            }
        }
    }
}

/// A mod may turn off the feature that one of the scenario's settings belongs to.
void drop_settings_taken_away(const Ruleset& modded, const std::vector<Source>& own_layers, Scenario& scenario) {
    const auto lacks = [](const Ruleset& rules, const Scenario::Setting& setting) {
        return !rules.field(Scope::world, setting.name);
    };
    const auto is_lacked = [&](const Scenario::Setting& setting) { return lacks(modded, setting); };
    if (std::none_of(scenario.settings.begin(), scenario.settings.end(), is_lacked)) {
        return;
    }
    if (const Result<Ruleset> own = load_ruleset(own_layers)) {
        std::erase_if(scenario.settings, [&](const auto& each) { return is_lacked(each) && !lacks(*own, each); });
    }
}

/// A mod's personality that bears a faction's name is that faction's character, whatever the scenario says.
void cast_by_name(const Ruleset& ruleset, Scenario& scenario) {
    std::set<std::string> characters;
    std::map<std::string, std::string> by_lower_case;
    for (const Declaration& declared : ruleset.declarations()) {
        if (declared.kind == "personality" && !is_shipped_ruleset(declared.source)) {
            characters.insert(declared.name);
            by_lower_case.emplace(lower_case(declared.name), declared.name);
        }
    }
    for (Scenario::Faction& faction : scenario.factions) {
        if (const auto alike = by_lower_case.find(lower_case(faction.name)); alike != by_lower_case.end()) {
            faction.personality = characters.contains(faction.name) ? faction.name : alike->second;
        }
    }
}

} // namespace

bool is_scenario(const std::string& name_or_path) {
    // A JSON file in a folder named `text` is wording.
    const std::filesystem::path file = on_disk(lower_case(name_or_path));
    return (file.extension() == ".json" && file.parent_path().filename() != "text") ||
           is_among(name_or_path, shipped_scenarios());
}

bool is_shipped_ruleset(const std::string& name) {
    static const std::vector<std::string> names = shipped_rulesets();
    return is_among(name, names);
}

bool is_in_space(const Ruleset& ruleset) {
    const std::vector<Declaration> declarations = ruleset.declarations();
    return std::any_of(declarations.begin(), declarations.end(),
                       [](const Declaration& each) { return each.kind == "report" && each.name == "base_hit"; });
}

std::vector<std::string> shipped_scenarios() {
    std::vector<std::string> names;
    for (const ShippedFile& file : shipped_files()) {
        if (!file.path.starts_with("text/")) {
            names.push_back(path_text(on_disk(file.path).stem()));
        }
    }
    return names;
}

Result<Setup> load_setup(const std::string& name_or_path, const std::vector<Source>& more_rules) {
    for (const ShippedFile& file : shipped_files()) {
        if (file.path == name_or_path + ".json") {
            return read_setup({std::string(file.path), std::string(file.bytes)}, more_rules);
        }
    }
    std::error_code ignored;
    if (!std::filesystem::exists(on_disk(name_or_path), ignored)) {
        const std::vector<std::string> shipped = shipped_scenarios();
        return file_error(name_or_path, fmt::format("no such file, and not a shipped scenario ({}){}",
                                                    fmt::join(shipped, ", "), did_you_mean(name_or_path, shipped)));
    }
    const Result<File> file = read_bytes(name_or_path);
    if (!file) {
        return file.error();
    }
    return read_setup(*file, more_rules);
}

Result<Setup> read_setup(const File& file, const std::vector<Source>& more_rules) {
    const std::filesystem::path path = on_disk(file.path);
    const auto failure = [&](std::vector<Diagnostic> diagnostics) {
        return Error{"bad_scenario", file.path + " cannot be played", std::move(diagnostics)};
    };

    Diagnostics mistakes;
    const std::optional<JsonNode> root = reading::read_json_tree(file.path, file.bytes, mistakes);
    if (!root || root->is_cut_short) {
        return failure(mistakes.sorted());
    }
    Scenario scenario = read_scenario(*root, mistakes);
    if (scenario.name.empty()) {
        scenario.name = path_text(path.stem());
    }

    bool all_found = true;
    const std::vector<Source> own_layers = layers_of(scenario, path.parent_path(), mistakes, all_found);
    std::vector<Source> layers = own_layers;
    layers.insert(layers.end(), more_rules.begin(), more_rules.end());
    const Result<Ruleset> ruleset = load_ruleset(layers);
    // With a layer missing, names that it declares would be blamed as well.
    if (ruleset && all_found) {
        cast_by_name(*ruleset, scenario);
        drop_settings_taken_away(*ruleset, own_layers, scenario);
        check_against(*ruleset, scenario, mistakes);
    }

    std::vector<Diagnostic> diagnostics = mistakes.sorted();
    const std::vector<Diagnostic>& of_rules = ruleset ? ruleset->warnings() : ruleset.error().diagnostics;
    diagnostics.insert(diagnostics.end(), of_rules.begin(), of_rules.end());
    if (!ruleset || has_errors(diagnostics)) {
        return failure(std::move(diagnostics));
    }
    return Setup{std::move(scenario), *ruleset, std::move(diagnostics)};
}

} // namespace entente::sandbox
