// Sixty realms, with Entente for their rulers.
#include "diplomacy.hpp"

#include <charconv>
#include <iostream>

namespace realms {
namespace {

constexpr int days_in_a_year = 12 * days_in_a_month;

constexpr const char* usage =
    "usage: realms tell SEED YEARS [MOD...]      one game's history, on a daily tick\n"
    "       realms record SEED YEARS [MOD...]    its recording, for `entente check`\n"
    "       realms measure GAMES YEARS [MOD...]  figures on a daily tick, and on a monthly one\n";

/// Totals over all the games on one clock.
using Tally = std::map<std::string, double>;

void count(const entente::Event& event, Tally& tally) {
    if (event.type == "war_declared") {
        ++tally[event.args["cause"].name() == "declared" ? "wars" : "wars joined"];
    } else {
        ++tally[event.type];
    }
}

void play(const entente::Ruleset& rules, int days_per_tick, unsigned seed, int years, std::string_view mode,
          Tally& tally) {
    entente::World world(rules, {.seed = seed});
    if (mode == "record") {
        world.start_recording(days_in_a_year);
    }
    Game game(seed);
    Diplomacy diplomacy(world, game, days_per_tick);
    for (int day = 1; day <= years * days_in_a_year; ++day) {
        game.play_day();
        if (day % days_per_tick == 0) {
            diplomacy.play_tick(day);
        }
        for (const entente::Event& event : world.events()) {
            count(event, tally);
            const bool is_told = mode == "tell" && event.type != "contact" && event.type != "answered";
            if (const std::string line = is_told ? world.describe(event) : ""; !line.empty()) {
                std::cout << "day " << day << ": " << line << '\n';
            }
        }
    }
    tally["capitals ceded"] += diplomacy.capitals_ceded();
    if (mode == "record") {
        world.stop_recording();
        std::cout << world.recording();
    }
}

void measure(const entente::Ruleset& daily_rules, const entente::Ruleset& monthly_rules, int games, int years) {
    Tally daily;
    Tally monthly;
    for (int game = 0; game < games; ++game) {
        play(daily_rules, 1, game + 1, years, "measure", daily);
        play(monthly_rules, days_in_a_month, game + 1, years, "measure", monthly);
    }
    std::cout << "games: " << games << '\n';
    for (const auto& [name, key] : {std::pair("wars", "wars"),
                                    {"wars joined", "wars joined"},
                                    {"peaces", "peace_made"},
                                    {"treaties", "treaty_signed"},
                                    {"realms fallen", "faction_fell"},
                                    {"capitals ceded", "capitals ceded"},
                                    {"rules stopped", "warning"}}) {
        std::cout << name << " a game: " << daily[key] / games << " daily, " << monthly[key] / games << " monthly\n";
    }
    std::cout << "wars, daily over monthly: " << daily["wars"] / monthly["wars"] << '\n';
}

/// 0 if the text is no whole number.
int number_in(std::string_view text) {
    int number = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

} // namespace
} // namespace realms

int main(int argc, char** argv) {
    const std::string_view mode = argc > 3 ? argv[1] : "";
    const int number = argc > 3 ? realms::number_in(argv[2]) : 0;
    const int years = argc > 3 ? realms::number_in(argv[3]) : 0;
    if ((mode != "tell" && mode != "record" && mode != "measure") || number < 1 || years < 1 || years > 1000) {
        std::cerr << realms::usage;
        return 2;
    }
    const std::vector<std::string> mods(argv + 4, argv + argc);
    const auto daily = realms::load_rules(1, mods);
    if (!daily) {
        std::cerr << daily.error().message << '\n';
        return 1;
    }
    if (mode == "measure") {
        realms::measure(*daily, *realms::load_rules(realms::days_in_a_month, mods), number, years);
    } else {
        realms::Tally tally;
        realms::play(*daily, 1, number, years, mode, tally);
    }
}
