// A saved game, as one JSON file.
#include "play/table.hpp"

#include "output_file.hpp"

#include "scenario/files.hpp"
#include "scenario/paths.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace entente::cli::play {
namespace {

using SaveJson = nlohmann::json;
using Path = std::filesystem::path;

constexpr std::string_view save_format = "entente-saved-game";
constexpr int save_format_version = 1;

Path folder_of(const std::string& save) {
    const Path path = sandbox::on_disk(save);
    return path.has_parent_path() ? path.parent_path() : ".";
}

/// A path is kept as seen from the save, so that the two can move together. A shipped name has no slash.
std::string kept_as(const std::string& name, const std::vector<std::string>& shipped, const std::string& save) {
    if (std::find(shipped.begin(), shipped.end(), name) != shipped.end()) {
        return name;
    }
    std::error_code ignored;
    return sandbox::path_text(Path(".") / std::filesystem::proximate(sandbox::on_disk(name), folder_of(save), ignored));
}

std::string found_as(const std::string& kept, const std::string& save) {
    return kept.find('/') == std::string::npos ? kept : sandbox::path_text(folder_of(save) / sandbox::on_disk(kept));
}

SaveJson player_json(const Player& player) {
    SaveJson unread = SaveJson::array();
    for (const NewsLine& line : player.unread) {
        unread.push_back({{"turn", line.turn}, {"text", line.text}, {"style", line.style}});
    }
    SaveJson json{{"faction", {player.faction.index, player.faction.generation}},
                  {"back_on", player.back_on},
                  {"unread", unread}};
    if (const std::optional<Draft>& draft = player.draft) {
        json["draft"] = entente::to_json(
            {"propose", {{"other", draft->them}, {"deal", draft->deal}, {"counters", draft->counters}}});
    }
    return json;
}

Player player_from(const SaveJson& json) {
    Player player{{json.at("faction").at(0), json.at("faction").at(1)}, json.at("back_on")};
    for (const SaveJson& line : json.at("unread")) {
        player.unread.push_back({line.at("turn"), line.at("text"), line.at("style")});
    }
    if (json.contains("draft")) {
        const Args args = or_object(command_from_json(json.at("draft").get<std::string>())).args;
        const auto counters = static_cast<std::uint64_t>(std::clamp(args["counters"].number(), 0.0, 0x1p53));
        player.draft = Draft{args["other"].faction(), args["deal"].deal(), counters};
    }
    return player;
}

SavedGame saved_game_from(const SaveJson& json, const std::string& path) {
    if (json.at("version") != save_format_version) {
        throw Objection{"it is of a version that this one cannot read"};
    }
    SavedGame saved{.board = json.at("board"), .world = json.at("world")};
    GameOptions& game = saved.table.game;
    game.scenario = found_as(json.at("scenario"), path);
    for (const SaveJson& layer : json.at("rules")) {
        game.rules.push_back(found_as(layer, path));
    }
    game.seed = json.at("seed");
    game.ticks = json.at("ticks").get<Tick>();
    json.at("put_off").get_to(saved.table.put_off);
    for (const SaveJson& player : json.at("players")) {
        saved.table.players.push_back(player_from(player));
    }
    return saved;
}

} // namespace

bool is_save(const std::string& path) {
    // An editor or a shell may have turned it into UTF-16, which is read too.
    std::string wide;
    for (const char c : save_format) {
        wide += {c, '\0'};
    }
    wide.pop_back();
    return opens_with(path, save_format) || opens_with(path, wide);
}

Result<LastSave> write_save(const std::string& path, const Table& table, const sandbox::Game& game,
                            const LastSave& last) {
    // Keys are written in order, so `#format` comes first, where `is_save` looks.
    SaveJson json{{"#format", save_format},
                  {"version", save_format_version},
                  {"scenario", kept_as(table.game.scenario, sandbox::shipped_scenarios(), path)},
                  {"rules", SaveJson::array()},
                  {"seed", table.game.seed},
                  {"ticks", table.game.ticks.value_or(0)},
                  {"put_off", table.put_off},
                  {"players", SaveJson::array()},
                  {"board", game.save()},
                  {"world", game.world().save()}};
    for (const std::string& layer : table.game.rules) {
        json["rules"].push_back(kept_as(layer, shipped_rulesets(), path));
    }
    for (const Player& player : table.players) {
        json["players"].push_back(player_json(player));
    }
    const auto judge = [&](const std::string& earlier) {
        if (!is_save(earlier)) {
            return Earlier::stays;
        }
        const Result<File> file = sandbox::read_file(earlier);
        return file && file->bytes == last.bytes ? Earlier::is_replaced : Earlier::steps_aside;
    };
    LastSave saved{path, json.dump(-1, ' ', false, SaveJson::error_handler_t::replace) + "\n"};
    if (const Result<> written = write_file(path, {"a saved game", judge}, saved.bytes); !written) {
        return written.error();
    }
    return saved;
}

Result<SavedGame> read_save(const std::string& path) {
    const Result<File> file = sandbox::read_file(path);
    if (!file) {
        return file.error();
    }
    if (!is_save(path)) {
        return sandbox::file_error(path, "this is not a game saved by `entente play`");
    }
    try {
        SavedGame saved = saved_game_from(SaveJson::parse(file->bytes), path);
        saved.file = {path, file->bytes};
        return saved;
    } catch (const SaveJson::parse_error&) {
        return sandbox::file_error(path, "the save cannot be read: it is cut short or damaged");
    } catch (const SaveJson::exception& error) {
        return sandbox::file_error(path, std::string("the save cannot be read: ") + error.what());
    } catch (const Objection& objection) {
        return sandbox::file_error(path, "the save cannot be read: " + objection.message);
    }
}

} // namespace entente::cli::play
