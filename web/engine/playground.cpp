// The sandbox, for the playground's page: a request in, a reply out. web/playground/protocol.ts describes both.
#include "authoring.hpp"
#include "seat_json.hpp"

#include "report/game_heading.hpp"

#include <charconv>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <set>

namespace entente::playground {
namespace {

std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json diagnostics_json(const std::vector<Diagnostic>& diagnostics) {
    Json list = Json::array();
    for (const Diagnostic& found : diagnostics) {
        list.push_back({{"severity", found.severity == Severity::error ? "error" : "warning"},
                        {"file", found.file},
                        {"line", found.line},
                        {"column", found.column},
                        {"message", found.message}});
    }
    return list;
}

std::string refusal(const Error& error) {
    return dump({{"error", error.message}, {"diagnostics", diagnostics_json(error.diagnostics)}});
}

/// Files travel as hex, because a mod's need not be in UTF-8.
File file_from(const Value& pair) {
    File file{pair.list().at(0).name()};
    const std::string& hex = pair.list().at(1).name();
    for (std::size_t i = 0; i + 1 < hex.size(); i += 2) {
        unsigned char byte = 0;
        std::from_chars(&hex[i], &hex[i + 2], byte, 16);
        file.bytes += static_cast<char>(byte);
    }
    return file;
}

/// The mod becomes a folder in the worker's memory, so that it is read just as the command line reads its download.
Result<> write_mod(const Args& args) {
    namespace fs = std::filesystem;
    const fs::path mods = "/mods";
    const std::string& mod = args["mod"].name();
    std::error_code ignored;
    fs::current_path("/", ignored);
    fs::remove_all(mods, ignored);
    fs::create_directory(mods, ignored);
    fs::current_path(mods, ignored);
    for (const Value& pair : args["files"].list()) {
        const File file = file_from(pair);
        const fs::path path = mods / mod / file.path;
        fs::create_directories(path.parent_path(), ignored);
        if (!(std::ofstream(path, std::ios::binary) << file.bytes << std::flush)) {
            return Error{"bad_path", "a folder cannot hold a file named '" + file.path + "'"};
        }
    }
    return {};
}

Result<sandbox::Setup> setup_from(const Args& args) {
    if (const Result<> written = write_mod(args); !written) {
        return written.error();
    }
    const std::string& mod = args["mod"].name();
    return sandbox::read_setup(file_from(args["scenario"]),
                               args["files"].list().empty() ? std::vector<Source>{} : std::vector<Source>{mod});
}

Json check(const Args& args) {
    const Result<sandbox::Setup> setup = setup_from(args);
    if (!setup) {
        return setup.error().diagnostics.empty()
                   ? Json{{"error", setup.error().message}}
                   : Json{{"diagnostics", diagnostics_json(setup.error().diagnostics)}, {"outline", nullptr}};
    }
    std::set<std::string> layers;
    std::set<std::string> languages;
    for (const Declaration& declared : setup->ruleset.declarations()) {
        layers.insert(declared.source);
        if (declared.kind == "language") {
            languages.insert(declared.name);
        }
    }
    std::vector<std::string> seats;
    for (const sandbox::Scenario::Faction& faction : setup->scenario.factions) {
        if (!faction.dormant) {
            seats.push_back(faction.name);
        }
    }
    return {{"diagnostics", diagnostics_json(setup->warnings)},
            {"outline",
             {{"layers", layers}, {"languages", languages}, {"seats", seats}, {"ticks", setup->scenario.ticks}}}};
}

/// One game, watched or played.
class Match {
public:
    Match(const sandbox::Setup& setup, std::uint64_t seed, const std::string& seat, const std::string& language)
        : game_(setup, seed), scenario_(setup.scenario), seed_(seed), language_(language), annals_(language),
          us_(seat.empty() ? FactionId{} : game_.world().find(Kind::faction, seat).as<Kind::faction>()),
          declarations_(setup.ruleset.declarations()), seat_{game_, declarations_, language_, us_} {
        take_events();
    }

    std::string respond(const Command& request) {
        const Args& args = request.args;
        if (request.name == "annals") {
            return annals_.json(game_.world(), report::heading_of(game_, scenario_, seed_));
        }
        if (request.name == "digests") {
            return dump(digests_);
        }
        if (request.name == "wares") {
            return dump(wares_json(seat_, args["other"].faction()));
        }
        if (request.name == "forecast") {
            return dump(forecast_json(seat_, args["other"].faction(), args["deal"].deal()));
        }
        if (request.name == "what_would_work") {
            return dump(working_deal_json(seat_, args["other"].faction(), args["deal"].deal()));
        }
        if (request.name == "play") {
            play(static_cast<Tick>(args["turns"].number()));
        } else if (const Result<> done = obey(request); done) {
            game_.settle();
            take_events();
        } else {
            return refusal({done.error().code, seat_.words(done.error())});
        }
        return progress();
    }

    std::string progress() {
        return dump({{"tick", game_.turn()},
                     {"ticks", scenario_.ticks},
                     {"over", is_over()},
                     {"news", std::exchange(news_, Json::array())},
                     {"seat", us_ ? situation_json(seat_) : Json()}});
    }

private:
    bool is_over() const { return game_.turn() >= scenario_.ticks || game_.is_over(); }

    Result<> obey(const Command& request) {
        const Args& args = request.args;
        if (request.name == "answer") {
            return game_.world().answer(us_, static_cast<std::uint64_t>(args["prompt"].number()), args["choice"]);
        }
        Args given;
        for (const Value& pair : args["arguments"].list()) {
            given.push_back({pair.list().at(0).name(), pair.list().at(1)});
        }
        return seat_.act({args["action"].name(), args["other"].faction()}, given);
    }

    /// Stops early when the seat has a question to answer.
    void play(Tick turns) {
        for (Tick played = 0; played < turns && !is_over(); ++played) {
            game_.play_turn();
            take_events();
            if (us_ && !game_.world().prompts(us_).empty()) {
                break;
            }
        }
    }

    void take_events() {
        World& world = game_.world();
        for (const Event& event : game_.events()) {
            annals_.tell(world, event, game_.describe(event, language_));
            digest(event);
            if (const std::optional<lab::News> news = us_ ? seat_.hear(event) : std::nullopt) {
                news_.push_back(news_json(seat_, *news));
            }
        }
        annals_.observe(world);
    }

    /// Lets the page compare two games whatever their wording. Reasons are left out: they are not what happened.
    void digest(const Event& event) {
        const Command deed{event.type, {{"key", event.key}, {"from", event.from}, {"to", event.to}}};
        const std::size_t hash = std::hash<std::string>{}(to_json(deed) + to_json(Command{"", event.args}));
        digests_[event.tick] += std::to_string(hash) + " ";
    }

    sandbox::Game game_;
    sandbox::Scenario scenario_;
    std::uint64_t seed_;
    std::string language_;
    report::Annals annals_;
    FactionId us_;
    std::vector<Declaration> declarations_;
    lab::Seat seat_;
    Json news_ = Json::array();
    std::map<Tick, std::string> digests_;
};

std::string start(std::unique_ptr<Match>& match, const Args& args) {
    Result<sandbox::Setup> setup = setup_from(args);
    if (!setup) {
        return refusal(setup.error());
    }
    const std::string& digits = args["seed"].name();
    std::uint64_t seed = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (failure != std::errc() || end != digits.data() + digits.size()) {
        return refusal({"bad_seed", "the seed is a whole number from 0 to 18446744073709551615"});
    }
    if (!args["ticks"].is_none()) {
        setup->scenario.ticks = static_cast<Tick>(args["ticks"].number());
    }
    for (sandbox::Scenario::Faction& faction : setup->scenario.factions) {
        if (faction.name == args["seat"].name()) {
            faction.controller = Controller::human;
        }
    }
    match = std::make_unique<Match>(*setup, seed, args["seat"].name(), args["language"].name());
    return match->progress();
}

std::string respond(std::string_view text) {
    static std::unique_ptr<Match> match;
    const Result<Command> request = command_from_json(text);
    if (!request) {
        return refusal(request.error());
    }
    if (request->name == "check") {
        return dump(check(request->args));
    }
    if (request->name == "advise") {
        return advice_on(request->args);
    }
    if (request->name == "test") {
        const Result<> written = write_mod(request->args);
        return written ? outcome_of_tests(request->args["mod"].name()) : refusal(written.error());
    }
    if (request->name == "new_game") {
        return start(match, request->args);
    }
    return match ? match->respond(*request) : refusal({"no_game", "no game has begun"});
}

} // namespace
} // namespace entente::playground

/// The reply is valid until the next call.
extern "C" const char* playground_respond(const char* request) {
    static std::string reply;
    reply = entente::playground::respond(request);
    return reply.c_str();
}
