#include "sweep/experiment.hpp"

#include "recording.hpp"
#include "scenario/files.hpp"
#include "scenario/paths.hpp"
#include "scenario/scenario.hpp"
#include "sweep/lineup.hpp"
#include "sweep/observer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

namespace entente::lab {
namespace {

Value setting_value(const std::string& text) {
    if (const std::optional<double> number = sandbox::parse_number(text)) {
        return *number;
    }
    if (text == "true" || text == "false") {
        return text == "true";
    }
    return text == "none" ? Value() : Value(text);
}

/// Each with its label.
using Settings = std::vector<std::pair<std::string, sandbox::Scenario::Setting>>;

/// One for each value in `SETTING=A,B,C`.
Result<Settings> varied_settings(const std::string& vary, const Ruleset& ruleset) {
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
    Settings settings;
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
    for (const StepCount& count : world.step_counts()) {
        const bool is_shipped = sandbox::is_shipped_ruleset(count.file.substr(0, count.file.find('/')));
        const std::string file = is_shipped ? count.file : sandbox::path_text(sandbox::on_disk(count.file).filename());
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

Result<> check_host_command(const SweepOptions& options) {
    const bool has_mods = options.vary || !options.against.empty() || !options.game.rules.empty();
    if (options.host->find("{seed}") == std::string::npos) {
        return Error{"usage", "the command of --host needs {seed}, or every game would be the same"};
    }
    if (has_mods && options.host->find("{rules}") == std::string::npos) {
        return Error{"usage", "the command of --host needs {rules}, where the paths of the mods are to go"};
    }
    return {};
}

/// The rules that the host plays by, which only a game of it can show.
Result<Ruleset> rules_of_host(const SweepOptions& options, const std::vector<std::string>& mods) {
    const Result<File> output = run_host(*options.host, options.game.seed, mods);
    Result<Playback> playback = output ? Playback::open(*output) : output.error();
    return playback ? Result<Ruleset>(playback->replay.world().ruleset()) : playback.error();
}

} // namespace

Result<Experiment> Experiment::prepare(const SweepOptions& options, Printer& warnings) {
    Experiment experiment;
    experiment.host_ = options.host;
    if (options.host.has_value() != options.game.scenario.empty()) {
        return Error{"usage", "give a SCENARIO or --host COMMAND, and not both"};
    }
    if (const Result<> usable = options.host ? check_host_command(options) : Result<>(); !usable) {
        return usable.error();
    }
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
    plan.scenario = options.host ? *options.host : experiment.setups_.front().scenario.name;
    plan.ticks = options.host ? 0 : experiment.setups_.front().scenario.ticks;
    plan.first_seed = options.game.seed;
    plan.long_ticks = options.long_ticks;
    plan.soon_ticks = options.soon_ticks;
    if (const Result<> seated = options.host ? Result<>() : experiment.check_seating(options); !seated) {
        return seated.error();
    }
    return experiment;
}

Result<> Experiment::add_variants(const SweepOptions& options, const std::string& name, Printer& warnings) {
    if (options.host) {
        return add_host_variants(options, name);
    }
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

Result<> Experiment::add_host_variants(const SweepOptions& options, const std::string& name) {
    const Result<Ruleset> ruleset = rules_of_host(options, options.game.rules);
    if (!ruleset) {
        return ruleset.error();
    }
    const Result<Settings> settings = options.vary ? varied_settings(*options.vary, *ruleset) : Settings(1);
    if (!settings) {
        return settings.error();
    }
    for (const auto& [label, setting] : *settings) {
        std::vector<std::string>& mods = host_mods_.emplace_back(options.game.rules);
        if (options.vary) {
            const Result<std::string> mod = scratch_->add(fmt::format("setting {}\n", label));
            if (!mod) {
                return mod.error();
            }
            mods.push_back(*mod);
        }
        const Result<Ruleset> rules = options.vary ? rules_of_host(options, mods) : ruleset;
        if (!rules) {
            return rules.error();
        }
        Plan::Variant variant{label.empty() || name.empty() ? name + label : fmt::format("{}, {}", name, label),
                              fmt::format("{:016x}", rules->fingerprint())};
        if (!plan_.variants.empty() && variant.fingerprint == plan_.variants.front().fingerprint) {
            return Error{"host_ignores_mods",
                         fmt::format("the host's rules are the same under '{}' as in the first games; "
                                     "it must load the paths that {{rules}} gives it",
                                     variant.name)};
        }
        variant.name = variant.name.empty() ? "base" : variant.name;
        variant.steps = options.steps ? steps_of(*rules) : std::vector<std::string>();
        plan_.variants.push_back(std::move(variant));
    }
    return {};
}

Result<> Experiment::check_seating(const SweepOptions& options) {
    const Result<Temper> temper = Temper::parse(options.temper);
    if (!temper) {
        return temper.error();
    }
    tuned_ = *temper;
    const std::string tempered = options.temper.empty() ? "" : ", tuned to " + options.temper;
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
        plan_.seating = fmt::format("the ruleset in {} of {} seats{}", ruleset_seats_, names.size(), tempered);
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
        plan_.seating = fmt::format("{} as human ({}{})", fmt::join(humans_, " and "), options.policy, tempered);
    }
    return {};
}

Result<GameRecord> Experiment::play(std::size_t variant, std::uint64_t game) const {
    const auto play_host = [&]() -> Result<GameRecord> {
        const Result<File> output = run_host(*host_, plan_.first_seed + game, host_mods_[variant]);
        return output ? measure_recording(*output, plan_, plan_.variants[variant]) : output.error();
    };
    Result<GameRecord> record = host_ ? play_host() : play_in_sandbox(variant, game);
    if (record) {
        record->game = game;
        record->variant = variant;
    }
    return record;
}

GameRecord Experiment::play_in_sandbox(std::size_t variant, std::uint64_t game_number) const {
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
    std::map<FactionId, std::string> groups_by_id;
    for (std::size_t seat = 0; seat < groups.size(); ++seat) {
        groups_by_id[game.state().factions[seat].id] = groups[seat];
    }
    Observer observer(game.world(), plan_, groups_by_id);
    std::vector<Player> players;
    players.reserve(policies.size());
    for (const auto& [seat, policy] : policies) {
        players.emplace_back(game, seat, policy, tuned_, seed);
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
    const std::vector<sandbox::Standing> standings = game.standings();
    return observer.finish(standings.empty() ? "" : standings.front().name);
}

} // namespace entente::lab
