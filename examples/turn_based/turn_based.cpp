// Rivals in a turn-based game with one human. docs/integration.md walks through it.
#include <entente/entente.hpp>

#include <iostream>

namespace {

/// The game's own data. Entente never sees it.
struct Player {
    std::string name;
    std::string personality;
    double army = 100;
    double recruits = 0;
    double gold = 200;
    entente::FactionId id{};
};

class Game {
public:
    explicit Game(const entente::Ruleset& rules) : world_(rules, {.seed = 7}) {
        for (std::size_t seat = 0; seat < players_.size(); ++seat) {
            Player& player = players_[seat];
            player.id = *world_.add_faction({
                .name = player.name,
                .personality = player.personality,
                .controller = seat == 0 ? entente::Controller::human : entente::Controller::engine,
                .key = seat + 1,
            });
            for (std::size_t other = 0; other < seat; ++other) {
                world_.report("contact", {player.id, players_[other].id}).check();
            }
        }
    }

    void play_turn(int turn) {
        grow_and_fight();
        for (const Player& player : players_) {
            world_.set(player.id, "military", player.army).check();
            world_.set(player.id, "gold", player.gold).check();
        }
        world_.step(turn).check();
        while (carry_out_an_order() || answer_a_prompt()) {
        }
        show_news();
    }

    void save_and_load() {
        const std::string save = world_.save(); // Put it in your own save file.
        const auto warnings = world_.load(save);
        if (!warnings) {
            std::cerr << warnings.error().message << '\n'; // The world is as it was.
            return;
        }
        for (const entente::Diagnostic& warning : *warnings) {
            std::cerr << warning.message << '\n'; // A mod has gone, say.
        }
    }

private:
    Player& player_of(entente::FactionId id) { return players_[world_.key(id) - 1]; }

    void grow_and_fight() {
        for (Player& us : players_) {
            us.gold += 10;
            us.army += us.recruits;
            for (Player& them : players_) {
                if (world_.may_attack(us.id, them.id)) {
                    const double losses = them.army * 0.1 * us.army / (us.army + them.army);
                    them.army -= losses;
                    world_.report("battle", {us.id, them.id, 0, losses}).check();
                }
            }
        }
    }

    bool carry_out_an_order() {
        const std::vector<entente::Order> orders = world_.orders();
        if (orders.empty()) {
            return false;
        }
        const entente::Order& order = orders.front();
        if (order.args["deal"].is_none() || !world_.confirm(order.id)) {
            world_.reject(order.id).check(); // This game cannot do it, or it is no longer legal.
            return true;
        }
        for (const entente::Item& item : order.args["deal"].deal()) {
            if (item.kind == "payment") {
                player_of(item.from).gold -= item.args["amount"].number();
                player_of(item.to).gold += item.args["amount"].number();
            }
        }
        return true;
    }

    bool answer_a_prompt() {
        const std::vector<entente::Prompt> prompts = world_.prompts(players_[0].id);
        if (prompts.empty()) {
            return false;
        }
        const entente::Prompt& prompt = prompts.front();
        std::cout << "  ? " << world_.describe(prompt) << '\n';
        for (const entente::Option& option : prompt.options) {
            std::cout << (option.dimmed.empty() ? "    - " : "    x ") << world_.describe(prompt, option) << '\n';
        }
        const entente::Option& picked = prompt.options[prompt.default_option]; // Your player picks.
        world_.answer(prompt.to, prompt.id, picked.value.is_none() ? picked.key : picked.value).check();
        return true;
    }

    void show_news() {
        for (const entente::Event& event : world_.events()) {
            const std::optional<entente::Event> seen = world_.as_seen_by(event, players_[0].id);
            if (seen && seen->type != "prompt" && !world_.describe(*seen).empty()) {
                std::cout << "turn " << seen->tick << ": " << world_.describe(*seen) << '\n';
            }
        }
    }

    std::vector<Player> players_{{"Gaul", "", 100, 1}, {"Rome", "conqueror", 120, 6}, {"Tyre", "merchant", 80, 2}};
    entente::World world_;
};

} // namespace

int main() {
    const auto rules = entente::load_ruleset({"standard"});
    if (!rules) {
        std::cerr << rules.error().message << '\n';
        return 1;
    }
    Game game(*rules);
    for (int turn = 1; turn <= 80; ++turn) {
        game.play_turn(turn);
        game.save_and_load();
    }
}
