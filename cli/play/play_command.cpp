// `entente play`: seats the players at a new game or a saved one.
#include "play/session.hpp"

#include <algorithm>

namespace entente::cli::play {
namespace {

/// Those named; or else those that the scenario gives to humans; or else the first.
Result<> seat_humans(const Phrasebook& phrase, std::vector<sandbox::Scenario::Faction>& factions,
                     const std::vector<std::string>& typed) try {
    std::vector<sandbox::Scenario::Faction*> awake;
    std::vector<std::string> names;
    for (sandbox::Scenario::Faction& faction : factions) {
        if (!typed.empty() && faction.controller == Controller::human) {
            faction.controller = Controller::engine;
        }
        if (!faction.dormant) {
            awake.push_back(&faction);
            names.push_back(faction.name);
        }
    }
    if (awake.empty()) {
        throw Objection{"every faction is dormant"};
    }
    for (const std::string& name : typed) {
        awake[pick(phrase, name, names, "faction")]->controller = Controller::human;
    }
    if (std::none_of(awake.begin(), awake.end(), [](auto* each) { return each->controller == Controller::human; })) {
        awake.front()->controller = Controller::human;
    }
    return {};
} catch (const Objection& objection) {
    return Error{"no_seat", "--as: " + objection.message};
}

std::vector<Player> humans_of(const World& world) {
    std::vector<Player> players;
    for (const Thing thing : world.things(Kind::faction)) {
        const FactionDef def = *world.faction(thing.as<Kind::faction>());
        if (def.controller == Controller::human && !def.dormant) {
            players.push_back({thing.as<Kind::faction>()});
        }
    }
    return players;
}

Result<SavedGame> starting_point(const PlayOptions& options) {
    if (!options.resume) {
        if (is_save(options.game.scenario)) {
            return sandbox::file_error(options.game.scenario, "this is a saved game; put --resume before it");
        }
        return SavedGame{{options.game}};
    }
    Result<SavedGame> saved = read_save(*options.resume);
    if (saved) {
        GameOptions& game = saved->table.game;
        game.rules.insert(game.rules.end(), options.game.rules.begin(), options.game.rules.end());
        game.ticks = options.game.ticks ? options.game.ticks : game.ticks;
        game.language = options.game.language;
    }
    return saved;
}

Result<> resume(sandbox::Game& game, SavedGame& saved, const std::string& path) {
    const Result<std::vector<Diagnostic>> warnings = game.load(saved.board, saved.world);
    if (!warnings) {
        return sandbox::file_error(path, warnings.error().message);
    }
    Terminal(stderr).show(*warnings);
    if (!warnings->empty()) {
        // The file has what the game now lacks, so it must outlive the next `save`.
        saved.file.bytes.clear();
    }
    const std::vector<Player> humans = humans_of(game.world());
    const std::vector<Player>& players = saved.table.players;
    const bool fit = std::equal(humans.begin(), humans.end(), players.begin(), players.end(),
                                [](const Player& a, const Player& b) { return a.faction == b.faction; });
    return fit ? Result<>() : sandbox::file_error(path, "the save is damaged: its players do not fit its world");
}

void welcome(const sandbox::Scenario& scenario, const World& world, const Table& table) {
    Value::List seats;
    for (const Player& player : table.players) {
        seats.emplace_back(player.faction);
    }
    Console out;
    const Phrasebook phrase{world, table.game.language};
    out.say(phrase("play.welcome", {{"scenario", phrase.own_name(scenario.name)},
                                    {"seed", std::to_string(table.game.seed)},
                                    {"seats", Value(seats)}}),
            Style::bold);
    out.say(phrase("play.rules"));
}

} // namespace
} // namespace entente::cli::play

namespace entente::cli {

Exit play_game(const PlayOptions& options) {
    if (options.game.scenario.empty() && !options.resume) {
        return fail("name a SCENARIO, such as classic or continents, or give --resume FILE", Exit::wrong_usage);
    }
    Result<play::SavedGame> start = play::starting_point(options);
    if (!start) {
        return fail(start.error());
    }
    play::Table& table = start->table;
    Result<sandbox::Setup> setup = set_up_game(table.game);
    if (!setup) {
        return fail(setup.error());
    }
    table.game.ticks = setup->scenario.ticks;
    if (const Result<> seated =
            play::seat_humans({World(setup->ruleset), table.game.language}, setup->scenario.factions, options.seats);
        !seated) {
        return fail(seated.error());
    }
    sandbox::Game game(*setup, table.game.seed);
    if (!options.resume) {
        table.players = play::humans_of(game.world());
    } else if (const Result<> resumed = play::resume(game, *start, *options.resume); !resumed) {
        return fail(resumed.error());
    }
    RecordingFile recording(options.record, game.world());
    if (const Result<> written = recording.flush(); !written) {
        return fail(written.error());
    }
    play::welcome(setup->scenario, game.world(), table);
    play::Session(game, std::move(table), recording, std::move(start->file)).run();
    const Result<> written = recording.finish();
    return written ? Exit::success : fail(written.error());
}

} // namespace entente::cli
