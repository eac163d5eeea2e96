#include "world/workloads.hpp"

#include <malloc.h>
#include <valgrind/callgrind.h>

#include <numeric>

namespace entente::bench {

double bytes_in_use() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

Continent::Continent(std::size_t size, std::size_t contacts)
    : world(*load_ruleset({"standard"}), {.seed = 1, .auto_confirm = true}) {
    while (side_ * side_ < size) {
        ++side_;
    }
    std::vector<std::string> personalities;
    for (const Declaration& each : world.ruleset().declarations()) {
        if (each.kind == "personality") {
            personalities.push_back(each.name);
        }
    }
    Chance chance;
    while (factions.size() < size) {
        const auto character = static_cast<std::size_t>(chance.between(0, static_cast<double>(personalities.size())));
        factions.push_back(*world.add_faction({.personality = personalities[character]}));
        incomes_.push_back(chance.whole(10, 100));
        *world.set(factions.back(), "income", incomes_.back());
        *world.set(factions.back(), "research", chance.whole(10, 100));
        *world.set(factions.back(), "military", chance.whole(100, 5000));
    }
    // Each meets those next to it in the order of rows, with the last row running on into the first.
    for (std::size_t one = 0; one < size; ++one) {
        for (std::size_t other = one + 1; other < size; ++other) {
            if (contacts + 1 >= size || 2 * std::min(other - one, size + one - other) <= contacts) {
                introduce(one, other);
            }
        }
    }
    world.events();
}

void Continent::introduce(std::size_t one, std::size_t other) {
    const auto gap = [](std::size_t a, std::size_t b) { return std::max(a, b) - std::min(a, b); };
    const std::size_t distance = gap(one / side_, other / side_) + gap(one % side_, other % side_);
    *world.report("contact", {factions[one], factions[other]});
    for (const Subject& pair : {Subject{factions[one], factions[other]}, Subject{factions[other], factions[one]}}) {
        *world.set(pair, distance_, distance);
        if (distance == 1) {
            *world.set(pair, "border", 2);
        }
    }
    directed_contacts += 2;
    world.events();
}

void Continent::pay_income() {
    for (std::size_t i = 0; i < factions.size(); ++i) {
        *world.set(factions[i], "gold",
                   std::min(world.get(factions[i], "gold")->number() + incomes_[i], 20 * incomes_[i]));
    }
}

void Continent::step() {
    *world.step(world.now() + 1);
    read_events();
}

std::pair<double, double> Continent::square_of(FactionId faction) const {
    const std::size_t row = faction.index / side_;
    return {static_cast<double>(faction.index % side_), static_cast<double>(row)};
}

void Continent::read_events() {
    for (const Event& event : world.events()) {
        wars += event.type == "war_declared" ? 1 : 0;
        treaties += event.type == "treaty_signed" ? 1 : 0;
        if (event.type == "warning") {
            give_up(event.args["message"].name());
        }
    }
}

void measure_steps(std::size_t size, std::size_t contacts, int steps) {
    const double before = bytes_in_use();
    Continent continent(size, contacts);
    std::vector<double> times;
    CALLGRIND_START_INSTRUMENTATION;
    while (static_cast<int>(times.size()) < steps) {
        continent.pay_income();
        CALLGRIND_TOGGLE_COLLECT;
        times.push_back(seconds_of([&] { continent.step(); }));
        CALLGRIND_TOGGLE_COLLECT;
    }
    CALLGRIND_STOP_INSTRUMENTATION;
    report("bytes_per_contact", (bytes_in_use() - before) / static_cast<double>(continent.directed_contacts));
    report("mean", std::accumulate(times.begin(), times.end(), 0.0) / steps);
    report("median", quantile(times, 0.5));
    report("p99", quantile(times, 0.99));
    report("wars", static_cast<double>(continent.wars));
    report("treaties", static_cast<double>(continent.treaties));
    if (const auto failures = continent.world.audit(); !failures.empty()) {
        give_up(failures.front());
    }
}

} // namespace entente::bench
