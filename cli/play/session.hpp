// One sitting at the terminal: whose go it is, what they are shown, and what they can type.
#pragma once

#include "play/table.hpp"
#include "recording_file.hpp"

namespace entente::cli::play {

class Session {
public:
    /// `last_save` is the save that the game was resumed from, if any.
    Session(sandbox::Game& game, Table table, RecordingFile<World>& recording, LastSave last_save);

    /// Plays until the game ends, a player quits, or the input runs out.
    void run();
    /// Whether the name is that of a command which no ruleset gives.
    static bool has_own_command(std::string_view name);

private:
    /// Where a command can be typed.
    enum class Use : std::uint8_t { always, between_prompts, at_a_prompt, in_a_draft };

    struct Verb {
        std::string name;
        std::string arguments;
        Use use = Use::always;
        std::function<void(Session& session, std::string_view typed)> work{};
        bool is_rulesets = false; ///< A ruleset chose its name, so it yields an abbreviation to any other command.
        std::string summary{};    ///< Empty for an action that applies to nobody at the moment.
    };

    // session.cpp
    Seat seat_of(const Player& player);
    Seat seat() { return seat_of(*player_); }
    std::string phrase(std::string_view key, std::initializer_list<Arg> args = {}) const {
        return Phrasebook{game_.world(), table_.game.language}(key, args);
    }
    std::optional<Prompt> prompt_for(const Player& player) const;
    /// Null once all have ended their turn.
    Player* next_player();
    /// Carries out what has been agreed, and hands out the news.
    void catch_up(bool wakes_players);
    void bury_the_fallen();
    void show_news(Player& player, Tick before);
    void brief();
    void hint();
    void listen();
    void close(bool is_finished);

    // verbs.cpp
    static std::vector<Verb> own_verbs();
    /// With one for each of the ruleset's actions.
    std::vector<Verb> verbs();
    bool fits(Use use) const;
    /// Why it cannot be used now, or nothing.
    std::string objection_to(const Verb& verb);
    /// The rival named, or else the one with whom the player is talking.
    FactionId subject(std::string_view typed);
    void obey(std::string_view line);
    void help();
    void end_turn(std::string_view count);
    void put_off();
    void act(const std::string& action, std::string_view typed);
    void open_draft(std::string_view rival);
    void counter();
    Draft& draft();
    void submit(const std::string& action, std::string_view typed);
    void save(std::string_view path);
    void quit();

    sandbox::Game& game_;
    Table table_;
    RecordingFile<World>& recording_;
    Console out_;
    std::vector<Declaration> declarations_;
    Player* player_ = nullptr;

    // What is on the screen already.
    FactionId shown_seat_{};
    Tick shown_turn_ = -1;
    std::uint64_t shown_prompt_ = 0;
    FactionId shown_asker_{}; ///< Of the prompt just answered.
    std::optional<Deal> shown_draft_;
    bool has_just_acted_ = false;
    bool hinted_at_rivals_ = false;
    bool hinted_at_peace_ = false;

    LastSave last_save_;
    std::uint64_t safe_hash_ = 0; ///< Of the world when it was last saved, or the player was warned.
    bool is_recorded_ = true;
    bool has_quit_ = false;
};

} // namespace entente::cli::play
