#include "readers.hpp"

#include "api/protocol.hpp"
#include "engine/archive.hpp"
#include "game/game.hpp"
#include "lang/parser.hpp"
#include "ruleset/builder.hpp"
#include "ruleset/decoding.hpp"
#include "scenario/reader.hpp"

#include <cstdio>
#include <cstdlib>

namespace entente::fuzz {
namespace {

// An endless scene is stopped anyway, but not before it has taken the time of a thousand other inputs.
constexpr StepOptions briefly{.budget = 100'000};

void require(bool holds, const std::string& otherwise) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", otherwise.c_str());
        std::abort();
    }
}

void check_sound(World& world) {
    for (const Event& event : world.events()) {
        world.describe(event);
        for (const Reason& reason : event.why) {
            world.describe(reason);
        }
    }
    const std::vector<std::string> failures = world.audit();
    require(failures.empty(), failures.empty() ? "" : failures.front());
}

void check_reloads(const World& world) {
    World copy(world.ruleset());
    const auto loaded = copy.load(world.save());
    require(static_cast<bool>(loaded), loaded.error().message);
    require(copy.hash() == world.hash(), "a save changed the world");
}

void play_on(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        world.step(world.now() + 1, briefly);
        for (const Prompt& prompt : world.prompts()) {
            const Option& option = prompt.options[static_cast<std::size_t>(tick) % prompt.options.size()];
            world.describe(prompt, option);
            world.answer(prompt.to, prompt.id, option.value.is_none() ? Value(option.key) : option.value);
        }
        for (const Order& order : world.orders()) {
            order.id % 3 == 0 ? world.reject(order.id) : world.confirm(order.id);
        }
        check_sound(world);
    }
}

/// Three factions, one of them human, each with a holding and a unit. Every rule about a pair is asked once.
void play_under(const Ruleset& ruleset) {
    World world(ruleset);
    std::vector<FactionId> factions;
    const RegionId region = *world.add_region({});
    for (const Controller controller : {Controller::engine, Controller::engine, Controller::human}) {
        const FactionId faction = *world.add_faction({.controller = controller});
        world.add_holding({.owner = faction, .region = region});
        world.add_unit({.owner = faction, .region = region});
        for (const FactionId other : factions) {
            world.report("contact", {faction, other});
        }
        factions.push_back(faction);
    }
    for (const TreatyType& treaty : ruleset.treaty_types()) {
        world.treaty_values(factions[0], factions[1], treaty.name);
        world.propose(factions[2], factions[0], {items::pact(factions[2], factions[0], treaty.name)});
        world.impose_treaty(factions[0], factions[1], treaty.name);
    }
    for (const Declaration& each : ruleset.declarations()) {
        if (each.source != "core" && each.kind == "rule") {
            world.evaluate(each.name, {factions[0], factions[1]});
            world.score(each.name, {factions[0]}, world.things(Kind::faction));
        } else if (each.source != "core" && each.kind == "scene") {
            world.start(each.name, {factions[0], factions[2]});
        } else if (each.kind == "bonus") {
            world.bonus(factions[0], each.name);
        }
    }
    play_on(world, 4);
    world.impose_war(factions[1], factions[0]);
    check_reloads(world);
    world.remove(factions[1]);
    play_on(world, 1);
}

/// A whole load costs as much as parsing a hundred inputs, so only a sample of those that fail to parse gets one.
void play_file(const char* path, const std::string& bytes, const base::Diagnostics& from_parsing) {
    for (const Diagnostic& each : from_parsing.sorted()) {
        to_string(each);
    }
    if (from_parsing.failed() && std::hash<std::string>{}(bytes) % 64 != 0) {
        return;
    }
    if (const Result<Ruleset> ruleset = load_ruleset({"core", {"mod", {{path, bytes}}}})) {
        play_under(*ruleset);
    }
}

/// The ruleset of the kept saves, which uses every part of a save.
const Ruleset& realm() {
    static const Ruleset rules = *load_ruleset({ENTENTE_SOURCE_DIR "/tests/saves/realm"});
    return rules;
}

/// It names no file, and is small enough to play in a moment.
bool is_fit_to_play(const sandbox::Scenario& scenario) {
    const std::vector<std::string> shipped = shipped_rulesets();
    return scenario.factions.size() <= 8 && scenario.map.regions_per_faction <= 8 && scenario.space.ships <= 200 &&
           std::all_of(scenario.rules.begin(), scenario.rules.end(), [&](const sandbox::Scenario::Layer& layer) {
               return std::count(shipped.begin(), shipped.end(), layer.name) > 0;
           });
}

} // namespace

void read_rules(const std::string& bytes) {
    base::Diagnostics diagnostics;
    lang::Parser(rules::add_decoded_file("mod.rules", bytes, "", diagnostics), rules::grammar(), diagnostics).parse();
    play_file("mod.rules", bytes, diagnostics);
}

void read_treaties(const std::string& bytes) {
    base::Diagnostics diagnostics;
    rules::read_xml("mod.xml", bytes, diagnostics);
    play_file("mod.xml", bytes, diagnostics);
}

void read_scenario(const std::string& bytes) {
    reading::Diagnostics mistakes;
    const std::optional<reading::JsonNode> root = reading::read_json_tree("fuzz.json", bytes, mistakes);
    if (!root || !is_fit_to_play(sandbox::read_scenario(*root, mistakes)) || mistakes.failed()) {
        return;
    }
    if (const Result<sandbox::Setup> setup = sandbox::read_setup({"fuzz.json", bytes})) {
        sandbox::Game game(*setup, 1);
        for (int turn = 0; turn < 3 && !game.is_over(); ++turn) {
            game.play_turn();
            for (const Event& event : game.events()) {
                game.describe(event);
            }
            check_sound(game.world());
        }
    }
}

void read_save(const std::string& bytes) {
    std::string save = bytes;
    try {
        // Sealed anew, as one who edits a save would; otherwise the checksum would stop every input.
        archive::Json json = archive::parse(bytes);
        json["checksum"] = archive::hex(archive::checksum(archive::Tape::parsed(json.at("world").dump()).root()));
        save = json.dump();
    } catch (...) { // The loader gets it as it is.
    }
    World world(realm());
    if (world.load(save)) {
        check_reloads(world);
        play_on(world, 3);
    }
}

void read_requests(const std::string& bytes) {
    api::Stage stage{World(realm())};
    // A list is a session, and anything else is one line.
    const api::Json session = api::Json::parse(bytes, nullptr, false);
    if (!session.is_array()) {
        if (!session.contains("rules")) {
            api::respond(stage, bytes);
        }
        return;
    }
    for (const api::Json& request : session) {
        // `rules` could name any file, and has a reader of its own.
        if (!request.contains("rules")) {
            require(api::Json::accept(api::respond(stage, request.dump())), "a reply is not JSON");
        }
    }
    check_sound(stage.world());
    check_reloads(stage.world());
}

} // namespace entente::fuzz
