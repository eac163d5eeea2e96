#include "diplomacy/opinion.hpp"

#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace entente::diplomacy {
namespace {

using rules::Rung;
using state::Memory;

/// The memories from that one on.
std::span<const Memory> memories_from(const View& world, Faction holder, Faction other, std::size_t modifier) {
    const std::span<const Memory> held = world.memories(holder);
    return {std::lower_bound(held.begin(), held.end(), Memory{other, modifier}), held.end()};
}

const Memory* find_memory(const View& world, Faction holder, Faction other, std::size_t modifier) {
    const std::span<const Memory> rest = memories_from(world, holder, other, modifier);
    return !rest.empty() && rest[0].other == other && rest[0].modifier == modifier ? rest.data() : nullptr;
}

/// Fading is worked out when a memory is read, so that it costs nothing on a tick when nobody asks.
double faded(const View& world, const Memory& memory) {
    const rules::Modifier& modifier = world.rules.modifiers[memory.modifier];
    const auto age = static_cast<double>(world.now() - memory.since);
    const double fades = world.amount(modifier.fades);
    const double lasts = world.amount(modifier.lasts);
    if (!(fades > 0)) {
        return age >= lasts ? 0 : memory.value;
    }
    const double fading = std::max(age - (is_none(lasts) ? 0 : lasts), 0.0);
    const double size = std::max(std::abs(memory.value) - fades * fading, 0.0);
    return memory.value < 0 ? 0.0 - size : size;
}

void set_memory(Transaction& world, Faction holder, Faction other, std::size_t modifier, double value) {
    // A long list is swept of faded memories only now and then.
    constexpr std::size_t sweep_every = 64;
    const std::span<const Memory> held = world.memories(holder);
    if (find_memory(world, holder, other, modifier) == nullptr &&
        (held.size() < sweep_every || held.size() % sweep_every == 0)) {
        world.evaluator.work += held.size() / 4;
        std::vector<Memory> gone;
        std::copy_if(held.begin(), held.end(), std::back_inserter(gone),
                     [&](const Memory& each) { return faded(world, each) == 0; });
        for (const Memory& each : gone) {
            world.write_memory(holder, {each.other, each.modifier});
        }
    }
    world.write_memory(holder, {other, modifier, is_none(value) ? 0 : value, world.now()});
}

std::size_t rung_by_opinion(const View& world, Faction holder, Faction other) {
    const double opinion = world.consult(*world.rules.hooks.opinion, {holder, other});
    std::optional<std::size_t> reached;
    for (std::size_t rung = 0; rung < world.rules.ladder.size(); ++rung) {
        const Rung& step = world.rules.ladder[rung];
        if (step.when == Rung::When::opinion && (!reached || opinion >= step.from)) {
            reached = rung;
        }
    }
    return reached.value_or(0);
}

} // namespace

void remember(Transaction& world, Faction holder, Faction other, std::size_t modifier, double times) {
    const rules::Modifier& declared = world.rules.modifiers[modifier];
    const double value = world.amount(declared.value);
    const double cap = lang::saturate(std::abs(value) * std::max(world.amount(declared.stacks), 1.0));
    set_memory(world, holder, other, modifier,
               std::clamp(memory(world, holder, other, modifier) + value * times, -cap, cap));
}

void forget(Transaction& world, Faction holder, Faction other, std::size_t modifier) {
    set_memory(world, holder, other, modifier, 0);
}

double memory(const View& world, Faction holder, Faction other, std::size_t modifier) {
    const Memory* found = find_memory(world, holder, other, modifier);
    return found != nullptr ? faded(world, *found) : 0;
}

double memories(const View& world, Faction holder, Faction other, std::size_t gauge) {
    const std::span<const Memory> held = memories_from(world, holder, other, 0);
    double sum = 0;
    for (auto each = held.begin(); each != held.end() && each->other == other; ++each) {
        ++world.evaluator.work;
        const rules::Modifier& modifier = world.rules.modifiers[each->modifier];
        const double value = modifier.gauge == gauge ? faded(world, *each) : 0;
        sum = lang::saturate(sum + value);
        if (value != 0 && world.evaluator.trace != nullptr) {
            world.evaluator.trace->push_back(world.evaluator.reason_at(
                world.rules.member(world.rules.types.modifier, each->modifier), modifier.place));
            world.evaluator.trace->back().value = value;
        }
    }
    return sum;
}

void add_memories(const View& world, Faction holder, double first, std::size_t gauge, std::span<double> sums) {
    const std::span<const Memory> held = memories_from(world, holder, Faction(first), 0);
    const double end = first + static_cast<double>(sums.size());
    for (auto each = held.begin(); each != held.end() && each->other < end; ++each) {
        ++world.evaluator.work;
        if (world.rules.modifiers[each->modifier].gauge == gauge) {
            double& sum = sums[index_of(each->other - first)];
            sum = lang::saturate(sum + faded(world, *each));
        }
    }
}

std::size_t relation(const View& world, Faction holder, Faction other) {
    const rules::Rules& rules = world.rules;
    if (const double locked = world.read(world.columns.locked_relation, holder, other); !is_none(locked)) {
        return index_of(locked);
    }
    std::optional<std::size_t> rung;
    if (world.read(world.columns.has_met, holder, other) == 0) {
        rung = rules.find_rung(Rung::When::unmet);
    } else if (at_war(world, holder, other)) {
        rung = rules.find_rung(Rung::When::war);
    } else if (teamed(world, holder, other)) {
        rung = rules.find_rung(Rung::When::team);
    }
    if (rung) {
        return *rung;
    }
    world.evaluator.work += rules.treaties.size() / 4 + rules.ladder.size() / 4;
    for (std::size_t type = 0; type < rules.treaties.size(); ++type) {
        const double sets = rules.treaties[type].sets_relation;
        if (!is_none(sets) && holds(world, holder, other, type)) {
            rung = std::max(rung.value_or(0), index_of(sets));
        }
    }
    return rung ? *rung : rung_by_opinion(world, holder, other);
}

std::size_t shared_relation(const View& world, Faction one, Faction other) {
    const std::size_t first = relation(world, one, other);
    return std::min(first, relation(world, other, one));
}

void move_to_rung(Transaction& world, Faction holder, Faction other, std::size_t rung) {
    if (rung_by_opinion(world, holder, other) == rung) {
        return;
    }
    const auto& ladder = world.rules.ladder;
    const auto next = std::find_if(ladder.begin() + static_cast<std::ptrdiff_t>(rung) + 1, ladder.end(),
                                   [](const Rung& step) { return step.when == Rung::When::opinion; });
    const double aim = next == ladder.end() ? ladder[rung].from + 1 : ladder[rung].from / 2 + next->from / 2;
    // The opinion rule may clamp or scale what is remembered, so close in over a few rounds.
    constexpr int rounds = 8;
    for (int round = 0; round < rounds; ++round) {
        const double gap = aim - world.consult(*world.rules.hooks.opinion, {holder, other});
        if (!(std::abs(gap) > 1e-9)) {
            break;
        }
        set_memory(world, holder, other, world.rules.relations_set,
                   lang::saturate(memory(world, holder, other, world.rules.relations_set) + gap));
    }
}

} // namespace entente::diplomacy
