// The command line's grammar.
#include "commands.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <functional>

namespace entente::cli {
namespace {

/// CLI11 alone would read `010` as octal, and wrap `-1` round to a huge seed.
template <class Number> CLI::Validator whole_number() {
    const auto normalise = [](std::string& text) -> std::string {
        Number value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc() || end != text.data() + text.size() || text.front() == '-') {
            return "'" + text + "' is not a whole number from 0 to " +
                   std::to_string(std::numeric_limits<Number>::max());
        }
        text = std::to_string(value);
        return "";
    };
    return {normalise, ""};
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "entente " ENTENTE_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer("Start with: entente run continents\n"
                    "Exit status: 0 for success, 1 for bad input or a failed check, 2 for wrong usage.");
        add_run();
        add_play();
        add_why();
        add_replay();
        add_serve();
        add_check();
        add_test();
        add_settings();
        add_lsp();
        add_sweep();
        add_tournament();
        add_tune();
        add_merge();
        add_exploit();
        add_treaty();
        add_import();
    }

    Exit execute(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            app_.exit(request);
            return Exit::success;
        } catch (const CLI::ParseError& error) {
            return fail(std::string(error.what()) + " (see --help)", Exit::wrong_usage);
        }
        if (!chosen_) {
            std::cerr << app_.help();
            return Exit::wrong_usage;
        }
        return chosen_();
    }

private:
    template <class Options>
    CLI::App& add_command(CLI::App& parent, const char* name, const char* summary, Exit (*work)(const Options&),
                          const Options& options) {
        CLI::App& command = *parent.add_subcommand(name, summary);
        command.callback([this, work, &options] { chosen_ = [work, &options] { return work(options); }; });
        return command;
    }

    static void add_game_options(CLI::App& command, GameOptions& game) {
        command.add_option("SCENARIO", game.scenario, "A shipped scenario, such as continents, or a JSON file")
            ->type_name("")
            ->required();
        command
            .add_option("--rules", game.rules, "A mod to lay over the scenario's rules: a folder or file. Repeatable")
            ->type_name("PATH")
            ->allow_extra_args(false);
        command.add_option("--seed", game.seed, "The same seed gives the same game (default 1)")
            ->type_name("N")
            ->transform(whole_number<std::uint64_t>());
        command.add_option("--ticks", game.ticks, "How long to play, in place of the scenario's length")
            ->type_name("N")
            ->transform(whole_number<Tick>());
        command.add_option("--units", game.units, "How many ships a game in space starts with")
            ->type_name("N")
            ->transform(whole_number<std::uint64_t>());
        command.add_option("--language", game.language, "The wording to use (default en)")->type_name("CODE");
    }

    static void allow_recording(CLI::App& command) {
        command.get_option("SCENARIO")->description("A shipped scenario, a JSON file, or a recording of any game");
    }

    static void add_record_option(CLI::App& command, std::optional<std::string>& path) {
        command.add_option("--record", path, "Write a recording, for entente replay")->type_name("FILE");
    }

    static CLI::Option* add_report_option(CLI::App& command, std::optional<std::string>& path) {
        return command.add_option("--report", path, "Write the game as one web page, with every decision's reasons")
            ->type_name("FILE.html");
    }

    void add_run() {
        CLI::App& command = add_command(app_, "run", "Play a sandbox game and tell its story", run, run_);
        add_game_options(command, run_.game);
        command.add_flag("--json", run_.json, "One event a line, then a summary");
        CLI::Option* verbose =
            command.add_flag("-v,--verbose", run_.verbose, "Also tell of offers, refusals, orders and discoveries");
        command.add_flag("--brief", run_.brief, "Tell only of the turning points")->excludes(verbose);
        add_record_option(command, run_.record);
        add_report_option(command, run_.report);
        command.footer("Example: entente run continents --seed 7 --rules my-mod");
    }

    void add_play() {
        CLI::App& command = add_command(app_, "play", "Take a seat in a sandbox game", play_game, play_);
        add_game_options(command, play_.game);
        command.get_option("SCENARIO")->required(false);
        command.add_option("--as", play_.seats, "The faction to play (default the first). Repeat it for more players")
            ->type_name("NAME")
            ->allow_extra_args(false);
        command.add_option("--resume", play_.resume, "Go on with a saved game")
            ->type_name("FILE")
            ->excludes("SCENARIO", "--seed", "--units", "--as");
        add_record_option(command, play_.record);
        command.footer("It reads one command or answer a line, typed or piped in. Example: entente play classic");
    }

    void add_why() {
        CLI::App& command =
            add_command(app_, "why", "Show the reasons for a decision in a run, or for its absence", why, why_);
        add_game_options(command, why_.game);
        allow_recording(command);
        CLI::Option* event = command.add_option("--event", why_.event, "The number that run shows after an event")
                                 ->type_name("N")
                                 ->transform(whole_number<std::uint64_t>());
        CLI::Option* tick = command.add_option("--tick", why_.tick, "Or: look at how things stood on this tick")
                                ->type_name("N")
                                ->transform(whole_number<Tick>());
        CLI::Option* from = command.add_option("--from", why_.from, "The faction that decides")->type_name("NAME");
        CLI::Option* to = command.add_option("--to", why_.to, "Only what concerns this faction")->type_name("NAME");
        CLI::Option* about =
            command.add_option("--about", why_.about, "Only war, peace, treaty, or part of a rule's or scene's name")
                ->type_name("TOPIC");
        event->excludes(tick, from, to, about);
        tick->needs(from);
        from->needs(tick);
        command.footer("Give the same scenario, rules and seed as you gave to run. Examples:\n"
                       "  entente why continents --seed 7 --event 5\n"
                       "  entente why continents --seed 7 --tick 80 --from Karrhad --to Veloria --about war");
    }

    void add_replay() {
        CLI::App& command =
            add_command(app_, "replay", "Play a recording back, or find where two drifted apart", replay, replay_);
        command.add_option("FILE", replay_.file, "From --record, or from your own game")->type_name("")->required();
        CLI::Option* other = command.add_option("OTHER", replay_.other, "A recording to compare it with");
        add_report_option(command, replay_.report)->excludes(other->type_name(""));
        CLI::Option* rules =
            command
                .add_option("--rules", replay_.rules, "Show the decisions that this mod would have changed. Repeatable")
                ->type_name("PATH")
                ->allow_extra_args(false)
                ->excludes("OTHER", "--report");
        add_count(command, "--first", replay_.first, "How many of those to show (default 3)", 1, 1'000'000)
            ->needs(rules);
        command.add_option("--language", replay_.language, "The wording to use (default en)")->type_name("CODE");
        command.add_flag("--json", replay_.json, "One event a line, then a summary; or the difference as one object");
        command.footer("Example: entente replay alice.jsonl bob.jsonl");
    }

    void add_serve() {
        CLI::App& command = add_command(app_, "serve", "Run a world for another program, in JSON lines", serve, serve_);
        command.add_option("RULES", serve_.rules, "A ruleset (default standard), then any mods")->type_name("");
        command.add_option("--seed", serve_.seed, "The same seed and requests give the same game (default 0)")
            ->type_name("N")
            ->transform(whole_number<std::uint64_t>());
        command.add_flag("--auto-confirm", serve_.auto_confirm, "Take every order as carried out");
        add_record_option(command, serve_.record);
        command.footer("It reads one request a line, and writes one reply a line.");
    }

    void add_check() {
        CLI::App& command =
            add_command(app_, "check", "Find the mistakes in a ruleset, mod, scenario or recording", check, check_);
        command.add_option("PATH", check_.paths, "Rulesets, mods and files are laid over each other, in order")
            ->type_name("")
            ->required();
        command.add_flag("--json", check_.json, "Errors, warnings and counts as one object");
        command.footer("Example: entente check my-mod my-scenario.json");
    }

    void add_test() {
        CLI::App& command = add_command(app_, "test", "Run a designer's tests of a ruleset or mod", test_rules, test_);
        command
            .add_option("FOLDER", test_.paths, "A ruleset or mod with a tests folder, a folder of tests, or one file")
            ->type_name("")
            ->required();
        command.add_option("--rules", test_.rules, "A mod to lay over each test's rules. Repeatable")
            ->type_name("PATH")
            ->allow_extra_args(false);
        command.add_option("--only", test_.only, "Only the tests with this in their name")->type_name("TEXT");
        command.add_flag("-v,--verbose", test_.verbose, "Also list the tests that pass");
        command.footer("Example: entente test my-mod --only tribute");
    }

    void add_settings() {
        CLI::App& command = add_command(app_, "settings", "List a ruleset's or a mod's settings, as Markdown",
                                        list_settings, settings_);
        command.add_option("RULES", settings_.rules, "Laid over each other; those of the last are listed")
            ->type_name("")
            ->required();
        command.add_option("--links", settings_.links, "What to put before each file's path, to link to it")
            ->type_name("PREFIX");
        command.footer("Example: entente settings my-mod");
    }

    void add_lsp() {
        CLI::App& command = add_command(app_, "lsp", "Be a language server for an editor", serve_language, lsp_);
        command.add_flag("--stdio")->description("Changes nothing; some editors pass it");
        command.footer("It speaks the Language Server Protocol on standard input and output.");
    }

    static void add_sweep_outputs(CLI::App& command, SweepOutputs& outputs) {
        command.add_flag("--json", outputs.json, "The figures as one object");
        command.add_option("--csv", outputs.csv, "Also write the figures as CSV")->type_name("FILE");
        command.add_option("--games-csv", outputs.games_csv, "Also write a row for each game")->type_name("FILE");
        command.add_option("--html", outputs.html, "Also write the figures as a page")->type_name("FILE");
    }

    template <class Number>
    static CLI::Option* add_count(CLI::App& command, const char* name, Number& count, const char* summary, int least,
                                  int most) {
        return command.add_option(name, count, summary)
            ->type_name("N")
            ->transform(whole_number<std::uint64_t>())
            ->check(CLI::Range(least, most).description(""));
    }

    static void add_sweep_options(CLI::App& command, SweepCommand& options) {
        add_game_options(command, options.game);
        command.get_option("--seed")->description("The first game's seed; the others count on from it (default 1)");
        command.remove_option(command.get_option("--language"));
        add_count(command, "--games", options.games, "How many seeds to play (default 100)", 1, 1'000'000);
        add_count(command, "--threads", options.threads, "How many at once (default: one for each core)", 1, 1024);
        command.add_option("--vary", options.vary, "Compare values of one setting")->type_name("SETTING=A,B,C");
        command.add_option("--against", options.against, "Compare with and without a mod. Repeatable")
            ->type_name("MOD")
            ->allow_extra_args(false);
        command.add_option("--journal", options.journal, "Keep each game here, and resume from it")->type_name("FILE");
        command.add_option("--shard", options.shard, "Play only this part, for entente merge")->type_name("I/N");
        command.add_option("--temper", options.temper, "Other numbers for the policy tuned, as from entente tune")
            ->type_name("NAME=V,...");
        add_sweep_outputs(command, options.outputs);
    }

    void add_sweep() {
        CLI::App& command =
            add_command(app_, "sweep", "Measure a scenario or your own game over many seeds", sweep, sweep_);
        add_sweep_options(command, sweep_);
        command.add_option("--human", sweep_.humans, "Treat this faction as a human's seat. Repeatable")
            ->type_name("NAME")
            ->allow_extra_args(false);
        command
            .add_option("--policy", sweep_.policy,
                        "How humans play: refuse-everything (default), accept-everything, attack-weakest, random, "
                        "sensible, trickster or tuned")
            ->type_name("NAME");
        command.get_option("SCENARIO")->required(false);
        command
            .add_option("--host", sweep_.host,
                        "Or: your own program, given {seed} and {rules}, that prints a recording")
            ->type_name("COMMAND")
            ->excludes("--ticks", "--units", "--human", "--policy", "--temper");
        command.add_flag_callback(
            "--no-steps", [this] { sweep_.steps = false; },
            "Do not look for rule steps that never fire; quicker in big games");
        add_count(command, "--long", sweep_.long_ticks, "Ticks that are too long for a war or a lull (default 60)", 1,
                  1'000'000'000);
        add_count(command, "--soon", sweep_.soon_ticks, "Ticks after a truce that make a war a restart (default 5)", 0,
                  1'000'000'000);
        command.footer("Example: entente sweep continents --games 200 --vary war_threshold=20,30,40 --html wars.html");
    }

    void add_tournament() {
        CLI::App& command =
            add_command(app_, "tournament", "Play the ruleset against policies written by hand", sweep, tournament_);
        tournament_.ruleset_seats = 1;
        tournament_.steps = false;
        add_sweep_options(command, tournament_);
        add_count(command, "--seats", tournament_.ruleset_seats, "How many seats the ruleset plays (default 1)", 1,
                  1'000'000);
        command.footer("Example: entente tournament continents --games 400");
    }

    void add_tune() {
        CLI::App& command =
            add_command(app_, "tune", "Search for the policy that does best against a ruleset", tune_temper, tune_);
        tune_.games = 400;
        add_game_options(command, tune_.game);
        command.remove_option(command.get_option("--language"));
        add_count(command, "--games", tune_.games, "How many to play in all (default 400)", 8, 1'000'000);
        add_count(command, "--threads", tune_.threads, "How many at once (default: one for each core)", 1, 1024);
        command.footer("It prints a line for --temper. Example: entente tune continents --rules my-mod");
    }

    void add_merge() {
        CLI::App& command =
            add_command(app_, "merge", "Join the shards of a sweep, a tournament or a search", merge, merge_);
        command.add_option("FILE", merge_.files, "Each shard's --json or --journal")->type_name("")->required();
        add_sweep_outputs(command, merge_.outputs);
        command.footer("Example: entente merge shard-*.json --html sweep.html");
    }

    void add_exploit() {
        CLI::App& command = add_command(app_, "exploit", "Search for ways in which a player can milk the AIs",
                                        search_for_exploits, exploit_);
        add_game_options(command, exploit_.game);
        allow_recording(command);
        command.remove_option(command.get_option("--language"));
        add_count(command, "--deals", exploit_.deals, "How many offers to try (default 160000)", 1, 1'000'000'000);
        add_count(command, "--threads", exploit_.threads, "How many at once (default: one for each core)", 1, 1024);
        add_count(command, "--credit", exploit_.credit,
                  "Turns of a debtor's income that AIs may lose to its default (default 10)", 0, 1'000'000);
        command.add_flag("--across-wars", exploit_.across_wars,
                         "Count a split even if its first deal begins or ends a war");
        command.add_option("--journal", exploit_.journal, "Keep each round here, and resume from it")
            ->type_name("FILE");
        command.add_option("--shard", exploit_.shard, "Search only this part, for entente merge")->type_name("I/N");
        command.add_flag("--json", exploit_.json, "The counts, the findings and the test as one object");
        command.footer("It prints what it finds as a designer's test, and then exits with 1.\n"
                       "Example: entente exploit continents --rules my-mod > found.test");
    }

    void add_treaty() {
        CLI::App& command = add_command(app_, "treaty", "Work out what a treaty would give", treaty, treaty_);
        command.add_option("FILE", treaty_.file, "A treaties file, a mod or a ruleset")->type_name("")->required();
        command.add_option("NAME", treaty_.name, "The treaty's InternalName")->type_name("")->required();
        command.add_option("--p1", treaty_.first_facts, "Facts about Player_1")->type_name("FACT=V");
        command.add_option("--p2", treaty_.second_facts, "Facts about Player_2")->type_name("FACT=V");
        command.add_flag("--json", treaty_.json, "The value of each step as one object");
        command.footer("Example: entente treaty standard TradeTreaty --p2 income=100");
    }

    void add_import() {
        CLI::App& group = *app_.add_subcommand("import", "Make a scenario from another game's files");
        group.require_subcommand(1);
        group.footer("Example: entente import vegastrike factions.xml wcuniverse.xml -o galaxy.json");
        CLI::App& command =
            add_command(group, "vegastrike", "From Vega Strike's factions and galaxy", import_vegastrike, import_);
        command.add_option("FACTIONS", import_.factions, "factions.xml")->type_name("")->required();
        command.add_option("GALAXY", import_.galaxy, "Such as wcuniverse.xml; without it, the map is generated")
            ->type_name("");
        command.add_option("-o,--output", import_.output, "The scenario to write")->type_name("FILE")->required();
        command.add_flag("--json", import_.json, "The counts as one object");
    }

    CLI::App app_{"Entente: diplomacy and faction AI for strategy games.", "entente"};
    std::function<Exit()> chosen_;
    RunOptions run_;
    PlayOptions play_;
    WhyOptions why_;
    ReplayOptions replay_;
    ServeOptions serve_;
    CheckOptions check_;
    TestOptions test_;
    SettingsOptions settings_;
    LanguageServerOptions lsp_;
    SweepCommand sweep_;
    SweepCommand tournament_;
    SweepCommand tune_;
    MergeOptions merge_;
    ExploitCommand exploit_;
    TreatyOptions treaty_;
    ImportOptions import_;
};

} // namespace
} // namespace entente::cli

int main(int argc, char** argv) {
    using namespace entente::cli;
    Exit status = CommandLine().execute(argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        status = fail("the output could not be written");
    }
    return static_cast<int>(status);
}
