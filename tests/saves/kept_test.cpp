// kept/ holds a save and a recording of every format version, and each must open for ever.
// README.md here says when and how to write the newest again.
#include "saves/realm.hpp"

#include "engine/recording.hpp"
#include "engine/saves.hpp"

#include <cstdlib>

namespace entente::test {
namespace {

std::string kept_save(int version) {
    return "tests/saves/kept/save-" + std::to_string(version) + ".json";
}

std::string kept_recording(int version) {
    return "tests/saves/kept/recording-" + std::to_string(version) + ".jsonl";
}

class Kept : public testing::Test {
protected:
    static void SetUpTestSuite() {
        if (std::getenv("ENTENTE_REWRITE_KEPT") == nullptr) {
            return;
        }
        Realm realm;
        realm.world.start_recording();
        const std::string save = realm.play().world.save();
        must(realm.world.reload(realm_rules({{"tribute = 20", "tribute = 25"}})));
        must(realm.world.step(12));
        must(realm.world.load(save));
        must(realm.world.step(40));
        realm.world.stop_recording();
        std::ofstream(ENTENTE_SOURCE_DIR "/" + kept_save(engine::save_version), std::ios::binary) << save;
        std::ofstream(ENTENTE_SOURCE_DIR "/" + kept_recording(engine::recording_version), std::ios::binary)
            << realm.world.recording();
    }
};

void expect_things_and_facts(const Realm& realm) {
    const World& world = realm.world;
    EXPECT_EQ(world.now(), 3);
    EXPECT_EQ(world.name(Realm::gaul), "Gaul \"côte\"");
    EXPECT_EQ(world.find(Kind::faction, Realm::wide_key), Thing(Realm::nile));
    EXPECT_FALSE(world.exists(Realm::troy));
    EXPECT_EQ(world.name(Realm::troy), "Troy");
    EXPECT_EQ(realm.number(Realm::gaul, "gold"), 1.0 / 3 + 50);
    EXPECT_EQ(realm.number(Realm::thebes, "y"), -1e300);
    EXPECT_EQ(realm.number(Realm::rome, "boldness"), 0.9);
    EXPECT_EQ(realm.number(Realm::rome, "military"), 250);
    EXPECT_EQ(realm.number(Realm::rome, "military", Realm::gaul), 80);
    EXPECT_EQ(realm.number({Realm::rome, Realm::alps}, "presence"), 2);
    EXPECT_EQ(must(world.evaluate("jumps", {Realm::alps, Realm::delta})).value, Value(1));
}

void expect_diplomacy(const Realm& realm) {
    EXPECT_EQ(realm.treaties(), (Lines{"Alliance 11", "Pact 31", "Trade -1"}));
    EXPECT_TRUE(realm.world.at_war(Realm::gaul, Realm::huns));
    EXPECT_EQ(must(realm.world.opinion(Realm::rome, Realm::gaul)).value, Value(-18));
    EXPECT_EQ(must(realm.world.evaluate("promised", {Realm::nile, Realm::rome, "gold"})).value, Value(40));
    EXPECT_EQ(must(realm.world.evaluate("available", {Realm::nile, "grain"})).value, Value(33));
}

void expect_scenes_to_go_on(Realm& realm) {
    World& world = realm.world;
    must(world.answer(Realm::gaul, world.prompts(Realm::gaul).at(0).id, "refuse"));
    EXPECT_EQ(world.orders().back().args["marchers"], Value(203));
    must(world.step(7));
    EXPECT_GE(realm.number({Realm::rome, Realm::gaul}, "grievance"), 10);
    EXPECT_EQ(must(world.get(Realm::rome, "temper")), Value("angry"));
    must(world.set(Realm::rome, "military", 501));
    must(world.step(8));
    EXPECT_EQ(must(world.get(Realm::rome, "temper")), Value("calm"));
}

TEST_F(Kept, EverySaveOpensWithNothingLost) {
    for (int version = 1; version <= engine::save_version; ++version) {
        SCOPED_TRACE(kept_save(version));
        Realm realm;
        EXPECT_EQ(messages_of(must(realm.world.load(project_file(kept_save(version))))), Lines{});
        expect_things_and_facts(realm);
        expect_diplomacy(realm);
        EXPECT_EQ(of_type(realm.world.events(), "faction_fell").size(), 1);
        expect_scenes_to_go_on(realm);
    }
}

TEST_F(Kept, EveryRecordingPlaysWithoutDrift) {
    for (int version = 1; version <= engine::recording_version; ++version) {
        SCOPED_TRACE(kept_recording(version));
        Replay replay = must(Replay::open(project_file(kept_recording(version))));
        while (must(replay.next())) {
        }
        EXPECT_EQ(replay.world().now(), 40);
        EXPECT_EQ(messages_of(replay.warnings()), Lines{});
    }
}

} // namespace
} // namespace entente::test
