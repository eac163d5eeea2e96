// A long game of `standard`, with every feature on, in which factions are born and die. It must stay sound, and stop
// growing.
#include "world/workloads.hpp"

#include <map>

namespace entente::bench {
namespace {

constexpr std::size_t living = 5;
constexpr Tick lifetime_gap = 50;
constexpr const char* all_features = "with provocations, resources, civil_war\ngood iron\nsetting reign_turns = 100\n";

class Soak {
public:
    void play(Tick tick) {
        if (tick % lifetime_gap == 0) {
            remove_one();
        }
        while (factions_.size() < living) {
            add_one();
        }
        for (const FactionId faction : factions_) {
            *world_.set(faction, "gold", std::min(world_.get(faction, "gold")->number() + 10, 500.0));
        }
        *world_.set(any_faction(), "military", chance_.whole(20, 400));
        if (const FactionId culprit = any_faction(), victim = any_faction();
            culprit != victim && chance_.happens(0.1)) {
            *world_.report("settled_near", {culprit, victim});
        }
        for (const War& war : world_.wars()) {
            *world_.report("battle",
                           {war.fronts[0].attacker, war.fronts[0].defender, chance_.whole(0, 9), chance_.whole(0, 9)});
        }
        *world_.step(tick);
        for (const Event& event : world_.events()) {
            ++events[event.type];
            if (event.type == "faction_fell") {
                std::erase(factions_, event.from);
            }
        }
        if (const auto failures = world_.audit(); !failures.empty()) {
            give_up("tick " + std::to_string(tick) + ": " + failures.front());
        }
    }

    std::map<std::string, double> events;

private:
    FactionId any_faction() {
        return factions_[static_cast<std::size_t>(chance_.between(0, static_cast<double>(factions_.size())))];
    }

    void add_one() {
        const char* const character = chance_.happens(0.5) ? "conqueror" : "merchant";
        // A human who never answers leaves prompts and waiting scenes behind.
        const Controller controller = chance_.happens(0.2) ? Controller::human : Controller::engine;
        const FactionId born = *world_.add_faction({"Realm " + std::to_string(++births_), character, controller});
        for (int town = 0; town < 3; ++town) {
            *world_.add_holding({.owner = born});
        }
        *world_.set(born, "iron", chance_.whole(0, 6));
        *world_.set(born, "need.iron", 3);
        for (const FactionId other : factions_) {
            *world_.report("contact", {born, other});
        }
        factions_.push_back(born);
    }

    void remove_one() {
        const FactionId doomed = any_faction();
        std::erase(factions_, doomed);
        *world_.remove(doomed);
        for (const Thing holding : world_.things(Kind::holding)) {
            if (world_.get(holding, "owner")->is_none()) {
                *world_.remove(holding);
            }
        }
    }

    World world_{*load_ruleset({"standard", Source("everything", {{"everything.rules", all_features}})}),
                 {.seed = 1, .auto_confirm = true}};
    std::vector<FactionId> factions_;
    Chance chance_;
    int births_ = 0;
};

} // namespace

void soak(Tick ticks) {
    Soak game;
    // The most in use in each tenth of the run.
    std::vector<double> peaks(10);
    for (Tick tick = 1; tick <= ticks; ++tick) {
        game.play(tick);
        if (tick % 10 == 0) {
            double& peak = peaks[static_cast<std::size_t>((tick - 1) * 10 / ticks)];
            peak = std::max(peak, bytes_in_use());
        }
    }
    for (const char* type : {"faction_fell", "war_declared", "peace_made", "treaty_signed", "prompt", "warning"}) {
        report(type, game.events[type]);
    }
    report("bytes_in_second_tenth", peaks[1]);
    report("bytes_in_last_tenth", peaks.back());
    // Buffers keep their greatest size, and a longer run meets slightly busier ticks.
    if (game.events["warning"] > 0 || peaks.back() > 1.02 * peaks[1]) {
        give_up("the soak raised warnings, or its memory grew");
    }
}

} // namespace entente::bench
