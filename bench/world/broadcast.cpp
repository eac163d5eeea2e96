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

/// Those who obey if the die shows a half.
std::vector<std::uint32_t> obeying(const Army& army, int faction, double x, double y) {
    std::vector<std::uint32_t> obeyed;
    for (std::uint32_t unit = 0; unit < unit_count; ++unit) {
        if (army.faction[unit] == faction) {
            const double dx = army.x[unit] - x;
            const double dy = army.y[unit] - y;
            if (dx * dx + dy * dy <= radius * radius && 0.5 < army.loyalty[unit]) {
                obeyed.push_back(unit);
            }
        }
    }
    return obeyed;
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
            ours.push_back(seconds_of(broadcast));
        } else {
            *world.pin("obedience_roll", 0.5);
            broadcast();
            const std::vector<std::uint32_t> obeyed = obeying(army, faction, x, y);
            if (obeyed.empty() || obeyed != obeyed_in(events)) {
                give_up("the directive and the plain loop pick different units");
            }
        }
        *world.step(round + 1); // The directive lapses, and its units are free again.
        world.events();
    }
    report("entente", quantile(ours, 0.5));
}

} // namespace entente::bench
