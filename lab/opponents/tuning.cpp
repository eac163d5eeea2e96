#include "opponents/tuning.hpp"

#include "opponents/policies.hpp"

#include <algorithm>
#include <cmath>

namespace entente::lab {
namespace {

constexpr std::uint64_t generations = 8;
/// One in so many is kept.
constexpr std::size_t selection = 5;

struct Trial {
    Temper temper;
    std::size_t seat = 0;
    int holdings = 0;
};

Temper drawn_around(const Temper& centre, const Temper& spread, sandbox::Random& random) {
    Temper drawn;
    for (const Temper::Dial& dial : Temper::dials) {
        // Three even draws make a bell with a deviation of 1.
        double bell = -3;
        for (int draw = 0; draw < 3; ++draw) {
            bell += random.around_one(1);
        }
        drawn.*dial.number = std::clamp(centre.*dial.number + bell * spread.*dial.number, dial.low, dial.high);
    }
    return drawn;
}

std::vector<Trial> play_trials(sandbox::Setup setup, std::uint64_t seed, const Temper& centre, const Temper& spread) {
    sandbox::Random random{~seed};
    std::vector<Trial> trials;
    for (std::size_t seat = seed % 2; seat < setup.scenario.factions.size(); seat += 2) {
        if (!setup.scenario.factions[seat].dormant) {
            setup.scenario.factions[seat].controller = Controller::host;
            trials.push_back({drawn_around(centre, spread, random), seat});
        }
    }
    sandbox::Game game(setup, seed);
    std::vector<Player> players;
    players.reserve(trials.size());
    for (const Trial& trial : trials) {
        players.emplace_back(game, trial.seat, Policy::tuned, trial.temper, seed);
    }
    while (game.turn() < setup.scenario.ticks && !game.is_over()) {
        game.play_turn();
        for (Player& player : players) {
            player.take_turn(game);
        }
        game.events();
    }
    const std::vector<sandbox::Assets> assets = sandbox::count_assets(game.state());
    for (Trial& trial : trials) {
        trial.holdings = assets[trial.seat].holdings;
    }
    return trials;
}

void centre_on_the_best(std::vector<Trial> trials, Temper& centre, Temper& spread) {
    std::stable_sort(trials.begin(), trials.end(),
                     [](const Trial& a, const Trial& b) { return a.holdings > b.holdings; });
    trials.resize((trials.size() + selection - 1) / selection);
    const auto count = static_cast<double>(trials.size());
    for (const Temper::Dial& dial : trials.empty() ? std::span<const Temper::Dial>() : Temper::dials) {
        double sum = 0;
        double squares = 0;
        for (const Trial& trial : trials) {
            sum += trial.temper.*dial.number;
            squares += trial.temper.*dial.number * trial.temper.*dial.number;
        }
        const double mean = sum / count;
        centre.*dial.number = mean;
        // Luck decides much, so the spread narrows only half way.
        spread.*dial.number = (spread.*dial.number + std::sqrt(std::max(squares / count - mean * mean, 0.0))) / 2;
    }
}

} // namespace

Temper tune(const sandbox::Setup& setup, std::uint64_t first_seed, std::uint64_t games, unsigned threads,
            const Progress& progress) {
    Temper centre;
    Temper spread;
    for (const Temper::Dial& dial : Temper::dials) {
        spread.*dial.number = (dial.high - dial.low) / 3;
    }
    for (std::uint64_t generation = 0; generation < generations; ++generation) {
        const std::uint64_t first = games * generation / generations;
        std::vector<std::vector<Trial>> by_game(games * (generation + 1) / generations - first);
        const auto tell = [&](std::size_t done, std::size_t /*total*/) { progress(first + done, games); };
        run_jobs(by_game.size(), threads, progress ? Progress(tell) : Progress(), [&](std::size_t game) {
            by_game[game] = play_trials(setup, first_seed + first + game, centre, spread);
            return true;
        });
        std::vector<Trial> trials;
        for (const std::vector<Trial>& more : by_game) {
            trials.insert(trials.end(), more.begin(), more.end());
        }
        centre_on_the_best(std::move(trials), centre, spread);
    }
    return centre;
}

} // namespace entente::lab
