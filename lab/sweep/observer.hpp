// Watches one game and measures it. docs/measuring.md defines each figure.
#pragma once

#include "game/game.hpp"
#include "sweep/record.hpp"

#include <algorithm>

namespace entente::lab {

class Observer {
public:
    /// Figures by seat are pooled under `groups`: for each of the scenario's seats, its personality or its policy.
    Observer(const sandbox::Game& game, const Plan& plan, std::vector<std::string> groups);

    /// `unprompted` is false for what follows from a seat's own answers and commands.
    void hear(const std::vector<Event>& events, bool unprompted);
    void end_turn();
    GameRecord finish();

private:
    using Pair = std::pair<FactionId, FactionId>;

    struct Front {
        std::uint64_t war = 0;
        Tick began = 0;
    };

    struct Seat {
        std::string name{};
        std::string group{};
        FactionId id{};
        bool is_human = false;
        int peak_holdings = 0; ///< Since it was last at peace with all.
        std::optional<Tick> beaten_since{};
        std::vector<Tick> requests{};
    };

    void begin_front(const Event& event);
    void end_front(Pair pair, Tick tick);
    void count_length(const std::string& of, Tick began, std::optional<Tick> ended);
    void count_treaty(const Event& event);
    void count_prompt(const Event& event);
    void count_for(FactionId faction, const std::string& name, const std::string& detail = "");
    void watch_for_defeat(Seat& seat, int holdings);
    void stir(Tick tick);
    void finish_seats();
    Seat* seat_of(FactionId faction);
    static Pair pair_of(const Event& event) { return std::minmax(event.from, event.to); }

    const sandbox::Game& game_;
    const Plan& plan_;
    std::vector<TreatyType> treaty_types_;
    std::vector<Seat> seats_;
    std::map<Pair, Front> fronts_;
    std::map<std::uint64_t, Tick> wars_; ///< When each that still runs began.
    std::map<Pair, Tick> truces_;        ///< When each ends.
    std::vector<int> owners_;
    std::optional<Tick> last_stir_;
    Tick longest_lull_ = 0;
    bool had_alliance_ = false;
    GameRecord record_;
};

} // namespace entente::lab
