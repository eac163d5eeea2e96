// `entente sweep`, `tournament`, `tune` and `merge`: plays or gathers many games, and reports on them.
#include "commands.hpp"
#include "output_file.hpp"
#include "progress_bar.hpp"

#include "opponents/tuning.hpp"
#include "scenario/files.hpp"
#include "scenario/paths.hpp"
#include "sweep/experiment.hpp"
#include "sweep/results_json.hpp"
#include "sweep/shards.hpp"
#include "sweep/tables.hpp"
#include "workers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

namespace entente::cli {
namespace {

// Each mark runs on to the first quote, which a spreadsheet would drop: a table that was worked on is not replaced.
const OutputKind figures_kind = csv_output("a CSV of figures as it was written",
                                           "variant,metric,value,low,high,change,change_low,change_high\r\n\"");
const OutputKind games_kind = csv_output("a CSV of games as it was written", "variant,seed,winner,violations,hash,\"");
const OutputKind sweep_page_kind = page_output("a sweep's page", sweep_page_mark);

/// Takes over the games that an earlier run left in the journal, and writes it anew without any line that was cut
/// short.
Result<> resume(const std::string& path, Results& results) {
    std::error_code ignored;
    if (std::filesystem::exists(sandbox::on_disk(path), ignored) &&
        std::filesystem::file_size(sandbox::on_disk(path), ignored) != 0) {
        const Result<File> file = sandbox::read_file(path);
        Result<Results> earlier = file ? read_results(*file) : file.error();
        if (!earlier) {
            return earlier.error();
        }
        // Compared as written, since writing replaces bytes that are not UTF-8.
        const Result<Results> ours = read_results({path, journal_head(results)});
        if (const std::string difference = earlier->plan.difference_from(ours->plan); !difference.empty()) {
            return sandbox::file_error(
                path, fmt::format("this journal was made with another {}; name a new file", difference));
        }
        results.records = std::move(earlier->records);
    }
    std::string lines = journal_head(results);
    for (const auto& [key, record] : results.records) {
        lines += journal_line(record);
    }
    // All that it held was read just now.
    return write_file(path, {"a journal", [](const std::string&) { return Earlier::is_replaced; }}, lines);
}

/// Fails now on a file that could not be written after the games.
Result<> check_outputs(const SweepOutputs& outputs, const std::vector<std::string>& inputs) {
    std::set<std::filesystem::path> taken;
    const auto is_free = [&](const std::string& path) {
        std::error_code ignored;
        return taken
            .insert(
                std::filesystem::weakly_canonical(std::filesystem::absolute(sandbox::on_disk(path), ignored), ignored))
            .second;
    };
    std::for_each(inputs.begin(), inputs.end(), is_free);
    for (const auto& [path, kind] : {std::pair(outputs.csv, &figures_kind), std::pair(outputs.games_csv, &games_kind),
                                     std::pair(outputs.html, &sweep_page_kind)}) {
        if (!path) {
            continue;
        }
        if (!is_free(*path)) {
            return sandbox::file_error(*path, "this file is named twice, and would be overwritten");
        }
        if (const Result<> opened = OutputFile(*path, *kind).outcome(); !opened) {
            return opened.error();
        }
    }
    return {};
}

Exit publish(const Results& results, const SweepOutputs& outputs, bool is_shard) {
    const SweepReport report = lay_out(results);
    Terminal out(stdout);
    if (outputs.json) {
        out.line(results_json(results, is_shard));
    } else {
        print_report(out, report);
    }
    const bool is_sound = std::all_of(results.records.begin(), results.records.end(),
                                      [](const auto& each) { return each.second.violations == 0; });
    Exit status = is_sound ? Exit::success : Exit::bad_input;
    const auto save = [&](const std::optional<std::string>& path, const OutputKind& kind, const auto& bytes) {
        if (const Result<> written = path ? write_file(*path, kind, bytes()) : Result<>(); !written) {
            status = fail(written.error());
        }
    };
    save(outputs.csv, figures_kind, [&] { return figures_csv(results); });
    save(outputs.games_csv, games_kind, [&] { return games_csv(results); });
    save(outputs.html, sweep_page_kind, [&] { return with_length(report_html(report)); });
    return status;
}

Result<> play_missing_games(const Experiment& experiment, const SweepOptions& options, Shard shard, Results& results) {
    std::erase_if(results.records,
                  [&](const auto& each) { return each.second.game >= results.games || !shard.has(each.second.game); });
    const auto missing = missing_games(results, shard);
    if (!results.records.empty()) {
        Terminal(stderr).line(
            fmt::format("Resuming: {} done, {} to play.", counted(results.records.size(), "game"), missing.size()));
    }
    Result<> noted;
    std::mutex mutex;
    run_jobs(missing.size(), options.threads, progress_bar("games"), [&](std::size_t job) {
        Result<GameRecord> record = experiment.play(missing[job].first, missing[job].second);
        const std::scoped_lock lock(mutex);
        if (!record) {
            noted = record.error();
            return false;
        }
        // After a line that was cut short, another would make the journal unreadable.
        if (options.journal && noted) {
            noted = append_to_file(*options.journal, journal_line(*record));
        }
        results.records[missing[job]] = *std::move(record);
        return static_cast<bool>(noted);
    });
    return noted;
}

} // namespace

Exit sweep(const SweepCommand& options) {
    const std::optional<Shard> shard = options.shard ? parse_shard(*options.shard) : Shard{};
    if (!shard) {
        return fail(shard_usage, Exit::wrong_usage);
    }
    Terminal warnings(stderr);
    const Result<Experiment> experiment = Experiment::prepare(options, warnings);
    if (!experiment) {
        return fail(experiment.error(), experiment.error().code == "usage" ? Exit::wrong_usage : Exit::bad_input);
    }
    Results results{experiment->plan(), options.games};
    Result<> outcome =
        check_outputs(options.outputs, {options.game.scenario, options.journal.value_or(options.game.scenario)});
    if (outcome && options.journal) {
        outcome = resume(*options.journal, results);
    }
    if (outcome) {
        outcome = play_missing_games(*experiment, options, *shard, results);
    }
    return outcome ? publish(results, options.outputs, options.shard.has_value()) : fail(outcome.error());
}

Exit tune_temper(const SweepCommand& options) {
    const Result<sandbox::Setup> setup = set_up_game(options.game);
    if (!setup) {
        return fail(setup.error());
    }
    Terminal(stdout).line(
        tune(*setup, options.game.seed, options.games, options.threads, progress_bar("games")).text());
    return Exit::success;
}

Exit merge(const MergeOptions& options) {
    if (const Result<File> first = sandbox::read_file(options.files.front()); first && holds_exploits(*first)) {
        return merge_exploits(options);
    }
    if (const Result<> checked = check_outputs(options.outputs, options.files); !checked) {
        return fail(checked.error());
    }
    Results all;
    for (const std::string& path : options.files) {
        const Result<File> file = sandbox::read_file(path);
        const Result<Results> part = file ? read_results(*file) : file.error();
        if (!part) {
            return fail(part.error());
        }
        if (all.games == 0) {
            all = {part->plan, part->games};
        }
        if (const Result<> pooled = pool(all, *part, path, options.files.front()); !pooled) {
            return fail(pooled.error());
        }
    }
    if (const auto missing = missing_games(all); !missing.empty()) {
        return fail(fmt::format(
            "a shard is missing or unfinished: the files hold {} of {} games, and seed {} is the first that they lack",
            all.records.size(), all.games * all.plan.variants.size(), all.plan.first_seed + missing.front().second));
    }
    return publish(all, options.outputs, false);
}

} // namespace entente::cli
