// Rivals in a real-time game: diplomacy takes a bounded slice of each frame. docs/integration.md walks through it.
#include <entente/entente.hpp>

#include <iostream>

namespace {

constexpr int frames_per_tick = 30 * 10; // Ten seconds of the game, at 30 frames a second.
constexpr int last_frame = 30 * 60 * 20;

class Diplomacy {
public:
    explicit Diplomacy(const entente::Ruleset& rules)
        : world_(rules, {.seed = 3, .auto_confirm = true}),
          military_(*rules.field(entente::Scope::faction, "military")) {
        for (const char* personality : {"conqueror", "guardian", "merchant", "opportunist"}) {
            const entente::FactionId added = *world_.add_faction({.name = personality, .personality = personality});
            for (const entente::Subject& other : factions_) {
                world_.report("contact", {added, other.first}).check();
            }
            factions_.emplace_back(added);
        }
    }

    void on_frame(int frame, const std::vector<double>& armies) {
        const entente::Tick tick = frame / frames_per_tick;
        if (tick > world_.now()) {
            world_.set_column(military_, factions_, armies).check();
        }
        if (tick > world_.now() || !caught_up_) {
            caught_up_ = *world_.step(tick, {.budget = 2000});
        }
        for (const entente::Event& event : world_.events()) {
            if (const std::string line = world_.describe(event); !line.empty()) {
                std::cout << "frame " << frame << ": " << line << '\n';
            }
        }
    }

    void on_rules_edited(const entente::Source& mod) {
        const auto rules = entente::load_ruleset({"standard", mod});
        if (!rules) {
            std::cerr << rules.error().message << '\n'; // The game goes on under the old rules.
        } else if (world_.reload(*rules)) {
            military_ = *rules->field(entente::Scope::faction, "military");
            std::cout << "The rules were reloaded.\n";
        }
    }

private:
    entente::World world_;
    entente::Field military_;
    std::vector<entente::Subject> factions_;
    bool caught_up_ = true;
};

} // namespace

int main() {
    Diplomacy diplomacy(*entente::load_ruleset({"standard"}));
    std::vector<double> armies{100, 100, 100, 100};
    for (int frame = 0; frame <= last_frame; ++frame) {
        armies[0] += 0.02;
        diplomacy.on_frame(frame, armies);
        if (frame == last_frame / 2) {
            diplomacy.on_rules_edited({"my-mod", {{"mod.rules", "setting invasion_declares_war = true\n"}}});
        }
    }
}
