// The built-ins and verbs of faction command, as `rulesets/core/engine.rules` declares them.
#include "command/allegiance.hpp"
#include "engine/natives.hpp"

#include <algorithm>

namespace entente::engine {
namespace {

using state::Directive;

Directive draft(const View& world, Faction from, double task, double priority, double range) {
    return {.from = world.id(from),
            .task = world.rules.member(world.rules.command.task_type, index_of(task)),
            .priority = priority,
            .range = range};
}

Bar direct_to_place(Transaction& world, Arguments a) {
    Directive directive = draft(world, a.faction(0), a[1], a[2], a[4]);
    directive.place = world.thing(Kind::region, a[3]);
    return command::issue(world, std::move(directive));
}

Bar direct_to_point(Transaction& world, Arguments a) {
    Directive directive = draft(world, a.faction(0), a[1], a[2], a[5]);
    directive.x = a[3];
    directive.y = a[4];
    directive.by_distance = true;
    return command::issue(world, std::move(directive));
}

Bar direct_to_unit(Transaction& world, Arguments a, Faction from, double sender) {
    Directive directive = draft(world, from, a[1], a[2], a[4]);
    directive.sender = world.thing(Kind::unit, sender);
    directive.centre = world.thing(Kind::unit, a[3]);
    directive.by_distance = static_cast<command::Measure>(a.member(5)) == command::Measure::by_distance;
    return command::issue(world, std::move(directive));
}

/// 1 if one of the faction's own directives for the task passes `test`.
template <class Test> double has_directive(const View& world, Arguments a, Test test) {
    const auto& all = world.state.directives.all();
    world.evaluator.spend(all.size() / 8);
    return std::any_of(all.begin(), all.end(),
                       [&](const auto& each) {
                           return test(*each.second) && command::is_own(world, *each.second, a.faction(0), a[1]);
                       })
               ? 1
               : 0;
}

double directed_places(const View& world, Arguments a) {
    const double list = world.evaluator.heap.add();
    std::vector<double>& places = world.evaluator.heap.edit(list);
    for (const auto& entry : world.state.directives.all()) {
        const Directive& directive = *entry.second;
        ++world.evaluator.work;
        if (command::is_own(world, directive, a.faction(0), a[1]) && !is_none(command::place_of(world, directive))) {
            places.push_back(command::place_of(world, directive));
        }
    }
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return list;
}

double regions_within(const View& world, Arguments a) {
    const double list = world.evaluator.heap.add();
    command::spread_from(world, a[0], a[1], world.evaluator.heap.edit(list));
    return list;
}

const Directive* followed_by(const View& world, double unit) {
    return command::find_directive(world, world.read(world.rules.command.directive, unit));
}

} // namespace

Builtins directive_builtins() {
    using V = const View&;
    using A = Arguments;
    return {
        {"regions_within", regions_within},
        {"directed",
         [](V g, A a) { return has_directive(g, a, [&](auto& each) { return command::place_of(g, each) == a[2]; }); }},
        {"directed_around",
         [](V g, A a) {
             return has_directive(g, a, [&](auto& each) { return command::index_or_none(each.centre) == a[2]; });
         }},
        {"directed_places", directed_places},
        {"abstains", [](V g, A a) { return command::abstains(g, a.unit(0), a[1]) ? 1.0 : 0.0; }},
        {"task_place",
         [](V g, A a) {
             const Directive* directive = followed_by(g, a[0]);
             return directive != nullptr ? command::place_of(g, *directive) : none;
         }},
        {"task_centre",
         [](V g, A a) {
             const Directive* directive = followed_by(g, a[0]);
             return directive != nullptr ? command::index_or_none(directive->centre) : none;
         }},
    };
}

Verbs directive_verbs() {
    using V = Transaction&;
    using A = Arguments;
    return {
        {"direct", direct_to_place},
        {"direct_near", direct_to_point},
        {"direct_around", [](V g, A a) { return direct_to_unit(g, a, a.faction(0), none); }},
        {"call_out", [](V g, A a) { return direct_to_unit(g, a, g.owner(a.unit(0)), a[0]); }},
        {"answer_directive", [](V g, A a) { return command::answer(g, a.unit(0), a[1], a[2] > 0); }},
        {"recall_directives",
         [](V g, A a) {
             command::recall(g, a.faction(0), a[1], a[2]);
             return Bar();
         }},
        {"release_unit",
         [](V g, A a) {
             command::release(g, a.unit(0));
             return Bar();
         }},
        {"enlist_unit", [](V g, A a) { return command::order_enlistment(g, a.faction(0), a.unit(1)); }},
        {"cast_out_unit", [](V g, A a) { return command::order_enlistment(g, {}, a.unit(0)); }},
        {"reclaim_holding", [](V g, A a) { return command::order_reclaiming(g, a.faction(0), Holding(a[1])); }},
        {"disband_faction", [](V g, A a) { return command::order_disbanding(g, a.faction(0)); }},
        {"wake_faction", [](V g, A a) { return command::order_waking(g, a.faction(0)); }},
        {"create_faction", [](V g, A a) { return command::order_founding(g, {}, a[0], {}, {}); }},
        {"split_faction",
         [](V g, A a) {
             return command::order_founding(g, a.faction(0), a[1], g.evaluator.heap[a[2]], g.evaluator.heap[a[3]]);
         }},
    };
}

} // namespace entente::engine
