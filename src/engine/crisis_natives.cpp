// The built-ins and verbs for crises.
#include "command/history.hpp"
#include "command/muster.hpp"
#include "engine/natives.hpp"

namespace entente::engine {
namespace {

const std::string& series_named(const View& world, double series) {
    return world.rules.member(world.rules.types.series, index_of(series));
}

const state::History* history_in(const View& world, Arguments a) {
    return world.state.histories.find({world.id(a.faction(0)), series_named(world, a[1])});
}

double over_window(const View& world, Arguments a, double (*measure)(const state::History&, Tick)) {
    const state::History* history = history_in(world, a);
    if (history == nullptr) {
        return none;
    }
    world.evaluator.spend(history->samples.size());
    return measure(*history, world.now() - diplomacy::ticks_of(a[2]));
}

std::span<const double> things_in(const View& world, double list) {
    const std::vector<double>& things = world.evaluator.heap[list];
    world.evaluator.spend(things.size());
    return things;
}

double nearest_of(const View& world, Kind kind, Arguments a) {
    return command::nearest_to(world, kind, things_in(world, a[0]), {a[1], a[2]});
}

} // namespace

Builtins crisis_builtins() {
    using V = const View&;
    using A = Arguments;
    return {
        {"peak_of",
         [](V g, A a) {
             const state::History* history = history_in(g, a);
             return history != nullptr ? history->peak : none;
         }},
        {"recent_peak", [](V g, A a) { return over_window(g, a, command::peak_since); }},
        {"recent_loss", [](V g, A a) { return over_window(g, a, command::loss_since); }},
        {"mean_x", [](V g, A a) { return command::mean_position(g, things_in(g, a[0])).x; }},
        {"mean_y", [](V g, A a) { return command::mean_position(g, things_in(g, a[0])).y; }},
        {"distance_between",
         [](V, A a) {
             return command::distance_between({a[0], a[1]}, {a[2], a[3]});
         }},
        {"nearest_unit", [](V g, A a) { return nearest_of(g, Kind::unit, a); }},
        {"nearest_holding", [](V g, A a) { return nearest_of(g, Kind::holding, a); }},
    };
}

Verbs crisis_verbs() {
    using V = Transaction&;
    using A = Arguments;
    return {
        {"observe",
         [](V g, A a) {
             command::observe(g, g.id(a.faction(0)), series_named(g, a[1]), a[2], diplomacy::ticks_of(a[3]));
             return Bar();
         }},
        {"clear_history",
         [](V g, A a) {
             g.tables.histories.erase({g.id(a.faction(0)), series_named(g, a[1])});
             return Bar();
         }},
    };
}

} // namespace entente::engine
