// Saving and resuming the board.
#include "game/game.hpp"
#include "game/state_json.hpp"

#include <algorithm>

namespace entente::sandbox {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Random, state)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Unit, id, owner, strength)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Region, name, x, y, links, owner, worth, garrison, units, id, holding, land_mass)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Knowledge, name, boon, cost, id)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tie, met, border, distance, trade)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Faction, name, personality, id, in_play, ties, gold, troop_fund, building_fund,
                                   knows, studying, study_progress, charted, charting_progress, targets, pledge,
                                   pledge_ends)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(State, turn, random, regions, factions, knowledge, borders_moved)

namespace {

constexpr int save_version = 1;

/// Whether every index points at something, so that a damaged save cannot crash the game.
bool is_sound(const State& state) {
    const auto within = [](int index, const auto& things) { return index >= 0 && index < count_of(things); };
    const auto is_region = [&](int index) { return within(index, state.regions); };
    const auto is_player = [&](int index) { return within(index, state.factions) && state.factions[index].in_play; };
    const auto region_is_sound = [&](const Region& region) {
        return (region.owner == none || is_player(region.owner)) && region.worth >= 1 && region.garrison >= 0 &&
               std::all_of(region.links.begin(), region.links.end(), is_region) &&
               std::all_of(region.units.begin(), region.units.end(), [&](const Unit& unit) {
                   return (unit.owner == none || is_player(unit.owner)) && unit.strength > 0;
               });
    };
    const auto faction_is_sound = [&](const Faction& faction) {
        return faction.ties.size() == state.factions.size() && faction.knows.size() == state.knowledge.size() &&
               faction.charted.size() == state.regions.size() &&
               (faction.studying == none || within(faction.studying, state.knowledge));
    };
    return state.turn >= 0 && std::all_of(state.regions.begin(), state.regions.end(), region_is_sound) &&
           std::all_of(state.factions.begin(), state.factions.end(), faction_is_sound);
}

Result<State> read_saved_state(std::string_view save, const Tuning& tuning, std::string& of_mode) {
    State state{tuning};
    try {
        const nlohmann::json json = nlohmann::json::parse(save);
        if (json.at("version") != save_version) {
            return Error{"bad_save", "the game's save is of a version that this one cannot read"};
        }
        json.at("state").get_to(state);
        of_mode = json.at("mode").dump();
    } catch (const nlohmann::json::exception& error) {
        return Error{"bad_save", std::string("the game's save is damaged: ") + error.what()};
    }
    if (!is_sound(state)) {
        return Error{"bad_save", "the game's save is damaged: its parts do not fit together"};
    }
    return state;
}

} // namespace

std::string Game::save() const {
    const nlohmann::json json = {
        {"version", save_version}, {"state", state_}, {"mode", nlohmann::json::parse(mode_->save())}};
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Result<std::vector<Diagnostic>> Game::load(std::string_view game_save, std::string_view world_save) {
    std::string of_mode;
    Result<State> state = read_saved_state(game_save, state_.tuning, of_mode);
    if (!state) {
        return state.error();
    }
    // Factions that were founded in play come after the scenario's own.
    if (state->factions.size() < seats_.size() ||
        !std::equal(seats_.begin(), seats_.end(), state->factions.begin(),
                    [](const Scenario::Faction& seat, const Faction& saved) { return seat.name == saved.name; })) {
        return Error{"bad_save", "the game was saved from a scenario with other factions"};
    }
    Result<std::unique_ptr<Mode>> mode = mode_->resumed(of_mode, *state);
    if (!mode) {
        return mode.error();
    }
    World loaded(world().ruleset());
    Result<std::vector<Diagnostic>> warnings = loaded.load(world_save);
    if (!warnings) {
        return warnings;
    }
    if (loaded.now() != state->turn) {
        return Error{"bad_save", "the game and its world were saved on different turns"};
    }
    // The old game's news must be neither followed nor told in the new one.
    bridge_.hear();
    events();
    world() = std::move(loaded);
    mode_ = std::move(*mode);
    state_ = *std::move(state);
    return warnings;
}

} // namespace entente::sandbox
