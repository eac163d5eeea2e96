// A directive to one of 8 factions, with a radius of 100 on a map 1,000 wide, among 100,000 units.
#include "world/workloads.hpp"

namespace entente::bench {
namespace {

constexpr std::size_t unit_count = 100'000;
constexpr double radius = 100;

struct Army {
    std::vector<double> x, y, loyalty;
    std::vector<std::int32_t> faction;
};

double hashed_roll(std::uint64_t key, std::uint64_t unit) {
    std::uint64_t bits = key * 0x9E3779B97F4A7C15U + unit;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

template <class Roll>
void broadcast_plainly(const Army& army, int faction, double x, double y, Roll roll,
                       std::vector<std::uint32_t>& obeyed) {
    obeyed.clear();
    for (std::uint32_t unit = 0; unit < unit_count; ++unit) {
        if (army.faction[unit] == faction) {
            const double dx = army.x[unit] - x;
            const double dy = army.y[unit] - y;
            if (dx * dx + dy * dy <= radius * radius && roll(unit) < army.loyalty[unit]) {
                obeyed.push_back(unit);
            }
        }
    }
}

std::vector<std::uint32_t> obeyed_in(const std::vector<Event>& events) {
    std::vector<std::uint32_t> units;
    for (const Event& event : events) {
        for (const Value& unit : event.args["obeyed"].list()) {
            units.push_back(unit.thing().index);
        }
    }
    return units;
}

} // namespace

void measure_broadcast() {
    World world(*load_ruleset({ENTENTE_SOURCE_DIR "/bench/world/broadcast.rules"}));
    std::vector<FactionId> factions(8);
    std::generate(factions.begin(), factions.end(), [&] { return *world.add_faction({}); });
    Chance chance;
    Army army;
    while (army.x.size() < unit_count) {
        army.x.push_back(chance.between(0, 1000));
        army.y.push_back(chance.between(0, 1000));
        army.loyalty.push_back(chance.between(0, 1));
        army.faction.push_back(static_cast<std::int32_t>(chance.whole(0, 7)));
        const FactionId owner = factions[static_cast<std::size_t>(army.faction.back())];
        *world.set(*world.add_unit({.owner = owner, .x = army.x.back(), .y = army.y.back()}), "loyalty",
                   army.loyalty.back());
    }
    std::vector<double> ours;
    std::vector<double> plain;
    std::vector<std::uint32_t> obeyed;
    constexpr int timed_rounds = 200;
    for (int round = 0; round < timed_rounds + 8; ++round) {
        const int faction = round % 8;
        const double x = chance.between(radius, 1000 - radius);
        const double y = chance.between(radius, 1000 - radius);
        std::vector<Event> events;
        const auto broadcast = [&] {
            *world.start("broadcast", {factions[static_cast<std::size_t>(faction)], x, y, radius});
            events = world.events();
        };
        if (round < timed_rounds) {
            const auto roll = [round](std::uint32_t unit) {
                return hashed_roll(static_cast<std::uint64_t>(round), unit);
            };
            ours.push_back(seconds_of(broadcast));
            plain.push_back(seconds_of([&] { broadcast_plainly(army, faction, x, y, roll, obeyed); }));
        } else {
            // The two have dice of their own, so they are compared with both pinned.
            *world.pin("obedience_roll", 0.5);
            broadcast();
            broadcast_plainly(
                army, faction, x, y, [](std::uint32_t /*unit*/) { return 0.5; }, obeyed);
            if (obeyed.empty() || obeyed != obeyed_in(events)) {
                give_up("the directive and the plain loop pick different units");
            }
        }
        *world.step(round + 1); // The directive lapses, and its units are free again.
        world.events();
    }
    report("entente", quantile(ours, 0.5));
    report("plain", quantile(plain, 0.5));
}

} // namespace entente::bench
