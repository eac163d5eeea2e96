// `entente run`: plays a game to its end, auditing the world after every turn.
#include "chronicle.hpp"
#include "commands.hpp"
#include "json_output.hpp"
#include "recording_file.hpp"
#include "report/game_heading.hpp"
#include "report_file.hpp"
#include "scenario/paths.hpp"

namespace entente::cli {
namespace {

/// Tells a game as `Chronicle` does, but for a program.
class JsonLines {
public:
    JsonLines(const sandbox::Game& game, std::string language) : game_(game), language_(std::move(language)) {}

    void open(const sandbox::Scenario&, std::uint64_t seed) { seed_ = seed; }
    void tell(const Event& event) { out_.line(event_json(game_, event, language_)); }
    void tell_violation(const std::string& message) { out_.line(violation_json(game_.turn(), message)); }
    void close(std::size_t violations) { out_.line(summary_json(game_, seed_, violations)); }

private:
    const sandbox::Game& game_;
    std::string language_;
    std::uint64_t seed_ = 0;
    Terminal out_{stdout};
};

template <class Teller>
Exit play_out(sandbox::Game& game, const sandbox::Scenario& scenario, const RunOptions& options, Teller teller) {
    ReportFile page(options.report, options.game.language);
    if (const Result<> writable = page.check(); !writable) {
        return fail(writable.error());
    }
    RecordingFile recording(options.record, game.world(), Repeatable::yes);
    if (const Result<> written = recording.flush(); !written) {
        return fail(written.error());
    }
    teller.open(scenario, options.game.seed);
    std::size_t violations = 0;
    for (;; game.play_turn()) {
        for (const Event& event : game.events()) {
            teller.tell(event);
            if (page.annals() != nullptr) {
                page.annals()->tell(game.world(), event, game.describe(event, options.game.language));
            }
        }
        if (page.annals() != nullptr) {
            page.annals()->observe(game.world());
        }
        static_cast<void>(recording.flush()); // The game goes on, and `finish` tells of a failure.
        const std::vector<std::string> failures = game.world().audit();
        violations += failures.empty() ? 0 : 1;
        for (const std::string& failure : failures) {
            teller.tell_violation(failure);
        }
        if (game.turn() >= scenario.ticks || game.is_over()) {
            break;
        }
    }
    teller.close(violations);
    Exit status = violations == 0 ? Exit::success : Exit::bad_input;
    const report::Heading heading = report::heading_of(game, scenario, options.game.seed);
    for (const Result<>& written : {recording.finish(), page.finish(game.world(), heading)}) {
        status = written ? status : fail(written.error());
    }
    return status;
}

} // namespace

Exit run(const RunOptions& options) {
    const auto spelt_out = [](const std::string& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(sandbox::on_disk(path), ignored), ignored);
    };
    if (options.report && options.record && spelt_out(*options.report) == spelt_out(*options.record)) {
        return fail("--report and --record name the same file", Exit::wrong_usage);
    }
    const Result<sandbox::Setup> setup = set_up_game(options.game);
    if (!setup) {
        return fail(setup.error());
    }
    sandbox::Game game(*setup, options.game.seed);
    if (options.json) {
        return play_out(game, setup->scenario, options, JsonLines(game, options.game.language));
    }
    const NewsWeight least =
        options.verbose ? NewsWeight::routine : (options.brief ? NewsWeight::turning_point : NewsWeight::plain);
    return play_out(game, setup->scenario, options, Chronicle(game, options.game.language, least));
}

} // namespace entente::cli
