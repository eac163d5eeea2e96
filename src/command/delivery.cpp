#include "command/delivery.hpp"

#include "base/hash.hpp"

#include <algorithm>
#include <bit>

namespace entente::command {
namespace {

using Units = std::vector<double>;

/// A rule that fails is reported and gives none, so that a delivery is never left half made.
std::vector<double> scores_of(Transaction& world, const lang::Rule& rule, std::initializer_list<double> arguments,
                              const Units& units) {
    std::vector<double> scores(units.size(), none);
    const auto truthful = world.truthfully();
    const lang::Scoped<std::vector<Reason>*> quiet(world.evaluator.trace, nullptr);
    const lang::Heap::Scope scope(world.evaluator.heap);
    try {
        if (!units.empty()) {
            world.evaluator.score(rule, {arguments.begin(), arguments.size()}, units, scores.data());
        }
    } catch (const lang::Fault& fault) {
        world.warn(fault);
        std::fill(scores.begin(), scores.end(), none);
    }
    return scores;
}

/// How far each unit is from a directive's centre: in jumps, or as a squared distance.
class Reach {
public:
    Reach(const View& world, const Directive& directive)
        : regions_(unit_column(world, world.columns.unit.region)), xs_(unit_column(world, world.columns.unit.x)),
          ys_(unit_column(world, world.columns.unit.y)), by_distance_(directive.by_distance),
          x_(directive.centre ? xs_[directive.centre.index] : directive.x),
          y_(directive.centre ? ys_[directive.centre.index] : directive.y),
          limit_(by_distance_ ? directive.range * directive.range : directive.range) {
        if (!by_distance_) {
            std::vector<double> reached;
            jumps_ = spread_from(world, place_of(world, directive), directive.range, reached);
        }
    }

    double to(std::size_t unit) const {
        if (by_distance_) {
            return (xs_[unit] - x_) * (xs_[unit] - x_) + (ys_[unit] - y_) * (ys_[unit] - y_);
        }
        return is_none(regions_[unit]) ? none : jumps_[index_of(regions_[unit])];
    }

    /// The units in range that pass `test`, in id order.
    template <class Test> Units covered(Test test) const {
        if (!by_distance_) {
            return select([&](std::size_t unit) { return to(unit) <= limit_; }, test);
        }
        const auto is_near = [x = x_, y = y_, limit = limit_, xs = xs_.data(), ys = ys_.data()](std::size_t unit) {
            return (xs[unit] - x) * (xs[unit] - x) + (ys[unit] - y) * (ys[unit] - y) <= limit;
        };
        return select(is_near, test);
    }

private:
    /// Those in range are marked 64 at a time with no branch, since which they are cannot be predicted.
    template <class InRange, class Test> Units select(InRange in_range, Test test) const {
        Units units;
        for (std::size_t first = 0; first < xs_.size(); first += 64) {
            std::uint64_t marks = 0;
            for (std::size_t unit = std::min(first + 64, xs_.size()); unit > first; --unit) {
                marks = 2 * marks + (in_range(unit - 1) ? 1U : 0U);
            }
            for (; marks != 0; marks &= marks - 1) {
                if (const std::size_t unit = first + static_cast<std::size_t>(std::countr_zero(marks)); test(unit)) {
                    units.push_back(static_cast<double>(unit));
                }
            }
        }
        return units;
    }

    std::span<const double> regions_, xs_, ys_;
    bool by_distance_;
    double x_, y_, limit_;
    std::vector<double> jumps_;
};

Units within_reach(const View& world, const Directive& directive, const Reach& reach) {
    const std::span<const double> owners = unit_column(world, world.columns.unit.owner);
    const double from = index_or_none(directive.from);
    const double sender = index_or_none(directive.sender);
    const bool reaches_outsiders = world.read(world.rules.command.reach_outsiders) > 0;
    const state::Registry& registry = world.state.registry(Kind::unit);
    world.evaluator.work += owners.size() / 16;
    return reach.covered([&](std::size_t unit) {
        return (reaches_outsiders || state::same(owners[unit], from)) && registry.alive(unit) &&
               static_cast<double>(unit) != sender;
    });
}

/// Starts the scene that asks the unit's pilot, if it has one that the engine does not run.
bool ask_pilot(Transaction& world, const Directive& directive, double unit, Faction pilot) {
    if (!pilot || world.controller(pilot) == Controller::engine) {
        return false;
    }
    world.tables.ready.push({world.rules.program.scenes[world.rules.hooks.put_directive].name,
                             {directive.from, world.id(pilot), world.thing(Kind::unit, unit), directive.id,
                              directive.task, directive.priority, world.thing(Kind::region, place_of(world, directive)),
                              directive.centre, centres_on_a_point(directive) ? Value(directive.x) : Value(),
                              centres_on_a_point(directive) ? Value(directive.y) : Value()}});
    return true;
}

} // namespace

std::span<const double> unit_column(const View& world, std::size_t column) {
    world.state.watchlist.note(column);
    return world.state.cells.whole(column).first(world.state.registry(Kind::unit).entries().size());
}

Value unit_list(const View& world, std::span<const double> units) {
    const auto& entries = world.state.registry(Kind::unit).entries();
    Value::List list;
    list.reserve(units.size());
    for (const double unit : units) {
        list.emplace_back(Thing(Kind::unit, static_cast<std::uint32_t>(unit), entries[index_of(unit)].generation));
    }
    return Value(std::move(list));
}

std::vector<double> spread_from(const View& world, double place, double jumps, std::vector<double>& out) {
    const auto& links = world.links();
    std::vector<double> distance(links.size(), none);
    if (is_none(place) || jumps < 0) {
        return distance;
    }
    distance[index_of(place)] = 0;
    out.push_back(place);
    for (std::size_t next = out.size() - 1; next < out.size() && distance[index_of(out[next])] + 1 <= jumps; ++next) {
        const std::size_t here = index_of(out[next]);
        for (const double neighbour : links[here]) {
            if (is_none(distance[index_of(neighbour)])) {
                distance[index_of(neighbour)] = distance[here] + 1;
                out.push_back(neighbour);
            }
        }
    }
    world.evaluator.work += out.size() + links.size() / 16;
    return distance;
}

void deliver(Transaction& world, Directive directive) {
    const auto& hooks = world.rules.command;
    const double from = index_or_none(directive.from);
    const double sender = index_or_none(directive.sender);
    const double task = task_of(world, directive);
    directive.delivered = true;
    world.tables.directives.put(directive.id, directive);

    const Reach reach(world, directive);
    const Units in_range = within_reach(world, directive, reach);
    const std::vector<double> addressed =
        scores_of(world, *hooks.addressed, {from, task, directive.priority, sender}, in_range);
    Units heard;
    for (std::size_t i = 0; i < in_range.size(); ++i) {
        if (addressed[i] > 0) {
            heard.push_back(in_range[i]);
        }
    }
    if (directive.quota >= 0) {
        std::stable_sort(heard.begin(), heard.end(),
                         [&](double a, double b) { return reach.to(index_of(a)) < reach.to(index_of(b)); });
    }

    const std::vector<double> chances =
        scores_of(world, *hooks.obedience, {from, task, directive.priority, sender}, heard);
    const std::span<const double> pilots = unit_column(world, hooks.pilot);
    Response response;
    for (std::size_t i = 0; i < heard.size() && static_cast<Tick>(response.obeyed.size()) != directive.quota; ++i) {
        const double unit = heard[i];
        if (!ask_pilot(world, directive, unit, Faction(pilots[index_of(unit)]))) {
            const bool obeys = 100 * world.store.roll(hooks.die, base::stir(directive.id, index_of(unit))) < chances[i];
            (obeys ? response.obeyed : response.ignored).push_back(unit);
        }
    }
    record(world, directive, response);
}

void record(Transaction& world, const Directive& directive, const Response& response) {
    const auto& hooks = world.rules.command;
    const double task = task_of(world, directive);
    for (const Units* units : {&response.obeyed, &response.ignored}) {
        const double obeyed = units == &response.obeyed ? 1 : 0;
        const std::vector<double> standings = scores_of(
            world, *hooks.standing_after,
            {index_or_none(directive.from), task, directive.priority, index_or_none(directive.sender), obeyed}, *units);
        for (std::size_t i = 0; i < units->size(); ++i) {
            if (!is_none(standings[i])) {
                world.write({hooks.standing, (*units)[i]}, standings[i]);
            }
        }
    }
    if (directive.forbids) {
        Directive heeded = directive;
        std::vector<std::uint32_t>& abstainers = heeded.abstainers;
        abstainers.insert(abstainers.end(), response.obeyed.begin(), response.obeyed.end());
        std::sort(abstainers.begin(), abstainers.end());
        abstainers.erase(std::unique(abstainers.begin(), abstainers.end()), abstainers.end());
        world.tables.directives.put(directive.id, std::move(heeded));
    } else {
        for (const double unit : response.obeyed) {
            world.write({hooks.directive, unit}, static_cast<double>(directive.id));
            world.write({hooks.task, unit}, task);
            world.write({hooks.task_priority, unit}, directive.priority);
        }
    }
    Event event = directive_event(world, "directive_heard", directive);
    event.args.push_back({"obeyed", unit_list(world, response.obeyed)});
    event.args.push_back({"ignored", unit_list(world, response.ignored)});
    world.emit(std::move(event));
}

} // namespace entente::command
