#include "space/save.hpp"

#include "game/state_json.hpp"

#include <algorithm>

namespace entente::sandbox::space {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ship, id, role, capital, system, moves_at, post, bound_for, duty, goal, quarry,
                                   laden, pirate, refugee, hates)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Site, system, builder, supplies, work_done)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Feud, system, one, other, ends)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Space, ships, sites, feuds, full_worth, crowding, launched, ended)

namespace {

bool fits_board(const Space& space, const State& state) {
    const auto is_system = [&](int index) { return index >= 0 && index < count_of(state.regions); };
    const auto is_seat = [&](int index) { return index >= 0 && index < count_of(state.factions); };
    const auto ship_is_sound = [&](const Ship& ship) {
        const bool needs_goal = ship.duty != Duty::mission && ship.duty != Duty::chase;
        return is_system(ship.post) && is_system(ship.bound_for) && ship.duty <= Duty::chase &&
               (!needs_goal || is_system(ship.goal)) && (ship.hates == none || is_seat(ship.hates));
    };
    std::vector<bool> on_board(space.ships.size());
    for (int system = 0; system < count_of(state.regions); ++system) {
        for (const Unit& unit : state.regions[system].units) {
            const std::size_t at = unit.id.index;
            if (!unit.id || at >= space.ships.size() || on_board[at] || space.ships[at].id != unit.id ||
                space.ships[at].system != system || !ship_is_sound(space.ships[at])) {
                return false;
            }
            on_board[at] = true;
        }
    }
    const auto afloat = std::count_if(space.ships.begin(), space.ships.end(), [](auto& ship) { return bool(ship.id); });
    return afloat == std::count(on_board.begin(), on_board.end(), true) && space.crowding > 0 &&
           space.full_worth.size() == state.regions.size() &&
           std::all_of(space.sites.begin(), space.sites.end(),
                       [&](const Site& site) { return is_system(site.system) && is_seat(site.builder); });
}

} // namespace

std::string to_json_text(const Space& space) {
    return nlohmann::json(space).dump();
}

Result<Space> read_space(std::string_view saved, const SpaceTuning& tuning, const State& state) {
    Space space{tuning};
    try {
        nlohmann::json::parse(saved).get_to(space);
    } catch (const nlohmann::json::exception& error) {
        return Error{"bad_save", std::string("this is not a sound save of a space game: ") + error.what()};
    }
    if (!fits_board(space, state)) {
        return Error{"bad_save", "the game's save is damaged: its ships do not fit its map"};
    }
    return space;
}

} // namespace entente::sandbox::space
