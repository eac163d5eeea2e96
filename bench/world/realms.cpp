// Sixty large realms at war: holdings, units and battles.
#include "world/workloads.hpp"

#include <nlohmann/json.hpp>

#include <numeric>

namespace entente::bench {
namespace {

constexpr std::size_t realm_count = 60;
constexpr int turns = 40;
constexpr std::uint64_t budget = 100'000;

class Realms {
public:
    Realms(std::size_t holdings, std::size_t units) {
        for (const FactionId owner : land.factions) {
            const auto place = [&] {
                const auto [column, row] = land.square_of(owner);
                return AssetDef{.owner = owner, .x = column + chance_.between(0, 1), .y = row + chance_.between(0, 1)};
            };
            for (std::size_t i = 0; i < holdings; ++i) {
                const HoldingId holding = *world.add_holding(place());
                world.set(holding, "worth", chance_.between(0, 100) / static_cast<double>(holdings)).check();
                world.set(holding, "is_centre", i == 0).check();
            }
            for (std::size_t i = 0; i < units; ++i) {
                const double strength = world.get(owner, "military")->number() / static_cast<double>(units);
                world.set(*world.add_unit(place()), "strength", strength).check();
            }
            world.set(owner, "territory", holdings).check();
        }
        for (std::size_t i = 0; i + 1 < realm_count; i += 8) {
            world.impose_war(land.factions[i], land.factions[i + 1]).check();
        }
    }

    /// On each front there is a battle, and now and then the stronger takes a holding.
    void fight() {
        land.pay_income();
        for (const War& war : world.wars()) {
            for (const auto [attacker, defender] : war.fronts) {
                const double ours = world.get(attacker, "military")->number();
                const double theirs = world.get(defender, "military")->number();
                const double losses = std::min(ours, theirs) / 50;
                world.set(attacker, "military", ours - losses).check();
                world.set(defender, "military", theirs - losses).check();
                world.report("battle", {attacker, defender, losses, losses}).check();
                if (chance_.happens(0.2)) {
                    ours > theirs ? conquer(attacker, defender) : conquer(defender, attacker);
                }
            }
        }
    }

    Continent land{realm_count, realm_count};
    World& world = land.world;

private:
    void conquer(FactionId winner, FactionId loser) {
        const Value::List held = world.evaluate("holdings", {loser})->value.list();
        if (held.size() > 1) {
            world.set(held.back().thing(), "owner", winner).check();
            world.set(loser, "territory", held.size() - 1).check();
            world.set(winner, "territory", world.get(winner, "territory")->number() + 1).check();
            world.report("conquest", {winner, loser, held.back()}).check();
        }
    }

    Chance chance_;
};

} // namespace

void measure_realms(std::size_t holdings, std::size_t units) {
    Realms realms(holdings, units);
    World& world = realms.world;
    double total = 0;
    std::vector<double> calls;
    for (Tick tick = 1; tick <= turns; ++tick) {
        realms.fight();
        for (bool is_done = false; !is_done;) {
            const double time = seconds_of([&] { is_done = *world.step(tick, {.budget = budget}); });
            calls.push_back(time);
            total += time;
        }
        realms.land.read_events();
    }
    report("step", total / turns);
    report("median_call", quantile(calls, 0.5));
    report("worst_call", quantile(calls, 1));

    std::string save;
    report("save", median_seconds(5, [&] { save = world.save(); }));
    report("load", median_seconds(5, [&] { world.load(save).check(); }));
    report("parse", median_seconds(5, [&] { std::ignore = nlohmann::json::parse(save); }));
    report("save_bytes", static_cast<double>(save.size()));
}

} // namespace entente::bench
