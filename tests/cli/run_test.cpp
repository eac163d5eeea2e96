#include "shell.hpp"

namespace entente::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

using RunCommand = Shell;

TEST_F(RunCommand, TellsAWholeStoryWithReasons) {
    const Outcome outcome = entente({"run", "continents", "--seed", "1", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto events = outcome.json_lines();
    auto types = tally(events, "type");
    for (const char* type : {"contact", "treaty_signed", "war_declared", "peace_made", "region_taken"}) {
        EXPECT_GT(types[type], 0) << type;
    }
    EXPECT_EQ(types["warning"], 0);
    int explained_wars = 0;
    for (const nlohmann::json& event : events) {
        EXPECT_TRUE(event.at("tick").is_number_integer());
        if (event["type"] == "war_declared" && event.contains("why")) {
            ++explained_wars;
            EXPECT_TRUE(event.at("from").is_string() && event.at("to").is_string());
            EXPECT_TRUE(event["why"][0].at("reason").is_string() && event["why"][0].at("value").is_number());
        }
    }
    EXPECT_GT(explained_wars, 0);
    EXPECT_EQ(events.back()["type"], "summary");
    EXPECT_EQ(events.back()["tick"], 300);
    EXPECT_EQ(events.back()["violations"], 0);

    const Outcome story = entente({"run", "continents"});
    EXPECT_THAT(story.out, HasSubstr("why: "));
    EXPECT_THAT(story.out, HasSubstr("0 violations; state hash " + events.back()["hash"].get<std::string>()));
    EXPECT_THAT(story.out, Not(HasSubstr("\x1b"))) << "a file is not a terminal";
}

TEST_F(RunCommand, TheSeedDecidesTheStory) {
    const auto play = [&](const char* seed) {
        return entente({"run", "continents", "--ticks", "80", "--json", "--seed", seed});
    };
    EXPECT_EQ(play("10").out, play("010").out);
    EXPECT_NE(play("10").json_lines().back()["hash"], play("11").json_lines().back()["hash"]);
}

TEST_F(RunCommand, NamesNeverReachTheTerminalRaw) {
    write("odd.json", R"({"name": "\u001b[2J", "factions": [{"name": "A\u009b\nB"}, {"name": "Zoë"}], "ticks": 30})");
    const Outcome outcome = entente({"run", "odd.json"});
    EXPECT_THAT(outcome.out, HasSubstr(R"(\x1b[2J)"));
    EXPECT_THAT(outcome.out, HasSubstr(R"(A\xc2\x9b\x0aB)"));
    EXPECT_THAT(outcome.out, HasSubstr("Zoë"));
    EXPECT_THAT(tally(entente({"run", "odd.json", "--json"}).json_lines(), "from", "discovery"),
                testing::Contains(testing::Key("A\xC2\x9B\nB")));

    write("bad.json", R"({"\u001b[2J": 1})");
    EXPECT_THAT(entente({"run", "bad.json"}).err, Not(HasSubstr("\x1b")));
}

TEST_F(RunCommand, ExitStatusTellsBadInputFromWrongUsage) {
    const Outcome missing = entente({"run", "continent"});
    EXPECT_EQ(missing.status, 1);
    EXPECT_THAT(missing.err, HasSubstr("did you mean 'continents'?"));
    EXPECT_EQ(entente({"run", "continents", "--rules", "nowhere"}).status, 1);
    EXPECT_EQ(entente({"run", "continents", "--language", "xx"}).status, 1);

    EXPECT_EQ(entente({}).status, 2);
    EXPECT_EQ(entente({"fly"}).status, 2);
    EXPECT_EQ(entente({"run"}).status, 2);
    EXPECT_EQ(entente({"run", "continents", "--seed", "-1"}).status, 2);
    EXPECT_EQ(entente({"run", "continents", "--ticks", "many"}).status, 2);
    EXPECT_EQ(entente({"why", "continents"}).status, 2);
    EXPECT_EQ(entente({"run", "--help"}).status, 0);
}

using WhyCommand = Shell;

TEST_F(WhyCommand, ShowsTheReasonsOfAnEventWithTheirPlaces) {
    for (const nlohmann::json& event : entente({"run", "continents", "--json"}).json_lines()) {
        if (event["type"] != "war_declared" || !event.contains("why")) {
            continue;
        }
        const Outcome by_number = entente({"why", "continents", "--event", event["number"].dump()});
        EXPECT_THAT(by_number.out, HasSubstr(event["text"].get<std::string>()));
        for (const nlohmann::json& reason : event["why"]) {
            EXPECT_THAT(by_number.out, ContainsRegex(reason["reason"].get<std::string>() + ", .*\\.rules:[1-9]"));
        }
        const Outcome by_tick = entente({"why", "continents", "--tick", event["tick"].dump(), "--from", event["from"],
                                         "--to", event["to"], "--about", "war"});
        EXPECT_THAT(by_tick.out, HasSubstr(by_number.out));
        return;
    }
    FAIL() << "no war to ask about";
}

TEST_F(WhyCommand, ExplainsWhatDidNotHappen) {
    write("mod.rules", R"(
rule whim(us, them)
  too_small: veto if them.territory < 2
  size: add them.territory
end
every 1 ticks for us
  let modest = best them in contacts(us) by whim(us, them) above 0
end
rule craving(us, them)
  faint: add 5
end
every 1 ticks for us
  let bold = best them in contacts(us) by craving(us, them) above 50
end
rule fancy(us, them) = whim(us, them)
every 1 ticks for us
  let favourite = best them in contacts(us) by fancy(us, them) above 0
  let second = first them in contacts(us) where them != favourite and fancy(us, them) > 0
  because fancy(us, second) if second
end
)");
    write("four.json", R"({"rules": ["standard", "mod.rules"],
        "factions": [{"name": "A"}, {"name": "B"}, {"name": "C"}, {"name": "D"}, {"name": "Far"}],
        "regions": [{"name": "a", "owner": "A", "links": ["b", "c", "c2", "d", "d2", "d3"]}, {"name": "b", "owner": "B"},
                    {"name": "c", "owner": "C"}, {"name": "c2", "owner": "C"}, {"name": "d", "owner": "D"},
                    {"name": "d2", "owner": "D"}, {"name": "d3", "owner": "D"}, {"name": "far", "owner": "Far"}]})");
    const auto ask = [&](const char* to, const char* about) {
        return entente({"why", "four.json", "--tick", "2", "--from", "A", "--to", to, "--about", about});
    };
    EXPECT_THAT(ask("B", "whim").out, HasSubstr("Turn 2: whim(A, B) was vetoed"));
    EXPECT_THAT(ask("B", "whim").out, HasSubstr("mod.rules:3"));
    EXPECT_THAT(ask("C", "whim").out, HasSubstr("scored 2, but D was preferred, with 3"));
    EXPECT_THAT(ask("C", "craving").out, HasSubstr("scored 5, and needed more than 50"));
    EXPECT_THAT(ask("C", "fancy").out, HasSubstr("fancy(A, C) scored 2, above 0, and was chosen"));
    EXPECT_THAT(ask("D", "fancy").out, HasSubstr("fancy(A, D) scored 3, but C was taken all the same, with 2"));
    EXPECT_THAT(ask("C", "dragons").out, HasSubstr("had weighed nothing about 'dragons'"));
    EXPECT_EQ(ask("Far", "war").out, "A and Far had not met by turn 2.\n");
    EXPECT_THAT(ask("Fart", "war").err, HasSubstr("did you mean 'Far'?"));
    EXPECT_EQ(entente({"why", "four.json", "--event", "99999999"}).status, 1);
}

} // namespace
} // namespace entente::cli
