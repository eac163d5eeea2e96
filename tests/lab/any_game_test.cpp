// The lab on a game that is not the sandbox's.
#include "lab/lab.hpp"

namespace entente::cli {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The host is `entente serve`, fed from a file. Its two factions go to war on tick `hothead_at`, for four ticks.
class AnyGame : public Lab {
protected:
    void SetUp() override {
        Lab::SetUp();
        write("feud/feud.rules", R"(extends core
setting hothead_at = 5
setting temper = 1
rule rage(us, them)
  slighted: add temper
  too_soon: veto if tick != hothead_at
end
feud: every 1 ticks for us
  let foe = best each in contacts(us) where place_of(us) == 0 by rage(us, each) above 0
  declare_war(us, foe) if foe
  for each in enemies(us) where tick >= war_since(us, each) + 4
    make_peace(us, each)
  end
end
)");
        std::string requests = R"({"command":"add_faction","name":"Rome"}
{"command":"add_faction","name":"Gaul","controller":"human"}
{"command":"report","name":"contact","arguments":[{"faction":"Rome"},{"faction":"Gaul"}]}
{"command":"add_holding","name":"Alesia","owner":{"faction":"Gaul"}}
)";
        for (int tick = 1; tick <= 12; ++tick) {
            requests += R"({"command":"step","tick":)" + std::to_string(tick) + "}\n";
        }
        write("requests", requests);
        write("host.sh",
              "seed=$1; shift\n\"" ENTENTE_BIN_DIR "/entente\" serve feud \"$@\" --seed $seed --record game.$$ "
              "<requests >/dev/null && cat game.$$\n");
        ASSERT_EQ(shell("sh host.sh 1 >game.jsonl").status, 0);
        write("later.rules", "setting hothead_at = 7\n");
        write("calm.rules", "setting temper = -1\n");
    }

    const Words sweep_{"sweep", "--host", "sh host.sh {seed} {rules}", "--games", "2", "--json"};
};

TEST_F(AnyGame, WhyExplainsARecordingUnderItsOwnRulesOrAMod) {
    std::filesystem::remove_all(path_of("feud"));
    const auto on = [&](const char* tick, const Words& more = {}) {
        return entente(Words{"why", "game.jsonl", "--tick", tick, "--from", "Rome", "--about", "rage"} + more).out;
    };
    EXPECT_THAT(on("4"), HasSubstr("Turn 4: rage(Rome, Gaul) was vetoed"));
    EXPECT_THAT(on("5"), HasSubstr("Turn 5: rage(Rome, Gaul) scored 1, above 0, and was chosen"));
    EXPECT_THAT(on("5", {"--rules", "calm.rules"}), HasSubstr("scored -1, and needed more than 0"));
    EXPECT_THAT(on("99"), HasSubstr("The game ended on turn 12"));
    EXPECT_THAT(entente({"why", "game.jsonl", "--tick", "5", "--from", "Roma"}).err, HasSubstr("did you mean 'Rome'"));

    for (const nlohmann::json& event : entente({"replay", "game.jsonl", "--json"}).json_lines()) {
        if (event["type"] == "war_declared") {
            EXPECT_THAT(entente({"why", "game.jsonl", "--event", event["number"].dump()}).out, HasSubstr("slighted"));
            return;
        }
    }
    FAIL() << "the game has no war";
}

TEST_F(AnyGame, ReplayShowsWhatAModWouldHaveChanged) {
    const Outcome calm = entente({"replay", "game.jsonl", "--rules", "calm.rules", "--json"});
    ASSERT_EQ(calm.json_lines().size(), 1U)
        << "the war goes on as recorded, and its peace is no difference" << calm.err;
    EXPECT_EQ(calm.json()["tick"], 5);
    EXPECT_EQ(calm.json()["recorded"][0]["type"], "war_declared");
    EXPECT_TRUE(calm.json()["instead"].empty());

    write("sooner.rules", "setting hothead_at = 2\n");
    const Words sooner{"replay", "game.jsonl", "--rules", "sooner.rules"};
    EXPECT_THAT(entente(sooner).out,
                HasSubstr("Tick 2\n  As recorded: nothing\n  With the mod:\n    Rome declares war"));
    EXPECT_THAT(entente(sooner).out, HasSubstr("Tick 5"));
    EXPECT_THAT(entente(sooner + Words{"--first", "1"}).out, Not(HasSubstr("Tick 5")));

    write("angrier.rules", "setting temper = 2\n");
    EXPECT_THAT(entente({"replay", "game.jsonl", "--rules", "angrier.rules"}).out,
                HasSubstr("Nothing would have gone"));
    write("broken.rules", "setting temper = tempre\n");
    EXPECT_THAT(entente({"replay", "game.jsonl", "--rules", "broken.rules"}).err, HasSubstr("broken.rules:1"));
    EXPECT_THAT(entente({"replay", "game.jsonl", "--rules", "nowhere"}).err, HasSubstr("no such file"));
}

TEST_F(AnyGame, ASweepMeasuresAndComparesAHostsGames) {
    const Outcome varied = entente(sweep_ + Words{"--vary", "hothead_at=5,10,50"});
    ASSERT_EQ(varied.status, 0) << varied.err;
    const nlohmann::json variants = varied.json()["variants"];
    EXPECT_EQ(variants[0]["metrics"]["war_length"], 4);
    EXPECT_EQ(variants[0]["metrics"]["wins/human"], 1);
    EXPECT_EQ(variants[1]["metrics"]["peaces"], 0);
    EXPECT_EQ(variants[1]["metrics"]["longest_war"], 2);
    EXPECT_EQ(variants[2]["changes"]["wars"], -1);

    const std::string odd = "it's $(calm) {seed}.rules";
    write(odd, read("calm.rules"));
    const Words against = sweep_ + Words{"--against", odd};
    const Outcome whole = entente(against);
    ASSERT_EQ(whole.status, 0) << whole.err;
    EXPECT_EQ(whole.json()["variants"][1]["metrics"]["wars"], 0);
    write("1.json", entente(against + Words{"--shard", "1/2"}).out);
    write("2.json", entente(against + Words{"--shard", "2/2"}).out);
    EXPECT_EQ(entente({"merge", "1.json", "2.json", "--json"}).out, whole.out);
}

TEST_F(AnyGame, ASweepNamesWhatIsWrongWithAHost) {
    const std::vector<std::pair<Words, std::string>> mistakes{
        {{"--host", "sh host.sh 1"}, "needs {seed}"},
        {{"--host", "sh host.sh {seed}", "--against", "calm.rules"}, "needs {rules}"},
        {{"--host", "sh host.sh {seed} # {rules}", "--against", "calm.rules"}, "must load the paths"},
        {{"--host", "exit {seed}"}, "`exit 1` failed"},
        {{"--host", "echo {seed}"}, "not an Entente recording"},
        {{"--host", "sh host.sh {seed} | grep -v '\"end\"'"}, "has no end"},
        {{"--host", "sh host.sh {seed}", "small.json"}, "not both"},
        {{}, "SCENARIO or --host"},
    };
    for (const auto& [arguments, cause] : mistakes) {
        const Outcome outcome = entente(Words{"sweep", "--games", "1"} + arguments);
        EXPECT_NE(outcome.status, 0) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

TEST_F(AnyGame, ADesignersTestRunsUnderARecordingsRulesAndMayOnlyTryAStep) {
    write("feud.test", R"(test "the feud"
  faction Rome, Gaul (controller: human)
  try declare_war(Rome, Gaul)
  try answer Gaul: accept
  expect not at_war(Rome, Gaul)
  meet Rome, Gaul
  try declare_war(Rome, Gaul)
  expect at_war(Rome, Gaul) and hothead_at == 7
end
)");
    const Outcome outcome = entente({"test", "feud.test", "--rules", "game.jsonl", "--rules", "later.rules"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

} // namespace
} // namespace entente::cli
