// A directive's life, from its issue to its end. `delivery.cpp` decides who follows it.
#include "command/directives.hpp"

#include "command/delivery.hpp"

#include <algorithm>

namespace entente::command {
namespace {

void unbind(Transaction& world, Unit unit) {
    const auto& columns = world.rules.command;
    for (const std::size_t column : {columns.directive, columns.task, columns.task_priority}) {
        world.write({column, unit}, none);
    }
}

template <class Test> void end_directives(Transaction& world, DirectiveEnd cause, Test test) {
    world.evaluator.work += world.state.directives.size() / 4;
    for (const auto& [id, directive] : world.state.directives.where(test)) {
        const Directive& ended = *directive;
        world.tables.directives.erase(id);
        std::vector<double> released(ended.abstainers.begin(), ended.abstainers.end());
        std::vector<double> followers;
        world.list_having(world.rules.command.directive, static_cast<double>(id), followers);
        // From the back, which is cheapest for the index of followers.
        std::for_each(followers.rbegin(), followers.rend(), [&](double unit) { unbind(world, Unit(unit)); });
        released.insert(released.end(), followers.begin(), followers.end());
        Event event = directive_event(world, "directive_ended", ended);
        event.args.push_back(
            {"cause", world.rules.member(world.rules.types.directive_end, static_cast<std::size_t>(cause))});
        event.args.push_back({"released", unit_list(world, released)});
        world.emit(std::move(event));
    }
}

} // namespace

const Directive* find_directive(const View& world, double id) {
    const bool is_an_id = id >= 1 && id < 0x1p53 && id == static_cast<double>(static_cast<std::uint64_t>(id));
    return is_an_id ? world.state.directives.find(static_cast<std::uint64_t>(id)) : nullptr;
}

double place_of(const View& world, const Directive& directive) {
    return directive.centre ? world.read(world.columns.unit.region, directive.centre.index)
                            : index_or_none(directive.place);
}

double task_of(const View& world, const Directive& directive) {
    const auto task = world.rules.find_member(world.rules.command.task_type, directive.task);
    return task ? static_cast<double>(*task) : none;
}

bool is_own(const View& world, const Directive& directive, Faction faction, double task) {
    return index_or_none(directive.from) == faction && !directive.sender &&
           directive.task == world.rules.member(world.rules.command.task_type, index_of(task));
}

bool abstains(const View& world, Unit unit, double task) {
    const std::string& name = world.rules.member(world.rules.command.task_type, index_of(task));
    const auto& all = world.state.directives.all();
    world.evaluator.work += all.size() / 4;
    return std::any_of(all.begin(), all.end(), [&](const auto& entry) {
        const Directive& each = *entry.second;
        return std::binary_search(each.abstainers.begin(), each.abstainers.end(), index_of(unit)) && each.task == name;
    });
}

Event directive_event(const View& world, std::string type, const Directive& directive) {
    Event event{.type = std::move(type),
                .id = directive.id,
                .from = directive.from,
                .args = {{"task", directive.task},
                         {"priority", directive.priority},
                         {"forbids", directive.forbids},
                         {"place", world.thing(Kind::region, place_of(world, directive))},
                         {"centre", directive.centre},
                         {"sender", directive.sender}},
                .secret = true};
    if (centres_on_a_point(directive)) {
        event.args.insert(event.args.end(), {{"x", directive.x}, {"y", directive.y}});
    }
    return event;
}

Bar issue(Transaction& world, Directive directive) {
    const Faction from(directive.from);
    if (Bar bar = diplomacy::dormancy_bar(world, from)) {
        return bar;
    }
    if (directive.range < 0) {
        return diplomacy::barred("bad_range", {{"range", directive.range}});
    }
    const auto& hooks = world.rules.command;
    const double task = task_of(world, directive);
    const auto terms = [&](const lang::Rule* rule) {
        return world.decide(*rule, {from, task, place_of(world, directive), index_or_none(directive.sender)});
    };
    directive.forbids = world.decide(*hooks.forbids, {task}) > 0;
    const double quota = terms(hooks.quota);
    directive.quota = is_none(quota) ? -1 : diplomacy::ticks_of(quota);
    const Tick delay = diplomacy::ticks_of(terms(hooks.delay));
    directive.arrives = world.now() + delay;
    directive.expires = directive.arrives + std::max<Tick>(1, diplomacy::ticks_of(terms(hooks.lifetime)));
    directive.id = world.next_id();

    Event event = directive_event(world, "directive_issued", directive);
    event.args.insert(event.args.end(), {{"range", directive.range},
                                         {"measure", world.rules.member(world.rules.types.directive_measure,
                                                                        directive.by_distance ? 1 : 0)},
                                         {"arrives", directive.arrives},
                                         {"expires", directive.expires}});
    world.emit(world.decided(std::move(event)));
    const std::uint64_t id = directive.id;
    const Directive& issued = world.tables.directives.put(id, std::move(directive));
    if (delay == 0) {
        deliver(world, issued);
    }
    return std::nullopt;
}

void deliver_directives(Transaction& world) {
    const Tick now = world.now();
    const std::uint64_t stop_at = world.evaluator.work + 64 * world.store.allowance();
    for (const auto& entry :
         world.state.directives.where([&](const Directive& each) { return !each.delivered && each.arrives <= now; })) {
        if (world.evaluator.work > stop_at) {
            end_directives(world, DirectiveEnd::voided,
                           [&](const Directive& each) { return !each.delivered && each.arrives <= now; });
            world.warn({world.rules.command.delay->place, "too many directives arrive at once, so the rest are void"});
            return;
        }
        world.store.refuel();
        deliver(world, *entry.second);
    }
}

void expire_directives(Transaction& world) {
    end_directives(world, DirectiveEnd::lapsed, [&](const Directive& each) { return each.expires <= world.now(); });
}

void recall(Transaction& world, Faction faction, double task, double place) {
    end_directives(world, DirectiveEnd::recalled, [&](const Directive& each) {
        return is_own(world, each, faction, task) && place_of(world, each) == place;
    });
}

void remove_from_directives(Transaction& world, Thing removed) {
    if (removed.kind == Kind::unit) {
        unbind(world, Unit(removed.index));
        stop_abstaining(world, Unit(removed.index));
    }
    end_directives(world, DirectiveEnd::voided, [&](const Directive& each) {
        return Thing(each.from) == removed || each.sender == removed || each.centre == removed || each.place == removed;
    });
}

Bar answer(Transaction& world, Unit unit, double id, bool obeys) {
    const Directive* directive = find_directive(world, id);
    if (directive == nullptr || !directive->delivered) {
        return diplomacy::barred("no_such_directive");
    }
    Response response;
    (obeys ? response.obeyed : response.ignored).push_back(unit);
    record(world, *directive, response);
    return std::nullopt;
}

void stop_abstaining(Transaction& world, Unit unit) {
    for (const auto& [id, heeded] : world.state.directives.where([&](const Directive& each) {
             return std::binary_search(each.abstainers.begin(), each.abstainers.end(), index_of(unit));
         })) {
        Directive directive = *heeded;
        std::erase(directive.abstainers, index_of(unit));
        world.tables.directives.put(id, std::move(directive));
    }
}

void release(Transaction& world, Unit unit) {
    if (const Directive* directive = find_directive(world, world.read(world.rules.command.directive, unit))) {
        unbind(world, unit);
        world.emit({.type = "unit_released",
                    .id = directive->id,
                    .from = directive->from,
                    .args = {{"task", directive->task}, {"unit", world.thing(Kind::unit, unit)}},
                    .secret = true});
    }
}

void mend_followers(Transaction& world) {
    const std::span<const double> followed = unit_column(world, world.rules.command.directive);
    for (std::size_t unit = 0; unit < followed.size(); ++unit) {
        if (find_directive(world, followed[unit]) == nullptr) {
            unbind(world, Unit(static_cast<double>(unit)));
        }
    }
}

std::vector<std::string> audit_directives(const View& world) {
    std::vector<std::string> failures;
    const auto expect = [&](bool holds, const char* otherwise) {
        if (!holds) {
            failures.emplace_back(otherwise);
        }
    };
    const auto is_absent_or = [&](Kind kind, Thing thing) {
        return !thing || (thing.kind == kind && world.exists(thing));
    };
    for (const auto& [id, directive] : world.state.directives.all()) {
        const Directive& each = *directive;
        expect(id > 0 && id <= world.state.counters.last_id, "a directive that was never issued");
        expect(is_absent_or(Kind::faction, each.from) && is_absent_or(Kind::unit, each.sender) &&
                   is_absent_or(Kind::unit, each.centre) && is_absent_or(Kind::region, each.place),
               "a directive about a removed thing");
        expect(each.expires > world.now(), "a directive past its end");
        expect(each.delivered == (each.arrives <= world.now()), "a directive that did not arrive when it was due");
        expect(std::is_sorted(each.abstainers.begin(), each.abstainers.end()) &&
                   std::all_of(each.abstainers.begin(), each.abstainers.end(),
                               [&](std::uint32_t unit) { return world.state.registry(Kind::unit).alive(unit); }),
               "a removed unit that abstains");
    }
    const std::span<const double> followed = unit_column(world, world.rules.command.directive);
    const std::span<const double> tasks = unit_column(world, world.rules.command.task);
    for (std::size_t unit = 0; unit < followed.size(); ++unit) {
        if (is_none(followed[unit]) && is_none(tasks[unit])) {
            continue;
        }
        const Directive* directive = find_directive(world, followed[unit]);
        expect(directive != nullptr && directive->delivered && !directive->forbids &&
                   task_of(world, *directive) == tasks[unit],
               "a unit whose task is not that of a directive in force");
    }
    expect(world.state.falling.empty(), "a disbanded faction that is still there");
    return failures;
}

} // namespace entente::command
