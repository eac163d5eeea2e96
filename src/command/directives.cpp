// A directive's life, from its issue to its end. `delivery.cpp` decides who follows it.
#include "command/directives.hpp"

#include "command/delivery.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace entente::command {
namespace {

void unbind(Lens& world, double unit) {
    const auto& columns = world.rules.command;
    for (const std::size_t column : {columns.directive, columns.task, columns.task_priority}) {
        world.write(column, unit, 0, none);
    }
}

template <class Test> void end_directives(Lens& world, DirectiveEnd cause, Test test) {
    std::vector<Directive>& all = world.state.directives;
    for (std::size_t position = 0; position < all.size();) {
        if (!test(all[position])) {
            ++position;
            continue;
        }
        const Directive ended = std::move(all[position]);
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(position));

        std::vector<double> released(ended.abstainers.begin(), ended.abstainers.end());
        const std::span<const double> followed = unit_column(world, world.rules.command.directive);
        for (std::size_t unit = 0; ended.delivered && unit < followed.size(); ++unit) {
            if (followed[unit] == static_cast<double>(ended.id)) {
                released.push_back(static_cast<double>(unit));
                unbind(world, released.back());
            }
        }
        Event event = directive_event(world, "directive_ended", ended);
        event.args.push_back({"cause", world.rules.member("directive_end", static_cast<std::size_t>(cause))});
        event.args.push_back({"released", unit_list(world, released)});
        world.emit(std::move(event));
    }
}

} // namespace

Directive* find_directive(Lens& world, double id) {
    std::vector<Directive>& all = world.state.directives;
    const auto found = std::lower_bound(all.begin(), all.end(), id, [](const Directive& each, double wanted) {
        return static_cast<double>(each.id) < wanted;
    });
    return found != all.end() && static_cast<double>(found->id) == id ? &*found : nullptr;
}

double place_of(Lens& world, const Directive& directive) {
    return directive.centre ? world.read(world.columns.unit.region, directive.centre.index)
                            : index_or_none(directive.place);
}

double task_of(const Lens& world, const Directive& directive) {
    const auto task = world.rules.find_member(world.rules.command.task_type, directive.task);
    return task ? static_cast<double>(*task) : none;
}

bool is_own(const Lens& world, const Directive& directive, double faction, double task) {
    return index_or_none(directive.from) == faction && !directive.sender &&
           directive.task == world.rules.member(world.rules.command.task_type, index_of(task));
}

bool abstains(Lens& world, double unit, double task) {
    const std::string& name = world.rules.member(world.rules.command.task_type, index_of(task));
    return std::any_of(world.state.directives.begin(), world.state.directives.end(), [&](const Directive& each) {
        return std::binary_search(each.abstainers.begin(), each.abstainers.end(), index_of(unit)) && each.task == name;
    });
}

Event directive_event(Lens& world, std::string type, const Directive& directive) {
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

Bar issue(Lens& world, Directive directive) {
    const double from = index_or_none(directive.from);
    if (world.read(world.columns.dormant, from) > 0) {
        return Error{"dormant", fmt::format("{} is dormant", world.faction_name(from))};
    }
    if (directive.range < 0) {
        return Error{"bad_range", fmt::format("a directive's range is 0 or more, not {}", directive.range)};
    }
    const lang::Scoped committing(world.committing, true);
    const auto& hooks = world.rules.command;
    const double task = task_of(world, directive);
    const auto terms = [&](const lang::Rule* rule) {
        return world.consult(*rule, {from, task, place_of(world, directive), index_or_none(directive.sender)});
    };
    directive.forbids = world.consult(*hooks.forbids, {task}) > 0;
    const double quota = terms(hooks.quota);
    directive.quota = is_none(quota) ? -1 : diplomacy::ticks_of(quota);
    const Tick delay = diplomacy::ticks_of(terms(hooks.delay));
    directive.arrives = world.now() + delay;
    directive.expires = directive.arrives + std::max<Tick>(1, diplomacy::ticks_of(terms(hooks.lifetime)));
    directive.id = ++world.state.last_id;

    Event event = directive_event(world, "directive_issued", directive);
    event.args.insert(event.args.end(),
                      {{"range", directive.range},
                       {"measure", world.rules.member("directive_measure", directive.by_distance ? 1 : 0)},
                       {"arrives", directive.arrives},
                       {"expires", directive.expires}});
    world.emit_decision(std::move(event));
    world.state.directives.push_back(std::move(directive));
    if (delay == 0) {
        deliver(world, world.state.directives.back());
    }
    return std::nullopt;
}

bool deliver_next(Lens& world) {
    for (Directive& directive : world.state.directives) {
        if (!directive.delivered && directive.arrives <= world.now()) {
            deliver(world, directive);
            return true;
        }
    }
    return false;
}

void expire_directives(Lens& world) {
    end_directives(world, DirectiveEnd::lapsed, [&](const Directive& each) { return each.expires <= world.now(); });
}

void recall(Lens& world, double faction, double task, double place) {
    end_directives(world, DirectiveEnd::recalled, [&](const Directive& each) {
        return is_own(world, each, faction, task) && place_of(world, each) == place;
    });
}

void remove_from_directives(Lens& world, Thing removed) {
    if (removed.kind == Kind::unit) {
        unbind(world, removed.index);
        for (Directive& directive : world.state.directives) {
            std::erase(directive.abstainers, removed.index);
        }
    }
    end_directives(world, DirectiveEnd::voided, [&](const Directive& each) {
        return Thing(each.from) == removed || each.sender == removed || each.centre == removed || each.place == removed;
    });
}

Bar answer(Lens& world, double unit, double id, bool obeys) {
    Directive* directive = find_directive(world, id);
    if (directive == nullptr || !directive->delivered) {
        return Error{"no_such_directive", fmt::format("directive {} has ended, or has not arrived", id)};
    }
    const lang::Scoped committing(world.committing, true);
    Response response;
    (obeys ? response.obeyed : response.ignored).push_back(unit);
    record(world, *directive, response);
    return std::nullopt;
}

void release(Lens& world, double unit) {
    if (const Directive* directive = find_directive(world, world.read(world.rules.command.directive, unit))) {
        unbind(world, unit);
        world.emit({.type = "unit_released",
                    .id = directive->id,
                    .from = directive->from,
                    .args = {{"task", directive->task}, {"unit", world.thing(Kind::unit, unit)}},
                    .secret = true});
    }
}

void mend_followers(Lens& world) {
    const std::span<const double> followed = unit_column(world, world.rules.command.directive);
    for (std::size_t unit = 0; unit < followed.size(); ++unit) {
        if (find_directive(world, followed[unit]) == nullptr) {
            unbind(world, static_cast<double>(unit));
        }
    }
}

std::vector<std::string> audit_directives(Lens& world) {
    std::vector<std::string> failures;
    const auto expect = [&](bool holds, const char* otherwise) {
        if (!holds) {
            failures.emplace_back(otherwise);
        }
    };
    const auto is_absent_or = [&](Kind kind, Thing thing) {
        return !thing || (thing.kind == kind && world.exists(thing));
    };
    std::uint64_t last_id = 0;
    for (const Directive& each : world.state.directives) {
        expect(std::exchange(last_id, each.id) < each.id && each.id <= world.state.last_id, "directives out of order");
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
