#include "diplomacy/opinion.hpp"

#include "diplomacy/treaties.hpp"
#include "diplomacy/war.hpp"

#include <algorithm>
#include <cmath>

namespace entente::diplomacy {
namespace {

using rules::Rung;
using state::Memory;

std::vector<Memory>::iterator find_memory(std::vector<Memory>& held, double other, std::size_t modifier) {
    return std::lower_bound(
        held.begin(), held.end(), std::pair(other, modifier),
        [](const Memory& each, const auto& key) { return std::pair(each.other, each.modifier) < key; });
}

/// Fading is worked out when a memory is read, so that it costs nothing on a tick when nobody asks.
double faded(const Lens& world, const Memory& memory) {
    const rules::Modifier& modifier = world.rules.modifiers[memory.modifier];
    const auto age = static_cast<double>(world.now() - memory.since);
    if (modifier.fades == 0) {
        return age >= modifier.lasts ? 0 : memory.value;
    }
    const double fading = std::max(age - (is_none(modifier.lasts) ? 0 : modifier.lasts), 0.0);
    const double size = std::max(std::abs(memory.value) - modifier.fades * fading, 0.0);
    return memory.value < 0 ? 0.0 - size : size;
}

void set_memory(Lens& world, double holder, double other, std::size_t modifier, double value) {
    std::vector<Memory>& held = world.state.memories[index_of(holder)];
    if (const auto old = find_memory(held, other, modifier);
        old != held.end() && old->other == other && old->modifier == modifier) {
        value != 0 ? void(*old = {other, modifier, value, world.now()}) : void(held.erase(old));
        return;
    }
    // A long list is swept of faded memories only now and then.
    constexpr std::size_t sweep_every = 64;
    if (held.size() < sweep_every || held.size() % sweep_every == 0) {
        std::erase_if(held, [&](const Memory& each) { return faded(world, each) == 0; });
    }
    if (value != 0) {
        if (held.size() == held.capacity()) {
            held.reserve(held.size() + held.size() / 8 + 4); // Doubling would waste more than all the columns take.
        }
        held.insert(find_memory(held, other, modifier), {other, modifier, value, world.now()});
    }
}

std::size_t rung_by_opinion(Lens& world, double holder, double other) {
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

void remember(Lens& world, double holder, double other, std::size_t modifier, double times) {
    const rules::Modifier& declared = world.rules.modifiers[modifier];
    const double cap = lang::saturate(std::abs(declared.value) * declared.stacks);
    set_memory(world, holder, other, modifier,
               std::clamp(memory(world, holder, other, modifier) + declared.value * times, -cap, cap));
}

void forget(Lens& world, double holder, double other, std::size_t modifier) {
    set_memory(world, holder, other, modifier, 0);
}

double memory(Lens& world, double holder, double other, std::size_t modifier) {
    std::vector<Memory>& held = world.state.memories[index_of(holder)];
    const auto found = find_memory(held, other, modifier);
    return found != held.end() && found->other == other && found->modifier == modifier ? faded(world, *found) : 0;
}

double memories(Lens& world, double holder, double other, std::size_t gauge) {
    std::vector<Memory>& held = world.state.memories[index_of(holder)];
    double sum = 0;
    for (auto each = find_memory(held, other, 0); each != held.end() && each->other == other; ++each) {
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

void add_memories(Lens& world, double holder, double first, std::size_t gauge, std::span<double> sums) {
    std::vector<Memory>& held = world.state.memories[index_of(holder)];
    const double end = first + static_cast<double>(sums.size());
    for (auto each = find_memory(held, first, 0); each != held.end() && each->other < end; ++each) {
        if (world.rules.modifiers[each->modifier].gauge == gauge) {
            double& sum = sums[index_of(each->other - first)];
            sum = lang::saturate(sum + faded(world, *each));
        }
    }
}

std::size_t relation(Lens& world, double holder, double other) {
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
    for (std::size_t type = 0; type < rules.treaties.size(); ++type) {
        const double sets = rules.treaties[type].sets_relation;
        if (!is_none(sets) && holds(world, holder, other, type)) {
            rung = std::max(rung.value_or(0), index_of(sets));
        }
    }
    return rung ? *rung : rung_by_opinion(world, holder, other);
}

std::size_t shared_relation(Lens& world, double one, double other) {
    const std::size_t first = relation(world, one, other);
    return std::min(first, relation(world, other, one));
}

void move_to_rung(Lens& world, double holder, double other, std::size_t rung) {
    if (world.supposing() || rung_by_opinion(world, holder, other) == rung) {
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
