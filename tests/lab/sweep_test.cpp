#include "lab/lab.hpp"

#include <cmath>

namespace entente::cli {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Sweep : public Lab {
protected:
    void SetUp() override {
        Lab::SetUp();
        stage({"Rome", "Tyre", "Gaul", "Elis"});
    }

    /// Four islands, so that no war moves a border.
    void stage(const Words& names) const {
        nlohmann::json scenario{{"rules", {ENTENTE_SOURCE_DIR "/tests/lab/staged"}}, {"ticks", 30}, {"name", names[0]}};
        for (const std::string& name : names) {
            scenario["factions"].push_back({{"name", name}});
            scenario["regions"].push_back({{"name", "Isle of " + name}, {"owner", name}});
        }
        write("staged.json", scenario.dump());
    }

    nlohmann::json figures(const Words& arguments) const {
        const Outcome outcome = entente(Words{"sweep", "--json"} + arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.json();
    }

    const Words small_{"sweep", "small.json", "--games", "5", "--ticks", "20", "--vary", "war_threshold=0,60"};
};

TEST_F(Sweep, MeasuresAKnownHistory) {
    // War from 5 to 9, a truce until 12, and war again from 15 to the end at 30.
    const nlohmann::json sweep = figures({"staged.json", "--games", "2", "--long", "10", "--human", "Elis"});
    EXPECT_EQ(sweep["games"], 2);
    EXPECT_EQ(sweep["violations"], 0);
    const nlohmann::json expected{{"wars", 2},
                                  {"peaces", 1},
                                  {"war_length", 4},
                                  {"longest_war", 15},
                                  {"wars_over_in_time", 0.5},
                                  {"restarts", 1},
                                  {"games_with_all_three", 1},
                                  {"treaties/League", 1},
                                  {"treaties_by/human/League", 1},
                                  {"wars_declared/human", 0},
                                  {"wars_declared/default", 0.666667},
                                  {"longest_lull", 15},
                                  {"frozen_worlds", 1},
                                  {"requests_per_human", 5},
                                  {"shortest_request_gap", 6}};
    for (const auto& [name, value] : expected.items()) {
        EXPECT_EQ(sweep["metrics"].at(name), value) << name;
    }
}

TEST_F(Sweep, DrawsEachLineOnTheRightTick) {
    const auto variants =
        figures({"staged.json", "--games", "1", "--long", "12", "--vary", "second_war_at=17,18,19"})["variants"];
    EXPECT_EQ(variants[0]["metrics"]["restarts"], 1);
    EXPECT_EQ(variants[1]["metrics"]["restarts"], 0);
    EXPECT_EQ(variants[1]["metrics"]["wars_over_in_time"], 0.5);
    EXPECT_EQ(variants[2]["metrics"]["wars_over_in_time"], 1) << "the second war began too late to be judged";
    EXPECT_EQ(variants[1]["metrics"]["frozen_worlds"], 1);
    EXPECT_EQ(variants[2]["metrics"]["frozen_worlds"], 0);
}

TEST_F(Sweep, ListsTheStepsThatNeverFired) {
    const Words idle = figures({"staged.json", "--games", "2"})["steps_never_fired"];
    EXPECT_THAT(idle, Contains(StartsWith("mood.never (staged.rules:")));
    EXPECT_THAT(idle, Contains(StartsWith("mood.harmless")));
    EXPECT_THAT(idle, Not(Contains(StartsWith("mood.always"))));
    EXPECT_THAT(idle.front(), HasSubstr("(staged.rules:")) << "a mod's steps come first";
}

TEST_F(Sweep, JudgesNoChangeOnTooFewGames) {
    const auto change_in = [&](const char* games) {
        return figures({"staged.json", "--games", games, "--vary", "chance_of_war=0.0001,1"})["variants"][1];
    };
    EXPECT_EQ(change_in("5")["changes"]["games_with_war"], 1);
    EXPECT_FALSE(change_in("5")["change_intervals"].contains("games_with_war"));
    EXPECT_EQ(change_in("6")["change_intervals"]["games_with_war"][0], 1);
}

TEST_F(Sweep, GivesTheTextbookIntervals) {
    const auto variants = figures({"staged.json", "--games", "20", "--vary", "chance_of_war=0.5,1"})["variants"];
    const double share = variants[0]["metrics"]["games_with_war"];
    ASSERT_TRUE(share > 0 && share < 1);
    const double margin = 2.093 * std::sqrt(share * (1 - share) / 19);
    EXPECT_NEAR(variants[0]["intervals"]["wars"][1].get<double>(), share + margin, 1e-3);
    EXPECT_NEAR(variants[1]["change_intervals"]["wars"][0].get<double>(), 1 - share - margin, 1e-3);
    EXPECT_NEAR(variants[1]["intervals"]["games_with_war"][0].get<double>(), 0.8389, 1e-3) << "Wilson's, for 20 of 20";
}

TEST_F(Sweep, ComparesOnTheSameSeeds) {
    write("idle.rules", "setting chance_of_war = 0.5\n");
    const auto variants =
        figures({"staged.json", "--games", "10", "--rules", "idle.rules", "--against", "./idle.rules"})["variants"];
    EXPECT_LT(variants[1]["intervals"]["wars"][0], variants[1]["intervals"]["wars"][1]);
    EXPECT_EQ(variants[1]["change_intervals"]["wars"], nlohmann::json({0, 0}));
}

TEST_F(Sweep, PlaysTheSameGamesAsRun) {
    const std::vector<nlohmann::json> events = entente({"run", "small.json", "--seed", "8", "--json"}).json_lines();
    const auto shard = figures({"small.json", "--seed", "7", "--games", "2", "--shard", "2/2"});
    EXPECT_EQ(shard["records"][0]["hash"], events.back()["hash"]);
    EXPECT_EQ(shard["metrics"]["deals"], tally(events, "type")["deal_made"]);
}

TEST_F(Sweep, MergedShardsEqualTheWholeOnAnyNumberOfThreads) {
    const Outcome whole = entente(
        small_ + Words{"--threads", "1", "--json", "--csv", "a.csv", "--games-csv", "a.games", "--html", "a.html"});
    EXPECT_EQ(entente(small_ + Words{"--threads", "4", "--json"}).out, whole.out);
    const Outcome spread =
        shell("parallel --will-cite 'entente sweep small.json --games 5 --ticks 20 "
              "--vary war_threshold=0,60 --threads {} --shard {}/3 --json >shard-{}.json' ::: 1 2 3");
    ASSERT_EQ(spread.status, 0) << spread.err;
    const Outcome merged = entente({"merge", "shard-3.json", "shard-1.json", "shard-2.json", "shard-1.json", "--json",
                                    "--csv", "b.csv", "--games-csv", "b.games", "--html", "b.html"});
    EXPECT_EQ(merged.json()["games"], 5);
    EXPECT_EQ(merged.out, whole.out);
    for (const std::string kind : {".csv", ".games", ".html"}) {
        EXPECT_NE(read("a" + kind), "");
        EXPECT_EQ(read("a" + kind), read("b" + kind));
    }
}

TEST_F(Sweep, MergeRefusesShardsThatAreMissingOrDoNotBelong) {
    const Words sweep{"sweep", "staged.json", "--games", "2", "--json"};
    write("one", "\xEF\xBB\xBF" + entente(sweep + Words{"--shard", "1/2"}).out + "\r\n");
    write("seed", entente(sweep + Words{"--shard", "2/2", "--seed", "5"}).out);
    write("mod.rules", "setting truce_ticks = 1\n");
    write("rules", entente(sweep + Words{"--shard", "2/2", "--rules", "mod.rules"}).out);
    write("cut", read("one").substr(0, 200));
    for (const auto& [file, cause] : std::map<std::string, std::string>{
             {"one", "seed 2 is the first"}, {"seed", "--seed"}, {"rules", "rules"}, {"cut", "not a sweep's"}}) {
        const Outcome outcome = entente({"merge", "one", file});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_THAT(entente({"merge", "one", "--csv", "./one"}).err, HasSubstr("overwritten"));
}

TEST_F(Sweep, ResumesFromAJournalThatWasCutShort) {
    const Words sweep{"sweep",  "staged.json", "--games", "6", "--vary", "chance_of_war=0.5",
                      "--json", "--journal",   "log"};
    const Outcome whole = entente(sweep);
    const std::string journal = read("log");
    write("log", journal.substr(0, journal.size() - 50));
    const Outcome resumed = entente(sweep);
    EXPECT_THAT(resumed.err, HasSubstr("5 games done, 1 to play"));
    EXPECT_EQ(resumed.out, whole.out);
    EXPECT_EQ(entente({"merge", "log", "--json"}).out, whole.out);

    const std::string kept = read("log");
    EXPECT_THAT(entente(sweep + Words{"--ticks", "9"}).err, HasSubstr("another --ticks"));
    EXPECT_EQ(read("log"), kept);
    write("log", "my notes");
    EXPECT_EQ(entente(sweep).status, 1);
    EXPECT_EQ(read("log"), "my notes");
}

TEST_F(Sweep, NamesStayText) {
    const Words sweep{"sweep", "staged.json", "--games", "1", "--games-csv", "games.csv", "--html", "page.html"};
    stage({"=1+1", "</script><b>x", "Gaul", "Elis"});
    ASSERT_EQ(entente(sweep + Words{"--human", "</script><b>x"}).status, 0);
    EXPECT_THAT(read("games.csv"), HasSubstr(",\"'=1+1\","));
    EXPECT_THAT(read("page.html"), HasSubstr("&#60;/script&#62;&#60;b&#62;x"));
    EXPECT_THAT(read("page.html"), Not(HasSubstr("<b>")));
    stage({"a\",b", "Tyre", "Gaul", "Elis"});
    ASSERT_EQ(entente(sweep).status, 0) << "earlier outputs are replaced";
    EXPECT_THAT(read("games.csv"), HasSubstr(",\"a\"\",b\","));
}

TEST_F(Sweep, NamesEachMistakeBeforePlaying) {
    const std::vector<std::tuple<Words, int, std::string>> mistakes{
        {{"--games", "0"}, 2, "--games"},
        {{"--shard", "0/2"}, 2, "from 1 to N"},
        {{"--vary", "war_threshold"}, 2, "SETTING=A,B,C"},
        {{"--vary", "war_treshold=1"}, 1, "did you mean 'war_threshold'"},
        {{"--vary", "war_threshold=1,soon"}, 1, "war_threshold=soon"},
        {{"--against", "nowhere"}, 1, "nowhere"},
        {{"--human", "Roma"}, 1, "did you mean 'Rome'"},
        {{"--policy", "sulk"}, 2, "attack-weakest"},
        {{"--csv", "nowhere/x.csv"}, 1, "nowhere/x.csv"},
        {{"--html", "small.json"}, 1, "overwritten"},
        {{"--html", "staged.json"}, 1, "not replaced"},
        {{"--csv", "staged.json"}, 1, "not replaced"},
        {{"--games-csv", "staged.json"}, 1, "not replaced"},
        {{"--against", ENTENTE_SOURCE_DIR "/tests/lab/staged", "--vary", "chance_of_war=0,1"}, 1, "with --rules"},
    };
    for (const auto& [arguments, status, cause] : mistakes) {
        const Outcome outcome = entente(Words{"sweep", "small.json"} + arguments);
        EXPECT_EQ(outcome.status, status) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
}

TEST_F(Sweep, ATournamentGivesEveryPlayerEverySeatEqually) {
    // Nothing moves on the islands, so the first seat always wins, and each player wins as often as it sits there.
    write("still.rules", "remove trigger history\nremove trigger pester\n");
    const auto metrics =
        entente({"tournament", "staged.json", "--rules", "still.rules", "--games", "28", "--ticks", "1", "--json"})
            .json()["metrics"];
    for (const std::string player : {"ruleset", "accept-everything", "refuse-everything", "attack-weakest", "random",
                                     "sensible", "trickster", "tuned"}) {
        EXPECT_EQ(metrics.at("wins/" + player), 0.25) << player;
    }
}

TEST_F(Sweep, EachPolicyPlaysAsItsNameSays) {
    const auto as = [&](const std::string& policy) {
        const auto metrics =
            figures({"small.json", "--games", "3", "--ticks", "40", "--human", "Rome", "--policy", policy})["metrics"];
        double treaties = 0;
        for (const auto& [name, value] : metrics.items()) {
            const bool needs_consent = !name.ends_with("Guaranteed") && !name.ends_with("Embargoed");
            treaties += name.starts_with("treaties_by/human/") && needs_consent ? value.get<double>() : 0;
        }
        return std::pair(treaties > 0, metrics.at("wars_declared/human") > 0);
    };
    EXPECT_EQ(as("refuse-everything"), std::pair(false, false));
    EXPECT_TRUE(as("accept-everything").first);
    EXPECT_EQ(as("attack-weakest"), std::pair(false, true));
    EXPECT_TRUE(as("sensible").first);
}

TEST_F(Sweep, AStrategistAttacksAndMakesPeaceByItsTemper) {
    const auto with = [&](const std::string& temper) {
        return figures({"small.json", "--games", "2", "--ticks", "60", "--human", "Rome", "--policy", "tuned",
                        "--temper", temper, "--no-steps"})["metrics"];
    };
    EXPECT_EQ(with("attack=1000")["wars_declared/human"], 0);
    const nlohmann::json rash = with("attack=0,first_war=0,fear=0,patience=2");
    EXPECT_GT(rash["wars_declared/human"], 0);
    EXPECT_GT(rash["peaces"], 0);
    EXPECT_THAT(entente({"tournament", "small.json", "--temper", "atack=1"}).err, HasSubstr("attack="));
}

TEST_F(Sweep, TuningGivesATemperThatATournamentTakes) {
    const Words tune{"tune", "small.json", "--games", "8", "--ticks", "10"};
    const std::string temper = entente(tune).out;
    EXPECT_EQ(entente(tune + Words{"--threads", "1"}).out, temper);
    EXPECT_NE(entente(tune + Words{"--seed", "50"}).out, temper);
    const Outcome played = entente(
        {"tournament", "small.json", "--games", "1", "--ticks", "5", "--temper", temper.substr(0, temper.find('\n'))});
    EXPECT_THAT(played.out, HasSubstr("tuned to attack=")) << played.err;
}

} // namespace
} // namespace entente::cli
