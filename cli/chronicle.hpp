// A game's events, told as a story.
#pragma once

#include "terminal.hpp"

#include "game/game.hpp"
#include "phrasebook.hpp"
#include "report/news_weight.hpp"

namespace entente::cli {

Style style_of(const World& world, const Event& event);

class Chronicle {
public:
    /// `least` is the weight of the lightest event that is told.
    Chronicle(const sandbox::Game& game, std::string language, NewsWeight least);

    void open(const sandbox::Scenario& scenario, std::uint64_t seed);
    void tell(const Event& event);
    void tell_violation(const std::string& message);
    void close(std::size_t violations);
    void show_standings();

private:
    Phrasebook phrases() const { return {game_.world(), language_}; }
    void start_line(Tick tick);
    void begin_act(const Event& event);
    void sum_up_act();

    const sandbox::Game& game_;
    std::string language_;
    NewsWeight least_;
    Terminal out_{stdout};
    Tick last_tick_ = -1;
    std::map<std::string, std::size_t> times_;            ///< Of each type of event.
    std::map<std::string, std::size_t> times_before_act_; ///< Empty until the ruleset begins an act.
    std::uint64_t example_ = 0;                           ///< An event that has reasons to ask for.
};

} // namespace entente::cli
