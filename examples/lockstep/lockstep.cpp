// Two machines that share only their players' commands, and stay in step. docs/integration.md walks through it.
// `lockstep drift` gives one of them a bug, and writes the two recordings that find it.
#include <entente/entente.hpp>

#include <fstream>
#include <iostream>
#include <tuple>

namespace {

struct Message {
    entente::FactionId sender; // As the network vouches.
    std::string json;
};

struct Machine {
    entente::World world;
    entente::FactionId alice;
    entente::FactionId bob;
    entente::FactionId rome;

    Machine(const entente::Ruleset& rules, std::uint64_t seed)
        : world(rules, {.seed = seed, .auto_confirm = true}),
          alice(*world.add_faction({.name = "Alice", .controller = entente::Controller::human})),
          bob(*world.add_faction({.name = "Bob", .controller = entente::Controller::human})),
          rome(*world.add_faction({.name = "Rome", .personality = "conqueror"})) {
        world.start_recording();
        world.report("contact", {alice, bob}).check();
        world.report("contact", {alice, rome}).check();
        world.report("contact", {bob, rome}).check();
    }

    /// `inbox` is every player's commands for this turn, in the order that the network fixed.
    void play_turn(int turn, const std::vector<Message>& inbox, double roman_army) {
        for (const Message& message : inbox) {
            const auto command = entente::command_from_json(message.json);
            if (command && command->args["issuer"] == message.sender) {
                std::ignore = world.apply(*command); // What is refused is refused on every machine.
            }
        }
        world.set(rome, "military", roman_army).check();
        world.step(turn).check();
        world.events();
    }
};

/// What a player clicks becomes a message. Nothing is applied until it comes back from the network.
void send_clicks(const Machine& machine, entente::FactionId player, std::vector<Message>& network) {
    for (const entente::Prompt& prompt : machine.world.prompts(player)) {
        const entente::Option& picked = prompt.options.front();
        const entente::Value choice = picked.value.is_none() ? picked.key : picked.value;
        network.push_back(
            {player, entente::to_json({"answer", {{"issuer", player}, {"prompt", prompt.id}, {"choice", choice}}})});
    }
    if (player == machine.alice && machine.world.now() == 5) {
        network.push_back({player, entente::to_json({"declare_war", {{"issuer", player}, {"target", machine.bob}}})});
    }
}

void write_recording(entente::World& world, const char* path) {
    world.stop_recording();
    std::ofstream(path, std::ios::binary) << world.recording();
}

} // namespace

int main(int argc, char** argv) {
    const bool has_bug = argc > 1 && std::string_view(argv[1]) == "drift";
    const entente::Ruleset rules = *entente::load_ruleset({"standard"});
    Machine alices(rules, 11);
    Machine bobs(rules, 11);

    for (int turn = 1; turn <= 60; ++turn) {
        std::vector<Message> network;
        send_clicks(alices, alices.alice, network);
        send_clicks(bobs, bobs.bob, network);

        const double army = 100 + 4 * turn;
        alices.play_turn(turn, network, army);
        bobs.play_turn(turn, network, has_bug && turn >= 23 ? army + 0.5 : army);

        if (alices.world.hash() != bobs.world.hash()) {
            write_recording(alices.world, "alice.jsonl");
            write_recording(bobs.world, "bob.jsonl");
            std::cout << "Out of step on turn " << turn << ". Run: entente replay alice.jsonl bob.jsonl\n";
            return 1;
        }
    }
    std::cout << "In step for 60 turns, with " << alices.world.treaties().size() << " treaties in force.\n";
}
