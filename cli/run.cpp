// `entente run`: plays a game to its end, auditing the world after every turn.
#include "chronicle.hpp"
#include "commands.hpp"
#include "json_output.hpp"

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
Exit play_out(sandbox::Game& game, const sandbox::Scenario& scenario, std::uint64_t seed, Teller teller) {
    teller.open(scenario, seed);
    std::size_t violations = 0;
    for (;; game.play_turn()) {
        for (const Event& event : game.events()) {
            teller.tell(event);
        }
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
    return violations == 0 ? Exit::success : Exit::bad_input;
}

} // namespace

Exit run(const RunOptions& options) {
    const Result<sandbox::Setup> setup = set_up_game(options.game);
    if (!setup) {
        return fail(setup.error());
    }
    const std::uint64_t seed = options.game.seed;
    sandbox::Game game(*setup, seed);
    if (options.json) {
        return play_out(game, setup->scenario, seed, JsonLines(game, options.game.language));
    }
    return play_out(game, setup->scenario, seed, Chronicle(game, options.game.language, options.verbose));
}

} // namespace entente::cli
