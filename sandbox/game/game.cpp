#include "game/game.hpp"

#include "court/court_game.hpp"
#include "scenario/mistakes.hpp"
#include "siege/siege_game.hpp"

#include <algorithm>

namespace entente::sandbox {
namespace {

std::unique_ptr<Mode> mode_for(const Setup& setup) {
    if (setup.scenario.siege) {
        return siege_game(*setup.scenario.siege);
    }
    const Ruleset& ruleset = setup.ruleset;
    if (holds_court(ruleset)) {
        return court_game();
    }
    return is_in_space(ruleset) ? space_game() : land_game();
}

} // namespace

Game::Game(const Setup& setup, std::uint64_t seed)
    : seats_(setup.scenario.factions), bridge_(setup, seed), mode_(mode_for(setup)),
      state_(mode_->set_up(setup, seed, bridge_)) {}

void Game::play_turn() {
    settle();
    ++state_.turn;

    // The game plays its part and says what is true; Entente decides; the game carries out its orders.
    mode_->play(state_, bridge_);
    bridge_.expect(world().step(state_.turn));
    settle();
}

void Game::settle() {
    mode_->settle(state_, bridge_);
}

std::string Game::describe(const Event& event, std::string_view language) const {
    if (event.number != 0) {
        return world().describe(event, language);
    }
    if (event.type == "warning") {
        return "Warning: " + event.args["message"].name();
    }
    const Result<std::string> served = world().ruleset().language(language);
    return served && lower_case(*served) == "en" ? mode_->describe(world(), event) : world().describe(event, language);
}

bool Game::has_sole_survivor() const {
    const auto starters = std::count_if(seats_.begin(), seats_.end(), [](const auto& seat) { return !seat.dormant; });
    return starters > 1 && turn_order(state_).size() == 1;
}

std::vector<Standing> Game::standings() const {
    const std::vector<Assets> assets = count_assets(state_);
    std::vector<Standing> table;
    for (int faction = 0; faction < count_of(state_.factions); ++faction) {
        if (faction >= count_of(seats_) || !seats_[faction].dormant) {
            table.push_back({state_.factions[faction].name, state_.factions[faction].personality, assets[faction]});
        }
    }
    std::stable_sort(table.begin(), table.end(), [](const Standing& a, const Standing& b) {
        return std::pair(a.assets.holdings, a.assets.worth) > std::pair(b.assets.holdings, b.assets.worth);
    });
    return table;
}

} // namespace entente::sandbox
