// Watches one game and measures it. docs/measuring.md defines each figure.
#pragma once

#include "sweep/record.hpp"

#include <entente/world.hpp>

#include <algorithm>

namespace entente::lab {

class Observer {
public:
    /// Figures by seat are pooled under `groups`: for each faction, its personality or its policy.
    Observer(const World& world, const Plan& plan, const std::map<FactionId, std::string>& groups);

    /// `unprompted` is false for what follows from a seat's own answers and commands.
    void hear(const std::vector<Event>& events, bool unprompted);
    void end_turn();
    /// With no `winner`, it is the seat with the most holdings, and the first of equals.
    GameRecord finish(std::optional<std::string> winner = {});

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
        double holdings = 0;
        double peak_holdings = 0; ///< Since it was last at peace with all.
        std::optional<Tick> beaten_since{};
        std::vector<Tick> requests{};
    };

    void begin_front(const Event& event);
    void end_front(Pair pair, Tick tick);
    void count_length(const std::string& of, Tick began, std::optional<Tick> ended);
    void count_treaty(const Event& event);
    void count_prompt(const Event& event);
    void count_for(FactionId faction, const std::string& name, const std::string& detail = "");
    void watch_for_defeat(Seat& seat);
    void stir(Tick tick);
    bool count_holdings();
    void finish_seats(std::optional<std::string> winner);
    Seat* seat_of(FactionId faction);
    static Pair pair_of(const Event& event) { return std::minmax(event.from, event.to); }

    const World& world_;
    const Plan& plan_;
    std::vector<TreatyType> treaty_types_;
    std::vector<Seat> seats_;
    std::map<Pair, Front> fronts_;
    std::map<std::uint64_t, Tick> wars_; ///< When each that still runs began.
    std::map<Pair, Tick> truces_;        ///< When each ends.
    std::vector<Value> realms_;
    std::vector<std::tuple<std::string, Tick, bool>>
        spells_; ///< Each war or front, its start, and if it ended in time.
    std::optional<Tick> last_stir_;
    Tick longest_lull_ = 0;
    bool had_alliance_ = false;
    GameRecord record_;
};

} // namespace entente::lab
