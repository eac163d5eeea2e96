// The subcommands that only hand their options to the lab.
#include "commands.hpp"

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

} // namespace entente::cli
