#include "saves/realm.hpp"
#include "support/random_world.hpp"

namespace entente::test {
namespace {

/// Plays to the end, and gives the first error's code, or `ok`.
std::string play_out(Replay& replay, std::vector<Event>* events = nullptr) {
    for (;;) {
        const Result<bool> more = replay.next();
        if (!more || !*more) {
            return outcome(more);
        }
        for (const Event& event : events == nullptr ? std::vector<Event>() : replay.world().events()) {
            events->push_back(event);
        }
    }
}

std::size_t occurrences(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

class Recording : public testing::Test, public Realm {
protected:
    Recording() { world.start_recording(); }

    std::string finish() {
        world.stop_recording();
        return world.recording();
    }

    void expect_same_end(const std::string& recording) const {
        Replay replay = must(Replay::open(recording));
        EXPECT_EQ(play_out(replay), "ok");
        EXPECT_EQ(replay.world().hash(), world.hash());
        EXPECT_EQ(replay.world().ruleset().fingerprint(), world.ruleset().fingerprint());
    }
};

TEST_F(Recording, ChangesNoOutcome) {
    EXPECT_EQ(play().world.save(), Realm().play().world.save());
}

TEST_F(Recording, AnyGameReplaysWithTheSameEventsFromAnyPoint) {
    for (std::uint64_t seed = 0; seed < seeds(4); ++seed) {
        RandomWorld game(seed % 2 == 0 ? realm_rules() : must(load_ruleset({"standard"})), seed);
        std::string recording;
        std::vector<Event> events;
        for (int i = 0; i < 200; ++i) {
            if (i == 50) {
                game.world.start_recording();
                events.clear();
            }
            std::ignore = game.world.apply(game.command());
            recording += game.world.recording();
            for (const Event& event : game.world.events()) {
                events.push_back(event);
            }
        }
        game.world.stop_recording();

        Replay replay = must(Replay::open(recording + game.world.recording()));
        std::vector<Event> replayed;
        EXPECT_EQ(play_out(replay, &replayed), "ok") << "seed " << seed;
        EXPECT_EQ(replayed, events) << "seed " << seed;
        EXPECT_EQ(messages_of(replay.warnings()), Lines{});
    }
}

TEST_F(Recording, WritesByHandleAreLoggedAsTheirChanges) {
    play();
    const std::string so_far = world.recording();
    const Field military = must(world.ruleset().field(Scope::faction, "military"));
    const std::vector<Subject> subjects{rome, nile, gaul};
    must(world.set(rome, military, 250));
    must(world.set_column(military, subjects, std::vector<double>{250, 100, 100}));
    EXPECT_FALSE(world.set_column(military, subjects, std::vector<double>{1, 2}));
    EXPECT_FALSE(world.step(-5));
    EXPECT_EQ(world.recording(), "");

    must(world.set_column(military, subjects, std::vector<double>{250, 0.1, 100}));
    const std::string line = world.recording();
    const Command logged = must(command_from_json(line));
    EXPECT_EQ(logged.args["subjects"], Value(Value::List{nile}));
    EXPECT_EQ(logged.args["values"], Value(Value::List{0.1}));

    must(world.set_column(must(world.ruleset().field(Scope::world, "tribute")), std::vector<Subject>(1),
                          std::vector<double>{3}));
    must(world.set_column(must(world.ruleset().field(Scope::faction_with_knowledge, "knows")),
                          std::vector<Subject>{{rome, writing}}, std::vector<double>{1}));
    expect_same_end(so_far + line + finish());
}

TEST_F(Recording, HoldsLoadsAndReloadsAndFilesInAnyEncoding) {
    const std::string earlier = play().world.save();
    must(world.step(9));
    const std::string latin1 = "<?xml version='1.0' encoding='ISO-8859-1'?><Treaties><Treaty InternalName='F\xEAte'/>"
                               "</Treaties>";
    must(world.reload(must(load_ruleset({realm_files({{"wait 6", "wait 2"}}), {"mod", {{"t.xml", latin1}}}}))));
    must(world.step(10));
    must(world.load(earlier));
    must(world.impose_treaty(rome, gaul, "Fête"));
    expect_same_end(finish());
}

TEST_F(Recording, HashesAsOftenAsAsked) {
    world.start_recording(10);
    for (Tick tick = 1; tick <= 35; ++tick) {
        must(world.step(tick));
    }
    EXPECT_EQ(occurrences(finish(), "{\"hash\":"), 5); // Ticks 0, 10, 20, 30 and 35.
    must(world.step(36));
    EXPECT_EQ(world.recording(), "");
}

TEST_F(Recording, ADriftNamesItsTickAndCanBePlayedPast) {
    play();
    std::string recording = finish();
    recording.replace(recording.find("250.0"), 3, "251");
    Replay replay = must(Replay::open(recording));
    Result<bool> more = true;
    while (more && *more) {
        more = replay.next();
    }
    ASSERT_EQ(outcome(more), "drifted");
    EXPECT_THAT(more.error().message, testing::StartsWith("at tick 1,"));
    EXPECT_EQ(replay.command().name, "step");
    while (play_out(replay) == "drifted") {
    }
    EXPECT_EQ(replay.world().now(), 3);
}

TEST_F(Recording, OneCutByACrashPlaysAsFarAsItGoes) {
    play();
    const std::string recording = finish();
    Replay replay = must(Replay::open(recording.substr(0, recording.find("\"remove\""))));
    EXPECT_EQ(play_out(replay), "ok");
    EXPECT_EQ(replay.world().now(), 2);
    EXPECT_THAT(messages_of(replay.warnings()), testing::ElementsAre(testing::HasSubstr("no end")));
    EXPECT_EQ(outcome(Replay::open(recording.substr(0, 300))), "bad_recording");
}

TEST_F(Recording, DamageIsNamedByItsLine) {
    play();
    const std::string recording = finish();
    const std::size_t at = recording.find("{\"command\"");
    for (const char* line : {"{\"command\n", "[]\n", "{\"hash\":5}\n", "{\"other\":1}\n"}) {
        Replay replay = must(Replay::open(recording.substr(0, at) + line + recording.substr(at)));
        EXPECT_THAT(replay.next().error().message, testing::StartsWith("line 5 of this recording is damaged"));
        EXPECT_FALSE(must(replay.next()));
    }
    EXPECT_EQ(outcome(Replay::open("")), "bad_recording");
    EXPECT_EQ(outcome(Replay::open(world.save())), "bad_recording");
    EXPECT_EQ(outcome(Replay::open(R"({"format":"entente-recording","version":999})")), "recording_too_new");
}

TEST_F(Recording, ReadsAsAnEditorWouldSaveIt) {
    play();
    std::string edited = "\xEF\xBB\xBF";
    for (const char c : finish()) {
        edited += c == '\n' ? "\r\n\r\n" : std::string(1, c);
    }
    expect_same_end(edited);
}

} // namespace
} // namespace entente::test
