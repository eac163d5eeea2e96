// The built-ins and verbs of faction command, as `rulesets/core/engine.rules` declares them.
#include "command/allegiance.hpp"
#include "engine/game.hpp"

#include <algorithm>

namespace entente::engine {
namespace {

using state::Directive;

Directive draft(Game& game, double from, double task, double priority, double range) {
    return {.from = game.faction(from),
            .task = game.rules.member(game.rules.command.task_type, index_of(task)),
            .priority = priority,
            .range = range};
}

Bar direct_to_place(Game& game, Arguments a) {
    Directive directive = draft(game, a[0], a[1], a[2], a[4]);
    directive.place = game.thing(Kind::region, a[3]);
    return command::issue(game, std::move(directive));
}

Bar direct_to_point(Game& game, Arguments a) {
    Directive directive = draft(game, a[0], a[1], a[2], a[5]);
    directive.x = a[3];
    directive.y = a[4];
    directive.by_distance = true;
    return command::issue(game, std::move(directive));
}

Bar direct_to_unit(Game& game, Arguments a, double from, double sender) {
    Directive directive = draft(game, from, a[1], a[2], a[4]);
    directive.sender = game.thing(Kind::unit, sender);
    directive.centre = game.thing(Kind::unit, a[3]);
    directive.by_distance = static_cast<command::Measure>(index_of(a[5])) == command::Measure::by_distance;
    return command::issue(game, std::move(directive));
}

/// 1 if one of the faction's own directives for the task passes `test`.
template <class Test> double has_directive(Game& game, Arguments a, Test test) {
    const auto& all = game.state.directives;
    game.evaluator.spend(all.size() / 8);
    return std::any_of(all.begin(), all.end(),
                       [&](const Directive& each) { return test(each) && command::is_own(game, each, a[0], a[1]); })
               ? 1
               : 0;
}

double directed_places(Game& game, Arguments a) {
    const double list = game.evaluator.heap.add();
    std::vector<double>& places = game.evaluator.heap.edit(list);
    for (const Directive& directive : game.state.directives) {
        if (command::is_own(game, directive, a[0], a[1]) && !is_none(command::place_of(game, directive))) {
            places.push_back(command::place_of(game, directive));
        }
    }
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return list;
}

double regions_within(Game& game, Arguments a) {
    const double list = game.evaluator.heap.add();
    command::spread_from(game, a[0], a[1], game.evaluator.heap.edit(list));
    return list;
}

const Directive* followed_by(Game& game, double unit) {
    return command::find_directive(game, game.read(game.rules.command.directive, unit));
}

} // namespace

std::map<std::string_view, Builtin> directive_builtins() {
    using A = Arguments;
    return {
        {"regions_within", regions_within},
        {"directed",
         [](Game& g, A a) {
             return has_directive(g, a, [&](auto& each) { return command::place_of(g, each) == a[2]; });
         }},
        {"directed_around",
         [](Game& g, A a) {
             return has_directive(g, a, [&](auto& each) { return command::index_or_none(each.centre) == a[2]; });
         }},
        {"directed_places", directed_places},
        {"abstains", [](Game& g, A a) { return command::abstains(g, a[0], a[1]) ? 1.0 : 0.0; }},
        {"task_place",
         [](Game& g, A a) {
             const Directive* directive = followed_by(g, a[0]);
             return directive != nullptr ? command::place_of(g, *directive) : none;
         }},
        {"task_centre",
         [](Game& g, A a) {
             const Directive* directive = followed_by(g, a[0]);
             return directive != nullptr ? command::index_or_none(directive->centre) : none;
         }},
    };
}

std::map<std::string_view, Verb> directive_verbs() {
    using A = Arguments;
    return {
        {"direct", direct_to_place},
        {"direct_near", direct_to_point},
        {"direct_around", [](Game& g, A a) { return direct_to_unit(g, a, a[0], none); }},
        {"call_out", [](Game& g, A a) { return direct_to_unit(g, a, g.read(g.columns.unit.owner, a[0]), a[0]); }},
        {"answer_directive", [](Game& g, A a) { return command::answer(g, a[0], a[1], a[2] > 0); }},
        {"recall_directives",
         [](Game& g, A a) {
             command::recall(g, a[0], a[1], a[2]);
             return Bar();
         }},
        {"release_unit",
         [](Game& g, A a) {
             command::release(g, a[0]);
             return Bar();
         }},
        {"enlist_unit", [](Game& g, A a) { return command::order_enlistment(g, a[0], a[1]); }},
        {"cast_out_unit", [](Game& g, A a) { return command::order_enlistment(g, none, a[0]); }},
        {"reclaim_holding", [](Game& g, A a) { return command::order_reclaiming(g, a[0], a[1]); }},
        {"disband_faction", [](Game& g, A a) { return command::order_disbanding(g, a[0]); }},
    };
}

} // namespace entente::engine
