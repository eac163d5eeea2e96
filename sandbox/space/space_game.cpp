// A space sim without the cockpit: ships fly their own missions, and their factions sway them with directives.
// Start reading at `SpaceGame::play`.
#include "game/mode.hpp"
#include "game/orders.hpp"
#include "game/research.hpp"
#include "game/start.hpp"
#include "space/phases.hpp"
#include "space/save.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace space {
namespace {

// Following an event can give rise to more. Should a ruleset never stop, the rest wait for the next turn.
constexpr int most_settling_rounds = 32;

class SpaceGame final : public Mode {
public:
    explicit SpaceGame(Space space) : space_(std::move(space)) {}

    State set_up(const Setup& setup, std::uint64_t seed, Bridge& bridge) override {
        State state{.tuning = setup.scenario.tuning, .random = {seed}, .knowledge = list_knowledge(setup)};
        state.regions = chart_galaxy(setup.scenario, state.random);
        space_.tuning = setup.scenario.space;
        bridge.listen();
        seat_factions(state, bridge, setup.scenario);
        const Galaxy galaxy{state, space_, bridge, lanes_};
        for (const int faction : turn_order(state)) {
            teach_everything(galaxy, faction);
        }
        populate(galaxy);
        publish(galaxy);
        return state;
    }

    void play(State& state, Bridge& bridge) override {
        const Galaxy galaxy{state, space_, bridge, lanes_};
        fly(galaxy);
        fight(galaxy);
        work(galaxy);
        publish(galaxy);
    }

    void settle(State& state, Bridge& bridge) override {
        const Galaxy galaxy{state, space_, bridge, lanes_};
        const auto follow_events = [&] {
            const std::vector<Event> events = bridge.hear();
            for (const Event& event : events) {
                follow(galaxy, event);
            }
            return !events.empty();
        };
        for (int round = 0; round < most_settling_rounds; ++round) {
            const bool had_news = follow_events();
            // Each order is judged against a board that knows of all before it.
            carry_out_orders(state, bridge, [&](State& /*state*/, Bridge& /*bridge*/, const Order& order) {
                obey(galaxy, order);
                follow_events();
            });
            if (!had_news) {
                return;
            }
        }
    }

    std::string describe(const World& world, const Event& happening) const override {
        const auto name_of = [&](std::string_view arg) { return world.name(happening.args[arg].thing()); };
        if (happening.type == "site_wrecked") {
            return "The base that " + world.name(happening.from) + " was building at " + name_of("place") +
                   " is wrecked.";
        }
        if (happening.type == "region_settled") {
            return world.name(happening.from) + " opens a base at " + name_of("holding") + ".";
        }
        return world.name(happening.from) + " takes " + name_of("holding") + " from " + world.name(happening.to) + ".";
    }

    bool is_over() const override { return space_.ended && space_.tuning.stop_at_ending > 0; }

    std::string save() const override { return to_json_text(space_); }

    Result<std::unique_ptr<Mode>> resumed(std::string_view saved, const State& state) const override {
        Result<Space> space = read_space(saved, space_.tuning, state);
        if (!space) {
            return space.error();
        }
        return std::unique_ptr<Mode>(std::make_unique<SpaceGame>(*std::move(space)));
    }

private:
    Space space_;
    Lanes lanes_;
};

} // namespace
} // namespace space

std::unique_ptr<Mode> space_game() {
    return std::make_unique<space::SpaceGame>(space::Space{});
}

} // namespace entente::sandbox
