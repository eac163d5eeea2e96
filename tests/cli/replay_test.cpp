#include "shell.hpp"

namespace entente::cli {
namespace {

class Replaying : public Shell {
protected:
    /// A game of its own, so that what differs does not depend on the shipped rules.
    Outcome record(const std::string& file, const std::string& mod = "", const std::string& ticks = "12") {
        write("drift.rules", "state faction whimsy\nmuse: every 1 ticks for us\n  us.whimsy += 1\nend\n" + mod);
        write("duel.json", R"({"rules": ["drift.rules"], "factions": [{"name": "Rome"}, {"name": "Gaul"}]})");
        return entente({"run", "duel.json", "--ticks", ticks, "--json", "--record", file});
    }

    /// With the commands given before the step to `tick`, and with no hashes to give the edit away.
    std::string with_commands(const std::string& file, int tick, const std::string& commands) const {
        std::istringstream in(read(file));
        std::string edited;
        for (std::string line; std::getline(in, line);) {
            const auto json = nlohmann::json::parse(line);
            edited += json.value("command", "") == "step" && json["tick"] == tick ? commands : "";
            edited += json.contains("hash") ? "" : line + "\n";
        }
        return edited;
    }
};

TEST_F(Replaying, GivesTheEventsAndHashOfTheRunWithItsRulesGone) {
    std::vector<nlohmann::json> played = record("a.jsonl", "", "40").json_lines();
    write("drift.rules", "no longer rules");
    const Outcome outcome = entente({"replay", "a.jsonl", "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    std::vector<nlohmann::json> replayed = outcome.json_lines();
    EXPECT_EQ(replayed.back()["hash"], played.back()["hash"]);

    replayed.pop_back();
    std::erase_if(played, [](const nlohmann::json& line) { return !line.contains("number"); });
    EXPECT_FALSE(played.empty());
    EXPECT_EQ(replayed, played);
    EXPECT_THAT(entente({"replay", "a.jsonl"}).out, testing::HasSubstr("Every hash matches"));
}

TEST_F(Replaying, NamesTheFactThatOneHostSetDifferently) {
    record("a.jsonl");
    write("b.jsonl", with_commands("a.jsonl", 7,
                                   R"({"command":"set","subject":{"faction":[1,1]},"field":"whimsy","value":0.5})"
                                   "\n"));
    const Outcome outcome = entente({"replay", "a.jsonl", "b.jsonl"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "The recordings first differ at tick 7, in what the host did before the step:\n"
                           "  whimsy of Gaul: 6 in a.jsonl, 0.5 in b.jsonl\n");
}

TEST_F(Replaying, NamesTheValueThatOtherRulesGave) {
    record("a.jsonl", "state pair spite = 2\nsour: every 1 ticks\n  return\nend\n");
    record("b.jsonl", "state pair spite = 2\nsour: every 1 ticks\n"
                      "  spite(first one in factions, last one in factions) = 3 if tick == 9\nend\n");
    const nlohmann::json found = entente({"replay", "a.jsonl", "b.jsonl", "--json"}).json();
    EXPECT_EQ(found, nlohmann::json::parse(R"({"same": false, "tick": 9, "phase": "step", "same_rules": false,
        "values": [{"name": "spite of Rome toward Gaul", "one": "2", "other": "3"}]})"));
}

TEST_F(Replaying, AShorterRecordingOfTheSameGameAgrees) {
    record("a.jsonl");
    record("b.jsonl", "", "5");
    const Outcome outcome = entente({"replay", "a.jsonl", "b.jsonl"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out, testing::HasSubstr("agree up to tick 5"));
}

TEST_F(Replaying, AWrongHashFailsAndNamesItsTick) {
    record("a.jsonl");
    std::string edited = read("a.jsonl");
    edited.replace(edited.find(R"(","tick":4})") - 16, 16, "0123456789abcdef");
    write("b.jsonl", edited);
    for (const Outcome& outcome : {entente({"replay", "b.jsonl"}), entente({"replay", "a.jsonl", "b.jsonl"})}) {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, testing::ContainsRegex("b.jsonl.*at tick 4"));
    }
}

TEST_F(Replaying, RecordingReplacesOnlyARecordingAndFailsBeforeTheGame) {
    EXPECT_EQ(record("a.jsonl").status, 0);
    EXPECT_EQ(record("a.jsonl").status, 0);
    EXPECT_EQ(read("a.jsonl.part"), "");
    for (const char* file : {"duel.json", "no/such/folder", "."}) {
        const Outcome outcome = record(file);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.out, "");
    }
    EXPECT_THAT(read("duel.json"), testing::HasSubstr("Rome"));
    EXPECT_THAT(entente({"replay", "duel.json"}).err, testing::HasSubstr("not an Entente recording"));
    EXPECT_EQ(entente({"replay"}).status, 2);
}

} // namespace
} // namespace entente::cli
