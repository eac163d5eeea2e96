// A short game under `standard`. Each other file in this folder plays it in its own language, and prints the same.
#include <entente/entente.hpp>

#include <cinttypes>
#include <cstdio>

int main() {
    using namespace entente;
    const Ruleset rules = *load_ruleset({"standard", "examples/envoy", "tests/bindings/game/muster.rules"});
    World world{rules, {.seed = 18446744073709551557U}};
    const std::vector<FactionId> factions{*world.add_faction({.name = "Rome", .personality = "conqueror"}),
                                          *world.add_faction({.name = "Gaul", .controller = Controller::human}),
                                          *world.add_faction({.name = "Ægypt"}),
                                          *world.add_faction({.name = "Carthage", .personality = "guardian"})};
    const FactionId rome = factions[0];
    const FactionId gaul = factions[1];
    const RegionId latium = *world.add_region({.name = "Latium"});
    *world.add_unit({.name = "Legion", .owner = rome, .region = latium});
    for (std::size_t i = 0; i < factions.size(); ++i) {
        *world.set(factions[i], "gold", 200);
        for (std::size_t j = 0; j < i; ++j) {
            *world.report("contact", {factions[j], factions[i]});
        }
    }

    const std::vector<Subject> subjects(factions.begin(), factions.end());
    for (int turn = 1; turn <= 40; ++turn) {
        const std::vector<double> military{100 + turn * 31 / 3.0, 100, 100 - turn / 7.0, 100 + turn / 10.0};
        *world.set_column(*rules.field(Scope::faction, "military"), subjects, military);
        *world.step(turn);
        if (turn == 2) {
            *world.start("envoy_visit", {rome, gaul});
            *world.start("rally", {rome, latium});
            World loaded{rules};
            *loaded.load(world.save());
            world = std::move(loaded);
        }
        if (const std::vector<Prompt> prompts = world.prompts(gaul); !prompts.empty()) {
            for (const Option& option : prompts.back().options) {
                if (option.dimmed.empty()) {
                    *world.answer(gaul, prompts.back().id, option.value.is_none() ? option.key : option.value);
                    break;
                }
            }
        }
        for (const Order& order : world.orders()) {
            if (!world.confirm(order.id)) {
                std::puts("not confirmed");
            }
        }
        for (const Event& event : world.events()) {
            std::printf("%d %s %s\n", turn, event.type.c_str(), world.describe(event).c_str());
        }
    }
    std::printf("hash %016" PRIx64 "\n", world.hash());
}
