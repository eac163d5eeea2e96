#include "engine/crisis_natives.hpp"

#include "command/history.hpp"
#include "command/muster.hpp"

namespace entente::engine {
namespace {

const std::string& series_named(const Game& game, double series) {
    return game.rules.member("series", index_of(series));
}

const state::History* history_in(Game& game, Arguments a) {
    return command::find_history(game.state, game.faction(a[0]), series_named(game, a[1]));
}

double over_window(Game& game, Arguments a, double (*measure)(const state::History&, Tick)) {
    const state::History* history = history_in(game, a);
    if (history == nullptr) {
        return none;
    }
    game.evaluator.spend(history->samples.size());
    return measure(*history, game.now() - diplomacy::ticks_of(a[2]));
}

std::span<const double> things_in(Game& game, double list) {
    const std::vector<double>& things = game.evaluator.heap[list];
    game.evaluator.spend(things.size());
    return things;
}

double nearest_of(Game& game, Kind kind, Arguments a) {
    return command::nearest_to(game, kind, things_in(game, a[0]), {a[1], a[2]});
}

} // namespace

std::map<std::string_view, Builtin> crisis_builtins() {
    using A = Arguments;
    return {
        {"peak_of",
         [](Game& g, A a) {
             const state::History* history = history_in(g, a);
             return history != nullptr ? history->peak : none;
         }},
        {"recent_peak", [](Game& g, A a) { return over_window(g, a, command::peak_since); }},
        {"recent_loss", [](Game& g, A a) { return over_window(g, a, command::loss_since); }},
        {"mean_x", [](Game& g, A a) { return command::mean_position(g, things_in(g, a[0])).x; }},
        {"mean_y", [](Game& g, A a) { return command::mean_position(g, things_in(g, a[0])).y; }},
        {"distance_between",
         [](Game&, A a) {
             return command::distance_between({a[0], a[1]}, {a[2], a[3]});
         }},
        {"nearest_unit", [](Game& g, A a) { return nearest_of(g, Kind::unit, a); }},
        {"nearest_holding", [](Game& g, A a) { return nearest_of(g, Kind::holding, a); }},
    };
}

std::map<std::string_view, Verb> crisis_verbs() {
    using A = Arguments;
    return {
        {"observe",
         [](Game& g, A a) {
             command::observe(g, g.faction(a[0]), series_named(g, a[1]), a[2], diplomacy::ticks_of(a[3]));
             return Bar();
         }},
        {"clear_history",
         [](Game& g, A a) {
             command::clear_history(g.state, g.faction(a[0]), series_named(g, a[1]));
             return Bar();
         }},
    };
}

} // namespace entente::engine
