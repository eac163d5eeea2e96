#include "sweep/experiment.hpp"

#include "scenario/files.hpp"
#include "scenario/shipped.hpp"
#include "sweep/lineup.hpp"
#include "sweep/observer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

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

/// FNV-1a over the scenario, begun from the rules' own fingerprint.
std::string fingerprint_of(const Ruleset& ruleset, const GameOptions& game) {
    std::uint64_t hash = ruleset.fingerprint() + game.units.value_or(0);
    for (const char byte : scenario_bytes(game.scenario)) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return fmt::format("{:016x}", hash);
}

Value setting_value(const std::string& text) {
    if (const std::optional<double> number = sandbox::parse_number(text)) {
        return *number;
    }
    if (text == "true" || text == "false") {
        return text == "true";
    }
    return text == "none" ? Value() : Value(text);
}

/// One for each value in `SETTING=A,B,C`, with its label.
Result<std::vector<std::pair<std::string, sandbox::Scenario::Setting>>> varied_settings(const std::string& vary,
                                                                                        const Ruleset& ruleset) {
    const std::size_t equals = vary.find('=');
    const std::string name = vary.substr(0, equals);
    if (equals == std::string::npos || vary.back() == '=' || vary.back() == ',') {
        return Error{"usage", fmt::format("--vary takes SETTING=A,B,C, and not '{}'", vary)};
    }
    std::vector<std::string> known;
    for (const Declaration& declared : ruleset.declarations()) {
        if (declared.kind == "setting") {
            known.push_back(declared.name);
        }
    }
    if (std::count(known.begin(), known.end(), name) == 0) {
        return Error{"unknown_setting",
                     fmt::format("unknown setting '{}'{}", name, sandbox::did_you_mean(name, known))};
    }
    std::vector<std::pair<std::string, sandbox::Scenario::Setting>> settings;
    World trial(ruleset);
    std::istringstream values(vary.substr(equals + 1));
    for (std::string text; std::getline(values, text, ',');) {
        if (const Result<> set = trial.set({}, name, setting_value(text)); !set) {
            return Error{"bad_value", fmt::format("--vary {}={}: {}", name, text, set.error().message)};
        }
        settings.push_back({fmt::format("{}={}", name, text), {name, setting_value(text)}});
    }
    return settings;
}

/// A mod's files go without their folders, which may differ from one shard's machine to the next.
std::vector<std::string> steps_of(const Ruleset& ruleset) {
    World world(ruleset);
    world.count_steps();
    std::vector<std::string> steps;
    const std::vector<std::string> shipped = shipped_rulesets();
    for (const StepCount& count : world.step_counts()) {
        const bool is_shipped =
            std::count(shipped.begin(), shipped.end(), count.file.substr(0, count.file.find('/'))) > 0;
        const std::string file = is_shipped ? count.file : std::filesystem::path(count.file).filename().string();
        steps.push_back(fmt::format("{}.{} ({}:{})", count.rule, count.step, file, count.line));
    }
    return steps;
}

std::vector<std::size_t> active_seats(const sandbox::Scenario& scenario) {
    std::vector<std::size_t> seats;
    for (std::size_t at = 0; at < scenario.factions.size(); ++at) {
        if (!scenario.factions[at].dormant) {
            seats.push_back(at);
        }
    }
    return seats;
}

} // namespace

Result<Experiment> Experiment::prepare(const SweepOptions& options, Printer& warnings) {
    Experiment experiment;
    if (const Result<> added = experiment.add_variants(options, "", warnings); !added) {
        Error error = added.error();
        if (error.code == "unknown_setting" && !options.against.empty()) {
            error.message += "\nA mod given with --against is missing from the first games. To vary a setting that it "
                             "declares, give it with --rules.";
        }
        return error;
    }
    for (const std::string& mod : options.against) {
        SweepOptions modded = options;
        modded.game.rules.push_back(mod);
        if (const Result<> added = experiment.add_variants(modded, mod, warnings); !added) {
            return added.error();
        }
    }
    Plan& plan = experiment.plan_;
    plan.version = ENTENTE_VERSION;
    plan.scenario = experiment.setups_.front().scenario.name;
    plan.ticks = experiment.setups_.front().scenario.ticks;
    plan.first_seed = options.game.seed;
    plan.long_ticks = options.long_ticks;
    plan.soon_ticks = options.soon_ticks;
    if (const Result<> seated = experiment.check_seating(options); !seated) {
        return seated.error();
    }
    return experiment;
}

Result<> Experiment::add_variants(const SweepOptions& options, const std::string& name, Printer& warnings) {
    const Result<sandbox::Setup> setup = set_up_game(options.game, warnings);
    if (!setup) {
        return setup.error();
    }
    Plan::Variant variant{name.empty() ? "base" : name, fingerprint_of(setup->ruleset, options.game)};
    if (options.steps) {
        variant.steps = steps_of(setup->ruleset);
    }
    if (!options.vary) {
        plan_.variants.push_back(variant);
        setups_.push_back(*setup);
        return {};
    }
    const auto settings = varied_settings(*options.vary, setup->ruleset);
    if (!settings) {
        return settings.error();
    }
    for (const auto& [label, setting] : *settings) {
        variant.name = name.empty() ? label : fmt::format("{}, {}", name, label);
        plan_.variants.push_back(variant);
        setups_.push_back(*setup);
        setups_.back().scenario.settings.push_back(setting);
    }
    return {};
}

Result<> Experiment::check_seating(const SweepOptions& options) {
    const sandbox::Scenario& scenario = setups_.front().scenario;
    std::vector<std::string> names;
    humans_ = options.humans;
    for (const std::size_t seat : active_seats(scenario)) {
        const sandbox::Scenario::Faction& faction = scenario.factions[seat];
        names.push_back(faction.name);
        if (faction.controller == Controller::human && std::count(humans_.begin(), humans_.end(), faction.name) == 0) {
            humans_.push_back(faction.name);
        }
    }
    if (options.ruleset_seats) {
        ruleset_seats_ = *options.ruleset_seats;
        if (ruleset_seats_ == 0 || ruleset_seats_ >= names.size()) {
            return Error{"bad_seats", fmt::format("{} has {}, and both the ruleset and the policies need at least one",
                                                  scenario.name, counted(names.size(), "seat"))};
        }
        plan_.is_tournament = true;
        plan_.seating = fmt::format("the ruleset in {} of {} seats", ruleset_seats_, names.size());
        return {};
    }
    for (const std::string& human : humans_) {
        if (std::count(names.begin(), names.end(), human) == 0) {
            return Error{"unknown_faction", fmt::format("no faction '{}' plays in {}{}", human, scenario.name,
                                                        sandbox::did_you_mean(human, names))};
        }
    }
    const auto policy = std::find(policy_names().begin(), policy_names().end(), options.policy);
    if (policy == policy_names().end()) {
        return Error{"usage", fmt::format("--policy is one of {}", fmt::join(policy_names(), ", "))};
    }
    human_policy_ = static_cast<Policy>(policy - policy_names().begin());
    if (!humans_.empty()) {
        plan_.seating = fmt::format("{} as human ({})", fmt::join(humans_, " and "), options.policy);
    }
    return {};
}

GameRecord Experiment::play(std::size_t variant, std::uint64_t game_number) const {
    sandbox::Setup setup = setups_[variant];
    std::vector<sandbox::Scenario::Faction>& factions = setup.scenario.factions;
    std::vector<std::string> groups;
    std::map<std::size_t, Policy> policies;
    for (std::size_t seat = 0; seat < factions.size(); ++seat) {
        groups.push_back(factions[seat].personality);
        if (!plan_.is_tournament && std::count(humans_.begin(), humans_.end(), factions[seat].name) > 0) {
            factions[seat].controller = Controller::human;
            groups[seat] = "human";
            policies[seat] = human_policy_;
        }
    }
    if (plan_.is_tournament) {
        const std::vector<std::size_t> seats = active_seats(setup.scenario);
        const auto lineup = lineup_for(game_number, seats.size(), ruleset_seats_);
        for (std::size_t at = 0; at < seats.size(); ++at) {
            const std::optional<Policy> policy = lineup[at];
            factions[seats[at]].controller = policy ? Controller::host : Controller::engine;
            groups[seats[at]] = policy ? policy_names()[static_cast<std::size_t>(*policy)] : "ruleset";
            if (policy) {
                policies[seats[at]] = *policy;
            }
        }
    }

    const std::uint64_t seed = plan_.first_seed + game_number;
    sandbox::Game game(setup, seed);
    if (!plan_.variants[variant].steps.empty()) {
        game.world().count_steps();
    }
    Observer observer(game, plan_, groups);
    std::vector<Player> players;
    players.reserve(policies.size());
    for (const auto& [seat, policy] : policies) {
        players.emplace_back(game.state().factions[seat].id, policy, seed);
    }
    for (;; game.play_turn()) {
        observer.hear(game.events(), true);
        // No player always has the first word.
        for (std::size_t at = 0; at < players.size(); ++at) {
            players[(at + static_cast<std::size_t>(game.turn())) % players.size()].take_turn(game);
            observer.hear(game.events(), false);
        }
        observer.end_turn();
        if (game.turn() >= plan_.ticks || game.is_over()) {
            break;
        }
    }
    GameRecord record = observer.finish();
    record.game = game_number;
    record.variant = variant;
    const std::vector<StepCount> counts = game.world().step_counts();
    for (std::size_t step = 0; step < counts.size(); ++step) {
        if (counts[step].times == 0) {
            record.idle_steps.push_back(step);
        }
    }
    return record;
}

} // namespace entente::lab
