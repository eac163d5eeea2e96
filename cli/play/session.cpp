#include "play/session.hpp"

#include "chronicle.hpp"
#include "play/menus.hpp"
#include "play/screens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace entente::cli::play {

Session::Session(sandbox::Game& game, Table table, RecordingFile<World>& recording, LastSave last_save)
    : game_(game), table_(std::move(table)), recording_(recording),
      declarations_(game.world().ruleset().declarations()), last_save_(std::move(last_save)) {}

Seat Session::seat_of(const Player& player) {
    return {{game_, declarations_, table_.game.language, player.faction}, out_};
}

void Session::run() {
    catch_up(false);
    safe_hash_ = game_.world().hash();
    while (!has_quit_ && !table_.players.empty() && !game_.is_over()) {
        player_ = next_player();
        if (player_ == nullptr && game_.turn() >= table_.game.ticks) {
            break;
        }
        if (player_ == nullptr) {
            table_.put_off.clear();
            game_.play_turn();
            catch_up(true);
            continue;
        }
        try {
            brief();
            listen();
        } catch (const Objection& objection) {
            out_.say(sentence(objection.message), Style::yellow);
        }
        catch_up(false);
    }
    close(!has_quit_);
}

void Session::listen() {
    const Seat at = seat();
    const std::optional<Draft>& draft = player_->draft;
    const std::optional<std::string> line =
        out_.read((draft ? phrase("play.dealing", {{"us", at.us}, {"rival", draft->them}}) : at.words(at.us)) + "> ");
    has_quit_ = !line;
    if (line) {
        obey(*line);
    }
}

std::optional<Prompt> Session::prompt_for(const Player& player) const {
    for (Prompt& prompt : game_.world().prompts(player.faction)) {
        if (prompt.to == player.faction && std::count(table_.put_off.begin(), table_.put_off.end(), prompt.id) == 0) {
            return std::move(prompt);
        }
    }
    return std::nullopt;
}

/// Whoever is in the middle of something goes on with it; then whoever has been asked something; then each in order.
Player* Session::next_player() {
    const auto urgency = [&](const Player& player) {
        const int at_terminal = player.faction == shown_seat_ && shown_turn_ == game_.turn() ? 1 : 0;
        if (player.draft || prompt_for(player)) {
            return 3 + at_terminal;
        }
        return player.back_on <= game_.turn() ? 1 : 0;
    };
    const auto first = std::max_element(table_.players.begin(), table_.players.end(),
                                        [&](const Player& a, const Player& b) { return urgency(a) < urgency(b); });
    return urgency(*first) > 0 ? &*first : nullptr;
}

void Session::catch_up(bool wakes_players) {
    game_.settle();
    const std::vector<Event> events = game_.events();
    for (Player& player : table_.players) {
        const Seat at = seat_of(player);
        bool is_needed = prompt_for(player).has_value();
        for (const Event& event : events) {
            const std::vector<NewsLine> lines = news_of(at, event);
            player.unread.insert(player.unread.end(), lines.begin(), lines.end());
            is_needed = is_needed || is_pressing(at, event);
        }
        player.back_on = wakes_players && is_needed ? game_.turn() : player.back_on;
    }
    bury_the_fallen();
    if (const Result<> written = recording_.flush(); !written && std::exchange(is_recorded_, false)) {
        Terminal(stderr).line(phrase("play.recording_stopped", {{"message", written.error().message}}));
    }
}

void Session::bury_the_fallen() {
    std::erase_if(table_.players, [&](Player& player) {
        if (game_.world().exists(player.faction)) {
            return false;
        }
        show_news(player, game_.turn() + 1);
        out_.say(phrase("play.fallen", {{"us", player.faction}}), Style::red);
        return true;
    });
}

/// Each line has its turn, where that differs from the line above.
void Session::show_news(Player& player, Tick before) {
    Tick above = -1;
    std::erase_if(player.unread, [&](const NewsLine& line) {
        if (line.turn < before) {
            const bool is_new = std::exchange(above, line.turn) != line.turn;
            out_.say(line.text, line.style, fmt::format("{:>4}  ", is_new ? std::to_string(line.turn) : ""));
        }
        return line.turn < before;
    });
}

void Session::brief() {
    const Seat at = seat();
    if (shown_seat_ != at.us || shown_turn_ != game_.turn()) {
        if (shown_seat_ != at.us && table_.players.size() > 1) {
            out_.say();
            out_.say(phrase("play.handover", {{"us", at.us}}), Style::cyan);
        }
        show_news(*player_, game_.turn());
        out_.say();
        out_.say(
            phrase("play.turn",
                   {{"turn", game_.turn()}, {"turns", table_.game.ticks.value_or(0)}, {"standing", our_standing(at)}}),
            Style::bold);
        shown_seat_ = at.us;
        shown_turn_ = game_.turn();
        shown_prompt_ = 0;
        shown_asker_ = {};
        shown_draft_.reset();
    }
    // A deed that makes no news, such as sending a spy, would seem to have been ignored.
    if (std::exchange(has_just_acted_, false) && player_->unread.empty() && !prompt_for(*player_)) {
        out_.say(phrase("play.done"));
    }
    for (const NewsLine& line : std::exchange(player_->unread, {})) {
        out_.say(line.text, line.style);
    }
    const std::optional<Prompt> prompt = prompt_for(*player_);
    if (const std::optional<Draft>& draft = player_->draft) {
        if (std::exchange(shown_draft_, draft->deal) != draft->deal) {
            draft->show(at);
        }
        shown_prompt_ = 0;
        return;
    }
    shown_draft_.reset();
    const FactionId earlier_asker = std::exchange(shown_asker_, prompt ? prompt->from : FactionId());
    if (prompt && earlier_asker && earlier_asker != prompt->from) {
        out_.say();
    }
    if (prompt && std::exchange(shown_prompt_, prompt->id) != prompt->id) {
        show_menu(at, *prompt);
    } else if (!prompt) {
        hint();
    }
}

/// Each is given once, when it first applies.
void Session::hint() {
    const Seat at = seat();
    if (hinted_at_rivals_ && (hinted_at_peace_ || at.enemies_of(at.us).empty())) {
        return;
    }
    const std::vector<Action> actions = at.actions();
    const bool can_visit =
        std::any_of(actions.begin(), actions.end(), [](const Action& each) { return each.name == "visit"; });
    if (!can_visit && !at.has_bargaining()) {
        return;
    }
    for (const FactionId rival : at.rivals()) {
        const std::string talks = can_visit && at.has_bargaining()
                                      ? phrase("play.visit_or_deal", {{"rival", rival}})
                                      : fmt::format("`{} {}`", can_visit ? "visit" : "deal", at.words(rival));
        if (at.world().at_war(at.us, rival) && !std::exchange(hinted_at_peace_, true)) {
            out_.say(phrase("play.peace_hint", {{"commands", talks}}), Style::dim);
        } else if (!std::exchange(hinted_at_rivals_, true)) {
            out_.say(phrase("play.rivals_hint", {{"commands", talks}}), Style::dim);
        }
    }
}

void Session::close(bool is_finished) {
    if (is_finished) {
        for (Player& player : table_.players) {
            show_news(player, game_.turn() + 1);
        }
        out_.say();
        if (table_.players.empty() && !game_.is_over()) {
            out_.say(phrase("play.nobody_left"));
        } else {
            Chronicle(game_, table_.game.language, NewsWeight::plain).show_standings();
        }
    }
    out_.say(phrase(is_finished ? "play.ended" : "play.left",
                    {{"turn", game_.turn()}, {"hash", fmt::format("{:016x}", game_.world().hash())}}),
             Style::dim);
}

} // namespace entente::cli::play
