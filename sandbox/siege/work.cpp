// The economy, which the game runs by itself: Entente only says when it stops.
#include "siege/phases.hpp"

#include <algorithm>

namespace entente::sandbox::siege {
namespace {

/// True, and paid for, when a job that has been worked on for one more second is done.
bool finishes(double& progress, double seconds, double& stock, double price) {
    progress += 1;
    if (progress < seconds || stock < price) {
        return false;
    }
    progress = 0;
    stock -= price;
    return true;
}

void run_economy(const Field& field, int faction) {
    const SiegePlan::Tuning& tuning = field.plan.tuning;
    Economy& economy = field.siege.economies[faction];
    double people = 0;
    double workers = 0;
    for (const Troop& troop : field.siege.troops) {
        people += troop.owner == faction ? 1 : 0;
        workers += troop.owner == faction && troop.role == Role::worker ? 1 : 0;
    }
    for (double& stock : economy.stock) {
        stock += workers * tuning.gathering;
    }

    int centre = none;
    int ruin = none;
    for (int plot = count_of(field.siege.plots) - 1; plot >= 0; --plot) {
        if (field.siege.plots[plot].founder == faction && field.state.regions[plot].owner == none) {
            ruin = plot;
        } else if (field.siege.plots[plot].founder == faction && field.siege.plots[plot].is_centre) {
            centre = plot;
        }
    }
    // With no worker left, nobody is trained and nothing is built.
    if (workers == 0) {
        return;
    }
    if (centre != none && people < tuning.population_cap &&
        finishes(economy.recruiting, tuning.recruit_seconds, economy.stock[food], tuning.recruit_price)) {
        add_troop(field, faction, 2 * workers < people ? Role::worker : Role::soldier,
                  place_of(field.state.regions[centre]));
    }
    if (ruin != none &&
        finishes(economy.building, tuning.building_seconds, economy.stock[wood], tuning.building_price)) {
        raise_building(field, ruin);
    }
}

} // namespace

void work(const Field& field) {
    for (const int faction : turn_order(field.state)) {
        if (!field.siege.economies[faction].halted) {
            run_economy(field, faction);
        }
    }
}

} // namespace entente::sandbox::siege
