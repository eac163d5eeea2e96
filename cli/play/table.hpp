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

struct SavedGame {
    Table table{};
    std::string board{};
    std::string world{};
};

/// Refuses to replace a file that is not a save.
Result<> write_save(const std::string& path, const Table& table, const sandbox::Game& game);
Result<SavedGame> read_save(const std::string& path);
bool is_save(const std::string& path);

} // namespace entente::cli::play
