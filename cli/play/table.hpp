// Who sits at the terminal, and where each has got to. A save keeps this beside the game.
#pragma once

#include "commands.hpp"
#include "play/draft.hpp"
#include "play/news.hpp"

namespace entente::cli::play {

struct Player {
    FactionId faction{};
    Tick back_on = 0; ///< The turn on which they next want the terminal.
    std::vector<NewsLine> unread{};
    std::optional<Draft> draft{};
};

struct Table {
    GameOptions game{};
    std::vector<Player> players{};
    std::vector<std::uint64_t> put_off{}; ///< Prompts that are left for a later turn.
};

/// The save that a game last came from or went to.
struct LastSave {
    std::string path{};
    std::string bytes{}; ///< Empty if the game lacks any of what the file holds.
};

struct SavedGame {
    Table table{};
    std::string board{};
    std::string world{};
    LastSave file{};
};

/// Replaces only the save that this game goes on from. Any other is kept beside it, and any other file is left alone.
Result<LastSave> write_save(const std::string& path, const Table& table, const sandbox::Game& game,
                            const LastSave& last);
Result<SavedGame> read_save(const std::string& path);
bool is_save(const std::string& path);

} // namespace entente::cli::play
