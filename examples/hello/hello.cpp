// The smallest host: two factions and two facts.
#include <entente/entente.hpp>

#include <iostream>

int main() {
    const auto rules = entente::load_ruleset({"standard"});
    if (!rules) {
        std::cerr << rules.error().message << '\n';
        return 1;
    }
    entente::World world{*rules, {.seed = 42, .auto_confirm = true}};
    const auto rome = *world.add_faction({.name = "Rome", .personality = "conqueror"});
    const auto gaul = *world.add_faction({.name = "Gaul", .personality = "guardian"});
    world.report("contact", {rome, gaul}).check();
    world.set(rome, "gold", 200).check();
    world.set(gaul, "military", 100).check();

    for (int turn = 1; turn <= 60; ++turn) {
        world.set(rome, "military", turn < 30 ? 10 * turn : 10).check(); // Rome grows strong, then loses its army.
        world.step(turn).check();
        for (const entente::Event& event : world.events()) {
            if (const std::string line = world.describe(event); !line.empty()) {
                std::cout << "turn " << event.tick << ": " << line << '\n';
                for (const entente::Reason& reason : event.why) {
                    std::cout << "    " << world.describe(reason) << ": " << world.describe(reason.value) << '\n';
                }
            }
        }
    }
}
