#include "test/runner.hpp"

#include "reasons.hpp"
#include "recording.hpp"
#include "test/stage.hpp"

#include "scenario/files.hpp"
#include "scenario/paths.hpp"
#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace entente::lab::test {
namespace {

namespace fs = std::filesystem;

struct Suite {
    std::vector<std::string> layers;
    std::vector<std::string> files;
};

bool holds_rules(const fs::path& folder) {
    const fs::directory_iterator entries(folder.empty() ? "." : folder);
    return std::any_of(begin(entries), end(entries), [](const fs::directory_entry& entry) {
        const fs::path name = sandbox::on_disk(sandbox::lower_case(sandbox::path_text(entry.path().filename())));
        return name.extension() == ".rules" || name.extension() == ".xml" || name == "text" || name == "personalities";
    });
}

/// The ruleset or mod whose `tests` folder holds `path`, if there is one.
std::optional<fs::path> owner_of(const fs::path& path) {
    for (fs::path at = fs::canonical(path); at.has_relative_path(); at = at.parent_path()) {
        if (at.filename() == "tests" && holds_rules(at.parent_path())) {
            return fs::proximate(at.parent_path());
        }
    }
    return std::nullopt;
}

/// A shipped ruleset's tests are not compiled in; they are in Entente's source tree.
fs::path source_of(const std::string& shipped) {
    for (fs::path at = fs::current_path(); at.has_relative_path(); at = at.parent_path()) {
        if (fs::is_directory(at / "rulesets" / shipped)) {
            return fs::proximate(at / "rulesets" / shipped);
        }
    }
    return shipped;
}

/// The files on disk are tested, and not a shipped ruleset of the same name; but `core` is always the engine's own.
std::string layer_for(const fs::path& folder) {
    if (fs::canonical(folder).filename() == "core" && fs::exists(folder / "engine.rules")) {
        return "core";
    }
    return (sandbox::is_shipped_ruleset(sandbox::path_text(folder)) ? "./" : "") + sandbox::path_text(folder);
}

Result<Suite> find_suite(const std::string& given) try {
    fs::path path = !fs::exists(sandbox::on_disk(given)) && sandbox::is_shipped_ruleset(given)
                        ? source_of(given)
                        : sandbox::on_disk(given);
    if (!fs::exists(path)) {
        return sandbox::file_error(given, sandbox::is_shipped_ruleset(given)
                                              ? "its tests are in Entente's source, under rulesets/; run this there"
                                              : "there is no such file or folder");
    }
    Suite suite;
    if (fs::is_directory(path) && holds_rules(path) && fs::canonical(path).filename() != "tests") {
        suite.layers.push_back(layer_for(path));
        path /= "tests";
    } else if (const std::optional<fs::path> owner = owner_of(path)) {
        suite.layers.push_back(layer_for(*owner));
    }
    if (fs::is_regular_file(path)) {
        suite.files.push_back(sandbox::path_text(path));
    } else if (fs::is_directory(path)) {
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
            if (entry.path().extension() == ".test" && !sandbox::path_text(entry.path().filename()).starts_with('.')) {
                suite.files.push_back(sandbox::path_text(entry.path()));
            }
        }
    }
    if (suite.files.empty()) {
        return sandbox::file_error(sandbox::path_text(path), "there is no .test file here");
    }
    std::sort(suite.files.begin(), suite.files.end());
    return suite;
} catch (const fs::filesystem_error& error) {
    return sandbox::file_error(given, error.code().message());
}

/// A recording stands for the rules that it holds, in place of all before it. A scenario's go beneath all others.
Result<Ruleset> load_layers(const std::vector<std::string>& layers) {
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        if (const std::optional<File> recording =
                sandbox::is_shipped_ruleset(*layer) ? std::nullopt : recording_at(*layer)) {
            const Result<Playback> playback = Playback::open(*recording);
            return playback ? playback->replay.rules_with({layer.base(), layers.end()}) : playback.error();
        }
        if (!sandbox::is_shipped_ruleset(*layer) && sandbox::is_scenario(*layer)) {
            std::vector<Source> mods;
            for (auto each = layers.begin(); each != layers.end(); ++each) {
                if (*each != *layer && std::find(layers.begin(), each, *each) == each) {
                    mods.emplace_back(*each);
                }
            }
            const Result<sandbox::Setup> setup = sandbox::load_setup(*layer, mods);
            return setup ? Result<Ruleset>(setup->ruleset) : setup.error();
        }
    }
    return load_ruleset({layers.begin(), layers.end()});
}

WorldDef world_for(const std::vector<Step>& shared, const std::vector<Step>& own) {
    WorldDef def{.seed = 1, .auto_confirm = true};
    for (const std::vector<Step>* steps : {&shared, &own}) {
        for (const Step& step : *steps) {
            def.auto_confirm = def.auto_confirm && step.form != Step::Form::manual_orders;
            if (step.form != Step::Form::seed) {
                continue;
            }
            const Value seed = step.amount.value_or(Expression()).value;
            if (!seed.is<double>() || seed.number() != std::floor(seed.number()) || seed.number() > 0x1p53) {
                throw Mistake{step.place, "a seed is a whole number"};
            }
            def.seed = static_cast<std::uint64_t>(seed.number());
        }
    }
    return def;
}

class TestRunner {
public:
    TestRunner(const TestOptions& options, Printer& out) : options_(options), out_(out) {}

    void run_file(const std::string& path, const std::vector<std::string>& layers) {
        Result<File> file = sandbox::read_file(path);
        if (!file) {
            tell_mistakes(file.error().diagnostics);
            return;
        }
        file_ = std::move(*file);
        if (file_.bytes.starts_with("\xEF\xBB\xBF")) {
            file_.bytes.erase(0, 3);
        }
        try {
            const Script script = read_script(file_.bytes);
            for (const Case& test : script.cases) {
                if (test.name.find(options_.only) != std::string::npos) {
                    run_case(script, test, layers);
                }
            }
        } catch (const Mistake& mistake) {
            tell_mistakes({diagnostic(mistake.place, mistake.message)});
        }
    }

    Result<bool> finish() {
        if (passed_ + failed_ + broken_ == 0) {
            return Error{"no_test", fmt::format("no test has '{}' in its name", options_.only)};
        }
        const bool is_sound = failed_ + broken_ == 0;
        out_.line(fmt::format("{} passed, {} failed{}.", counted(passed_, "test"), failed_,
                              broken_ > 0 ? fmt::format(", {} could not be run", broken_) : ""),
                  is_sound ? Style::green : Style::red);
        return is_sound;
    }

private:
    struct Loaded {
        Ruleset ruleset;
        Vocabulary vocabulary;
    };

    Diagnostic diagnostic(Place place, const std::string& message) const {
        sandbox::Mistakes found(file_.path, file_.bytes);
        found.error(place, message);
        return found.sorted().front();
    }

    /// A mistake in what many tests share is told once.
    void tell_mistakes(const std::vector<Diagnostic>& diagnostics) {
        ++broken_;
        for (const Diagnostic& found : diagnostics) {
            if (std::string text = to_string(found); std::count(told_.begin(), told_.end(), text) == 0) {
                out_.show(found);
                told_.push_back(std::move(text));
            }
        }
    }

    const Result<Loaded>& rules_for(const Script& script, const Case& test, std::vector<std::string> layers) {
        for (const std::vector<Line>* lines : {&script.shared, &test.lines}) {
            for (const Token& name : layers_named(*lines)) {
                const fs::path beside = sandbox::on_disk(file_.path).parent_path() / sandbox::on_disk(name.text);
                layers.push_back(
                    sandbox::is_shipped_ruleset(name.text) ? name.text : sandbox::path_text(beside.lexically_normal()));
            }
        }
        layers.insert(layers.end(), options_.rules.begin(), options_.rules.end());
        if (!loaded_.contains(layers)) {
            const Result<Ruleset> ruleset = load_layers(layers);
            loaded_.emplace(layers, ruleset ? Result<Loaded>({*ruleset, Vocabulary(ruleset->declarations())})
                                            : ruleset.error());
        }
        return loaded_.at(layers);
    }

    void run_case(const Script& script, const Case& test, const std::vector<std::string>& layers) try {
        const Result<Loaded>& rules = rules_for(script, test, layers);
        if (!rules) {
            tell_mistakes(rules.error().diagnostics);
            return;
        }
        const std::vector<Step> shared = parse_steps(script.shared, rules->vocabulary);
        const std::vector<Step> own = parse_steps(test.lines, rules->vocabulary);
        const WorldDef def = world_for(shared, own);
        Stage stage(rules->ruleset, rules->vocabulary, out_, def);
        try {
            stage.play(shared, own, test.place);
            ++passed_;
            if (options_.verbose) {
                out_.write("passed  ", Style::green).line(test.name);
            }
        } catch (const Failure& failure) {
            tell_failure(test, failure, stage.world());
            if (failure.decider) {
                Stage watching(rules->ruleset, rules->vocabulary, out_, def, failure.decider);
                try {
                    watching.play(shared, own, test.place);
                } catch (const Failure&) {
                    tell_weighed(watching);
                }
            }
            out_.line();
        }
    } catch (const Mistake& mistake) {
        tell_mistakes({diagnostic(mistake.place, mistake.message)});
    }

    void tell_failure(const Case& test, const Failure& failure, const World& world) {
        ++failed_;
        out_.write("FAILED  ", Style::red).line(test.name, Style::bold);
        out_.show(diagnostic(failure.place, failure.message));
        for (const std::string& line : failure.details) {
            out_.line("  " + line);
        }
        if (!failure.why.empty()) {
            out_.line("  The reasons:");
            show_reason_tree(out_, world, failure.why, "en");
        }
    }

    /// The last time that each scene weighed each candidate.
    void tell_weighed(const Stage& stage) {
        constexpr std::size_t most_shown = 8;
        std::vector<const Deliberation*> latest;
        for (auto each = stage.weighed().rbegin(); each != stage.weighed().rend() && latest.size() < most_shown;
             ++each) {
            if (std::none_of(latest.begin(), latest.end(), [&](const Deliberation* later) {
                    return later->scene == each->scene && later->candidate == each->candidate;
                })) {
                latest.push_back(&*each);
            }
        }
        const World& world = stage.world();
        for (const Deliberation* weighed : latest) {
            const Value& score = weighed->verdict.value;
            out_.line(fmt::format("  On tick {}, {} weighed {} in {}: {}{}", weighed->tick,
                                  world.name(weighed->decider), world.describe(weighed->candidate), weighed->scene,
                                  score.is_none() ? "vetoed" : world.describe(score),
                                  score.is_none() || weighed->threshold.is_none()
                                      ? ""
                                      : ", and needed over " + world.describe(weighed->threshold)));
            show_reason_tree(out_, world, weighed->verdict.why, "en");
        }
    }

    const TestOptions& options_;
    Printer& out_;
    File file_;
    std::map<std::vector<std::string>, Result<Loaded>> loaded_;
    std::vector<std::string> told_;
    std::size_t passed_ = 0;
    std::size_t failed_ = 0;
    std::size_t broken_ = 0;
};

} // namespace
} // namespace entente::lab::test

namespace entente::lab {

Result<bool> run_tests(const TestOptions& options, Printer& out) {
    test::TestRunner runner(options, out);
    for (const std::string& path : options.paths) {
        const Result<test::Suite> suite = test::find_suite(path);
        if (!suite) {
            return suite.error();
        }
        for (const std::string& file : suite->files) {
            runner.run_file(file, suite->layers);
        }
    }
    return runner.finish();
}

} // namespace entente::lab
