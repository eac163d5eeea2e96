// The shipped rules and the reference game, for callgrind to count.
#include "game/game.hpp"
#include "world/workloads.hpp"

namespace entente::bench {

void count_load() {
    load_ruleset({"standard"}).check();
    report("calls", 1);
}

void count_steps() {
    const sandbox::Setup setup = *sandbox::load_setup("continents");
    sandbox::Game game(setup, 1);
    while (game.turn() < setup.scenario.ticks && !game.is_over()) {
        game.play_turn();
        game.events();
    }
    report("calls", static_cast<double>(game.turn()));
}

} // namespace entente::bench
