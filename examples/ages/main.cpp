// Eight civilisations from the wheel to the computer, with Entente for their rulers.
#include "measures.hpp"

#include <charconv>

namespace ages {
namespace {

constexpr int last_turn = 300;

constexpr const char* usage = "usage: ages tell SEED [MOD...]      one game's history\n"
                              "       ages record SEED [MOD...]    its recording, for `entente check`\n"
                              "       ages measure GAMES [MOD...]  figures over that many games\n";

void tell(const entente::World& world, const std::vector<entente::Event>& events) {
    for (const entente::Event& event : events) {
        if (const std::string line = world.describe(event); !line.empty() && event.type != "answered") {
            std::cout << "turn " << event.tick << ": " << line << '\n';
        }
    }
}

void play(const entente::Ruleset& rules, unsigned seed, std::string_view mode, Measures& measures) {
    entente::World world(rules, {.seed = seed});
    if (mode == "record") {
        world.start_recording(10);
    }
    Game game(seed);
    const Game at_start = game;
    Diplomacy diplomacy(world, game, seed);
    for (int turn = 1; turn <= last_turn; ++turn) {
        const std::vector<Cession> cessions = diplomacy.play_turn(turn, game.play_turn());
        const std::vector<entente::Event> events = world.events();
        measures.add_turn(game, cessions, events);
        if (mode == "tell") {
            tell(world, events);
        }
    }
    measures.add_game(at_start, game);
    if (mode == "record") {
        world.stop_recording();
        std::cout << world.recording();
    }
}

/// 0 if the text is no whole number.
unsigned number_in(std::string_view text) {
    unsigned number = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end ? number : 0;
}

} // namespace
} // namespace ages

int main(int argc, char** argv) {
    const std::string_view mode = argc > 2 ? argv[1] : "";
    const unsigned number = argc > 2 ? ages::number_in(argv[2]) : 0;
    if ((mode != "tell" && mode != "record" && mode != "measure") || number == 0) {
        std::cerr << ages::usage;
        return 2;
    }
    const auto rules = ages::load_rules({argv + 3, argv + argc});
    if (!rules) {
        std::cerr << rules.error().message << '\n';
        return 1;
    }
    ages::Measures measures;
    if (mode == "measure") {
        for (unsigned game = 0; game < number; ++game) {
            ages::play(*rules, game + 1, mode, measures);
        }
        measures.print();
    } else {
        ages::play(*rules, number, mode, measures);
    }
}
