// The subcommands that only hand their options to the lab.
#include "commands.hpp"
#include "progress_bar.hpp"

#include "scenario/scenario.hpp"

namespace entente::cli {

Result<sandbox::Setup> set_up_game(const GameOptions& options) {
    Terminal warnings(stderr);
    return lab::set_up_game(options, warnings);
}

Exit test_rules(const TestOptions& options) {
    Terminal out(stdout);
    const Result<bool> passed = run_tests(options, out);
    if (!passed) {
        return fail(passed.error());
    }
    return *passed ? Exit::success : Exit::bad_input;
}

Exit search_for_exploits(const ExploitCommand& options) {
    const Result<sandbox::Setup> setup = set_up_game(options.game);
    const Result<Exploits> found =
        setup ? find_exploits(options, *setup, progress_bar("games searched")) : setup.error();
    if (!found) {
        return fail(found.error());
    }
    Terminal out(stdout);
    if (options.json) {
        out.line(found->json);
    } else if (found->test.empty()) {
        out.line("Nothing found in " + found->effort + ".");
    } else {
        for (const std::string& line : found->test) {
            out.line(line, line.starts_with('#') ? Style::dim : Style::plain);
        }
    }
    if (!found->any_was_signed) {
        Terminal(stderr).line("The AI signed no deal at all, so this says little. Does the ruleset have a deal_value?");
    }
    return found->test.empty() ? Exit::success : Exit::bad_input;
}

} // namespace entente::cli
