// `entente check`: reports every mistake in rulesets and scenarios, and what looks wrong in a recording.
#include "commands.hpp"
#include "json_output.hpp"
#include "output_file.hpp"

#include "check/recording.hpp"
#include "game_options.hpp"
#include "scenario/files.hpp"
#include "scenario/paths.hpp"
#include "scenario/scenario.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <set>
#include <tuple>

namespace entente::cli {
namespace {

std::string plural_of(const std::string& kind) {
    if (kind == "knowledge" || kind == "dice" || kind == "state") {
        return kind;
    }
    if (kind.ends_with('y')) {
        return kind.substr(0, kind.size() - 1) + "ies";
    }
    return kind + (kind.ends_with('s') ? "es" : "s");
}

bool contains(const std::vector<std::string>& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

bool is_recording(const std::string& path) {
    return sandbox::lower_case(path).ends_with(".jsonl") || opens_with(path, R"("format":"entente-recording")");
}

class Checker {
public:
    CheckReport check(const std::vector<std::string>& all_paths) {
        std::vector<std::string> paths;
        for (const std::string& path : all_paths) {
            if (is_recording(path)) {
                check_recording(path);
            } else {
                paths.push_back(path);
            }
        }
        std::copy_if(paths.begin(), paths.end(), std::back_inserter(layers_), [](const std::string& path) {
            return !sandbox::is_scenario(path) || sandbox::is_shipped_ruleset(path);
        });
        if (!layers_.empty()) {
            check_layers();
        }
        for (const std::string& path : paths) {
            if (sandbox::is_scenario(path)) {
                check_scenario(path);
            }
        }
        return std::move(report_);
    }

private:
    void note(const std::vector<Diagnostic>& diagnostics) {
        for (Diagnostic found : diagnostics) {
            // A game can go on without a line of wording, but a ruleset should not ship so.
            if (found.message.starts_with("missing line")) {
                found.severity = Severity::error;
            }
            if (seen_.emplace(found.file, found.line, found.column, found.message).second) {
                report_.diagnostics.push_back(std::move(found));
            }
        }
    }

    void note(const Error& error) {
        note(error.diagnostics.empty() ? std::vector<Diagnostic>{{.message = error.message}} : error.diagnostics);
    }

    void check_layers() {
        const Result<Ruleset> ruleset = load_ruleset({layers_.begin(), layers_.end()});
        if (!ruleset) {
            note(ruleset.error());
            return;
        }
        note(ruleset->warnings());
        for (const Declaration& declared : ruleset->declarations()) {
            if (!contains(layers_, declared.source) || contains({"speech", "option", "reason"}, declared.kind)) {
                continue;
            }
            if (declared.implied && declared.kind == "fact") {
                report_.host_facts.push_back(declared.name);
            } else {
                ++report_.counts[plural_of(declared.kind)];
            }
        }
    }

    void check_scenario(const std::string& path) {
        const Result<sandbox::Setup> setup = sandbox::load_setup(path, {layers_.begin(), layers_.end()});
        if (!setup) {
            note(setup.error());
            return;
        }
        note(setup->warnings);
        ++report_.counts["scenarios"];
        report_.counts["factions"] += setup->scenario.factions.size();
        report_.counts["regions"] += setup->scenario.regions.size();
    }

    void check_recording(const std::string& path) {
        const Result<File> file = sandbox::read_file(path);
        const Result<lab::RecordingReport> found = file ? lab::check_recording(*file) : file.error();
        if (!found) {
            note(found.error());
            return;
        }
        note(found->warnings);
        report_.facts_never_set.insert(found->facts_never_set.begin(), found->facts_never_set.end());
    }

    std::vector<std::string> layers_;
    CheckReport report_{.diagnostics = {}, .counts = {{"treaties", 0}, {"personalities", 0}}, .host_facts = {}};
    std::set<std::tuple<std::string, int, int, std::string>> seen_;
};

void show_report(const CheckReport& report) {
    Terminal out(stdout);
    out.show(report.diagnostics);

    std::vector<std::string> counts;
    for (const auto& [kinds, count] : report.counts) {
        if (count > 0) {
            counts.push_back(fmt::format("{} {}", kinds, count));
        }
    }
    if (!counts.empty()) {
        out.line(fmt::format("Declared: {}.", fmt::join(counts, ", ")));
    }
    if (!report.host_facts.empty()) {
        out.line(fmt::format("Treaties read these facts, which the host should supply: {}.",
                             fmt::join(report.host_facts, ", ")));
    }
    if (!report.facts_never_set.empty()) {
        out.line(fmt::format("Facts never set: {}.", fmt::join(report.facts_never_set, ", ")));
    }
    const auto errors = static_cast<std::size_t>(
        std::count_if(report.diagnostics.begin(), report.diagnostics.end(),
                      [](const Diagnostic& found) { return found.severity == Severity::error; }));
    out.line(fmt::format("{}, {}.", counted(errors, "error"), counted(report.diagnostics.size() - errors, "warning")),
             errors > 0 ? Style::red : Style::green);
}

} // namespace

Exit check(const CheckOptions& options) {
    const CheckReport report = Checker().check(options.paths);
    if (options.json) {
        Terminal(stdout).line(check_json(report));
    } else {
        show_report(report);
    }
    return sandbox::has_errors(report.diagnostics) ? Exit::bad_input : Exit::success;
}

} // namespace entente::cli
