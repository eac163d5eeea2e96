// The front of every sandbox game. Each hosts Entente through its public API: start reading at `Game::play_turn`.
#pragma once

#include "game/mode.hpp"

namespace entente::sandbox {

struct Standing {
    std::string name{};
    std::string personality{};
    Assets assets{};
};

class Game {
public:
    /// The same setup, seed and answers give the same game on every platform.
    Game(const Setup& setup, std::uint64_t seed);

    void play_turn();
    /// Carries out what has been agreed. Call it after answering a prompt or giving a command through `world()`.
    void settle();

    /// What has happened since the last call: the game's own happenings, numbered 0, then the world's events.
    /// Word them before the next turn, which forgets the names of the fallen.
    std::vector<Event> events() { return bridge_.take_news(); }
    /// Empty if the event is not worth telling.
    std::string describe(const Event& event, std::string_view language = "en") const;

    World& world() { return bridge_.world(); }
    const World& world() const { return bridge_.world(); }
    const State& state() const { return state_; }
    Tick turn() const { return state_.turn; }

    /// Of several factions, one is left.
    bool has_sole_survivor() const;
    /// There is a sole survivor, or the game has come to an end of its own.
    bool is_over() const { return has_sole_survivor() || mode_->is_over(); }
    /// Every faction that was not dormant. The winner is first: most holdings, then most worth.
    std::vector<Standing> standings() const;

    /// The game's own state as JSON, to keep beside `world().save()`. Take the events first.
    std::string save() const;
    /// Replaces this game with one saved from the same scenario, or leaves it as it was. Gives the world's warnings.
    Result<std::vector<Diagnostic>> load(std::string_view game_save, std::string_view world_save);

private:
    std::vector<Scenario::Faction> seats_;
    Bridge bridge_;
    std::unique_ptr<Mode> mode_;
    State state_;
};

} // namespace entente::sandbox
