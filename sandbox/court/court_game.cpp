#include "court/court_game.hpp"

#include "court/census.hpp"
#include "court/envoys.hpp"
#include "court/realm.hpp"
#include "game/combat.hpp"
#include "game/orders.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace entente::sandbox {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Court, government, wonders, embassies, nukes)

namespace {

class CourtGame final : public Mode {
public:
    explicit CourtGame(Courts courts = {}) : courts_(std::move(courts)) {}

    State set_up(const Setup& setup, std::uint64_t seed, Bridge& bridge) override {
        State state = land_->set_up(setup, seed, bridge);
        courts_.resize(state.factions.size());
        publish_census(state, bridge, courts_);
        return state;
    }

    void play(State& state, Bridge& bridge) override {
        run_realms(state, bridge, courts_);
        land_->play(state, bridge);
        publish_census(state, bridge, courts_);

        // Each faction's meetings follow its own upkeep. Were all upkeeps run together, every contact would lapse
        // between the two upkeeps of a pair.
        const std::vector<int> order = turn_order(state);
        for (auto us = order.begin(); us != order.end(); ++us) {
            bridge.expect(bridge.world().step(state.turn, {.faction = state.factions[*us].id}));
            obey(state, bridge);
            open_embassies(state, bridge, courts_, *us);
            for (auto them = us + 1; them != order.end(); ++them) {
                report_meeting(state, bridge, *us, *them);
                obey(state, bridge);
            }
        }
    }

    void settle(State& state, Bridge& bridge) override {
        obey(state, bridge);
        remove_fallen(state, bridge);
    }

    std::string describe(const World& world, const Event& happening) const override {
        return land_->describe(world, happening);
    }

    std::string save() const override { return nlohmann::json(courts_).dump(); }

    Result<std::unique_ptr<Mode>> resumed(std::string_view saved, const State& state) const override {
        if (const Result<std::unique_ptr<Mode>> land = land_->resumed(saved, state); !land) {
            return land.error();
        }
        Courts courts;
        try {
            nlohmann::json::parse(saved).get_to(courts);
        } catch (const nlohmann::json::exception& error) {
            return Error{"bad_save", std::string("the game's save is damaged: ") + error.what()};
        }
        if (courts.size() != state.factions.size()) {
            return Error{"bad_save", "the game's save is damaged: its courts do not fit its factions"};
        }
        return std::unique_ptr<Mode>(std::make_unique<CourtGame>(std::move(courts)));
    }

private:
    void obey(State& state, Bridge& bridge) {
        carry_out_orders(state, bridge, [this](State& board, Bridge& through, const Order& order) {
            carry_out_at_court(board, through, courts_, order);
        });
    }

    std::unique_ptr<Mode> land_ = land_game();
    Courts courts_;
};

} // namespace

bool holds_court(const Ruleset& ruleset) {
    const std::vector<Declaration> declared = ruleset.declarations();
    return std::any_of(declared.begin(), declared.end(),
                       [](const Declaration& each) { return each.kind == "report" && each.name == "meeting"; });
}

std::unique_ptr<Mode> court_game() {
    return std::make_unique<CourtGame>();
}

} // namespace entente::sandbox
