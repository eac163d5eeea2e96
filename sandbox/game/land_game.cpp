// A small 4X game. Start reading at `LandGame::play`.
#include "game/combat.hpp"
#include "game/economy.hpp"
#include "game/emergencies.hpp"
#include "game/exploration.hpp"
#include "game/facts.hpp"
#include "game/map.hpp"
#include "game/mode.hpp"
#include "game/movement.hpp"
#include "game/orders.hpp"
#include "game/production.hpp"
#include "game/research.hpp"
#include "game/start.hpp"

namespace entente::sandbox {
namespace {

class LandGame final : public Mode {
public:
    State set_up(const Setup& setup, std::uint64_t seed, Bridge& bridge) override {
        return sandbox::set_up(setup, seed, bridge);
    }

    /// Reports battles, conquests and meetings as they happen.
    void play(State& state, Bridge& bridge) override {
        for (const int faction : turn_order(state)) {
            if (state.factions[faction].in_play) {
                move_units(state, bridge, faction);
                remove_fallen(state, bridge);
            }
        }
        recover(state);
        survey_borders(state);
        const std::vector<Assets> assets = count_assets(state);
        for (const int faction : turn_order(state)) {
            explore(state, bridge, faction, assets[faction]);
            choose_trade_routes(state, bridge, faction, assets);
            collect_income(state, bridge, faction, assets[faction]);
            do_research(state, bridge, faction, assets[faction]);
            produce(state, bridge, faction, assets[faction]);
        }
        publish_facts(state, bridge);
    }

    void settle(State& state, Bridge& bridge) override {
        carry_out_orders(state, bridge, carry_out_on_land);
        remove_fallen(state, bridge);
    }

    std::string describe(const World& world, const Event& happening) const override {
        const auto name_of = [&](std::string_view arg) { return world.name(happening.args[arg].thing()); };
        if (happening.type == "discovery") {
            return world.name(happening.from) + " discovers " + name_of("knowledge") + ".";
        }
        if (happening.type == "region_settled") {
            return world.name(happening.from) + " settles " + name_of("holding") + ".";
        }
        return world.name(happening.from) + " takes " + name_of("holding") + " from " + world.name(happening.to) + ".";
    }

    Result<std::unique_ptr<Mode>> resumed(std::string_view /*saved*/, const State& state) const override {
        for (const Region& region : state.regions) {
            for (const Unit& unit : region.units) {
                if (unit.owner == none) {
                    return Error{"bad_save", "the game's save is damaged: a unit has no owner"};
                }
            }
        }
        return land_game();
    }
};

} // namespace

std::unique_ptr<Mode> land_game() {
    return std::make_unique<LandGame>();
}

} // namespace entente::sandbox
