// A small real-time game, in which a turn is a second. Start reading at `SiegeGame::play`.
#include "siege/siege_game.hpp"

#include "game/orders.hpp"
#include "game/start.hpp"
#include "siege/phases.hpp"
#include "siege/save.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace entente::sandbox {
namespace siege {
namespace {

std::string toll_of(const Event& disaster) {
    std::vector<std::string> parts;
    for (const auto& [name, count] : disaster.args) {
        if (count.number() > 0) {
            parts.push_back(fmt::format("{} of its {}", count.number(), name));
        }
    }
    return parts.empty() ? "nothing" : fmt::format("{}", fmt::join(parts, " and "));
}

class SiegeGame final : public Mode {
public:
    SiegeGame(SiegePlan plan, Siege siege) : plan_(std::move(plan)), siege_(std::move(siege)) {}

    State set_up(const Setup& setup, std::uint64_t seed, Bridge& bridge) override {
        State state{.tuning = setup.scenario.tuning, .random = {seed}};
        bridge.listen();
        seat_factions(state, bridge, setup.scenario);
        const Field field{state, siege_, plan_, bridge};
        lay_out(field, setup.scenario);
        for (Faction& faction : state.factions) {
            faction.charted.assign(state.regions.size(), true);
        }
        post_units(field);
        return state;
    }

    void play(State& state, Bridge& bridge) override {
        const Field field{state, siege_, plan_, bridge};
        stage_disasters(field);
        march_and_fight(field);
        work(field);
        publish(field);
        is_posted_ = false;
    }

    void settle(State& state, Bridge& bridge) override {
        const Field field{state, siege_, plan_, bridge};
        const auto heed_events = [&] {
            for (const Event& event : bridge.hear()) {
                heed(field, event);
            }
        };
        heed_events();
        carry_out_orders(state, bridge, [&](State& /*state*/, Bridge& /*bridge*/, const Order& order) {
            obey(field, order);
            heed_events();
            is_posted_ = false;
        });
        if (!std::exchange(is_posted_, true)) {
            post_units(field);
        }
    }

    std::string describe(const World& world, const Event& happening) const override {
        if (happening.type == "disaster") {
            return fmt::format("Disaster strikes {}, and takes {}.", world.name(happening.from), toll_of(happening));
        }
        return fmt::format("{} loses the civic centre of {}.", world.name(happening.from),
                           happening.args["town"].name());
    }

    std::string save() const override { return to_json_text(siege_); }

    Result<std::unique_ptr<Mode>> resumed(std::string_view saved, const State& state) const override {
        Result<Siege> siege = read_siege(saved, state);
        if (!siege) {
            return siege.error();
        }
        return std::unique_ptr<Mode>(std::make_unique<SiegeGame>(plan_, *std::move(siege)));
    }

private:
    SiegePlan plan_;
    Siege siege_;
    bool is_posted_ = true; ///< The board lists each unit where it now is.
};

} // namespace
} // namespace siege

std::unique_ptr<Mode> siege_game(const SiegePlan& plan) {
    return std::make_unique<siege::SiegeGame>(plan, siege::Siege{});
}

} // namespace entente::sandbox
