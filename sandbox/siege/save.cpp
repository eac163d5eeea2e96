#include "siege/save.hpp"

#include "game/state_json.hpp"

#include <algorithm>

namespace entente::sandbox::siege {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Troop, id, owner, role, strength, at, marches_at, errand, goal, target_unit,
                                   target_holding)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plot, founder, is_centre)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Economy, stock, halted, recruiting, building)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Siege, troops, plots, economies)

namespace {

bool fits_board(const Siege& siege, const State& state) {
    const auto is_seat = [&](int index) { return index >= 0 && index < count_of(state.factions); };
    return siege.plots.size() == state.regions.size() && siege.economies.size() == state.factions.size() &&
           std::all_of(siege.plots.begin(), siege.plots.end(),
                       [&](const Plot& plot) { return plot.founder == none || is_seat(plot.founder); }) &&
           std::all_of(siege.troops.begin(), siege.troops.end(), [&](const Troop& troop) {
               return is_seat(troop.owner) && troop.role <= Role::ship && troop.errand <= Errand::conquer;
           });
}

} // namespace

std::string to_json_text(const Siege& siege) {
    return nlohmann::json(siege).dump();
}

Result<Siege> read_siege(std::string_view saved, const State& state) {
    Siege siege;
    try {
        nlohmann::json::parse(saved).get_to(siege);
    } catch (const nlohmann::json::exception& error) {
        return Error{"bad_save", std::string("this is not a sound save of a siege: ") + error.what()};
    }
    if (!fits_board(siege, state)) {
        return Error{"bad_save", "the game's save is damaged: its units do not fit its map"};
    }
    return siege;
}

} // namespace entente::sandbox::siege
