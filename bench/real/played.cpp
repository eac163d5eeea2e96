#include "real/played.hpp"

#include "game/game.hpp"

namespace entente::bench {
namespace {

/// A faction that has fallen has nothing.
double number_in(const World& world, const Subject& subject, const char* name) {
    const Result<Value> value = world.get(subject, name);
    return value ? value->number() : 0;
}

bool are_allied(const World& world, FactionId us, FactionId them) {
    const Result<Verdict> owes = world.evaluate("owes_help", {us, them, true});
    return us != them && owes && owes->value.boolean();
}

void note_facts(const World& world, const std::vector<FactionId>& factions, PlayedTurn& turn) {
    for (const FactionId us : factions) {
        for (const char* name : {"military", "income", "territory"}) {
            turn.facts.push_back({name, number_in(world, us, name), us.index});
        }
        turn.facts.push_back({"aggression", number_in(world, us, "base_aggressive"), us.index});
        for (const FactionId them : factions) {
            for (const char* name : {"border", "distance"}) {
                turn.facts.push_back({name, number_in(world, {us, them}, name), us.index, them.index});
            }
            turn.facts.push_back({"fights", world.at_war(us, them) ? 1.0 : 0.0, us.index, them.index});
            turn.facts.push_back({"allied", are_allied(world, us, them) ? 1.0 : 0.0, us.index, them.index});
        }
    }
}

void note_memories(const World& world, const std::vector<FactionId>& factions, const Event& event, PlayedTurn& turn) {
    if (event.type == "deal_made") {
        turn.memories.push_back({2, event.from.index, event.to.index});
        turn.memories.push_back({2, event.to.index, event.from.index});
    } else if (event.type == "war_declared") {
        turn.memories.push_back({0, event.to.index, event.from.index});
        for (const FactionId other : factions) {
            if (other != event.from && are_allied(world, other, event.to)) {
                turn.memories.push_back({1, other.index, event.from.index});
            }
        }
    }
}

} // namespace

PlayedGame play_continents() {
    const sandbox::Setup setup = *sandbox::load_setup("continents");
    sandbox::Game game(setup, 1);
    std::vector<FactionId> factions;
    for (const Thing each : game.world().things(Kind::faction)) {
        factions.push_back(each.as<Kind::faction>());
    }
    PlayedGame played{factions.size(), {}};
    while (game.turn() < setup.scenario.ticks && !game.is_over()) {
        game.play_turn();
        PlayedTurn& turn = played.turns.emplace_back();
        note_facts(game.world(), factions, turn);
        for (const Event& event : game.events()) {
            note_memories(game.world(), factions, event, turn);
        }
    }
    return played;
}

} // namespace entente::bench
