#include "fixtures.hpp"

#include <filesystem>
#include <fstream>

namespace entente::sandbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<std::string> mistakes_in(const std::string& json) {
    const auto setup = read_setup({"test.json", json});
    EXPECT_FALSE(setup);
    return lines_of(setup.error().diagnostics);
}

TEST(Scenario, EveryShippedOneLoadsWithoutAWarning) {
    ASSERT_THAT(shipped_scenarios(), testing::Contains("continents"));
    for (const std::string& name : shipped_scenarios()) {
        const auto setup = load_setup(name);
        ASSERT_TRUE(setup) << name;
        EXPECT_THAT(lines_of(setup->warnings), ElementsAre()) << name;
    }
}

TEST(Scenario, AModMayTurnOffTheFeatureOfOneOfItsSettings) {
    const auto setup = load_setup("empires", {Source{"less", {{"less.rules", "without succession, promises\n"}}}});
    ASSERT_TRUE(setup) << setup.error().message;
    EXPECT_EQ(setup->scenario.settings.size(), 1U);
}

TEST(Scenario, ReadsEveryKey) {
    const Scenario scenario = setup_of(R"({
        "name": "Two", "ticks": 12, "tuning": {"unit_cost": 7}, // a comment
        "knowledge": [{"name": "Fire", "improves": "arms"}],
        "regions": [{"name": "a", "owner": "A", "worth": 9, "x": 1.5, "y": -2, "links": ["b"]}, {"name": "b"}],
        "factions": [{"name": "A", "personality": "merchant", "controller": "human", "opinions": {"B": -0.5}},
                     {"name": "B"}]})")
                                  .scenario;
    EXPECT_EQ(scenario.name, "Two");
    EXPECT_EQ(scenario.ticks, 12);
    EXPECT_EQ(scenario.tuning.unit_cost, 7);
    EXPECT_EQ(scenario.knowledge.at(0).boon, Boon::arms);
    EXPECT_EQ(scenario.regions.at(0).worth, 9);
    EXPECT_EQ(scenario.regions.at(0).y, -2);
    EXPECT_EQ(scenario.factions.at(0).controller, Controller::human);
    EXPECT_EQ(scenario.factions.at(0).opinions.at(0).affinity, -0.5);
    EXPECT_FALSE(scenario.factions.at(0).dormant);
    EXPECT_TRUE(scenario.factions.at(1).dormant) << "it owns no region";
}

TEST(Scenario, ReportsEveryMistakeInOnePass) {
    EXPECT_THAT(
        mistakes_in(R"({
        "tiks": 10,
        "ticks": 2.5,
        "tuning": {"luck": 3},
        "settings": {"no_such_setting_at_all": 1},
        "regions": [{"name": "North", "owner": "Rom"},
                    {"name": "North", "links": [
                        "Nort"]}],
        "factions": [{"name": "Rome", "personality": "conquerer"},
                     {"name": "Gaul", "opinions": {"Rome": "bad"}, "controller": "humen"},
                     {"dormant": true, "dormant": true}]})"),
        ElementsAre("2: unknown key 'tiks'; did you mean 'ticks'?", "3: 'ticks' must be a whole number, not 2.5",
                    "4: 'luck' must be from 0 to 1, not 3", "5: unknown setting 'no_such_setting_at_all'",
                    "6: unknown faction 'Rom'; did you mean 'Rome'?", "7: there is already a region named 'North'",
                    "8: unknown region 'Nort'; did you mean 'North'?",
                    "9: unknown personality 'conquerer'; did you mean 'conqueror'?",
                    "10: 'Rome' must be a number, not text in quotes",
                    "10: 'controller' must be one of engine, human, host, not 'humen'; did you mean 'human'?",
                    "11: this faction needs a 'name'", StartsWith("11: the key 'dormant' is given twice")));
}

TEST(Scenario, RefusesWhatIsNotAScenario) {
    EXPECT_THAT(mistakes_in(""), ElementsAre(StartsWith("1: malformed JSON")));
    EXPECT_THAT(mistakes_in("{\n\"ticks\": 1,\n}"),
                ElementsAre("2: malformed JSON: nothing follows this comma; remove it"));
    EXPECT_THAT(mistakes_in("[]"), ElementsAre("1: this must be an object, {...}, not a list, [...]"));
    EXPECT_THAT(mistakes_in("{}"), ElementsAre(HasSubstr("needs a list of 1 to 1000 'factions'")));
    EXPECT_THAT(mistakes_in(std::string(100000, '[')), ElementsAre("1: values are nested more than 32 deep"));
}

TEST(Scenario, ByteOrderMarkAndCrlfChangeNothing) {
    EXPECT_EQ(setup_of("\xEF\xBB\xBF{\r\n\"factions\": [{\"name\": \"Zoë\"}]\r\n}\r\n").scenario.factions.at(0).name,
              "Zoë");
    EXPECT_THAT(mistakes_in("\xEF\xBB\xBF{\r\n\"factions\": [{\"name\": \"A\"}],\r\n\"oops\": 1}"),
                ElementsAre("3: unknown key 'oops'"));
}

TEST(Scenario, InUtf16MayHoldWhatLooksLikeMarkup) {
    std::string bytes = "\xFF\xFE";
    for (const char c : std::string(R"({"name": "a <b> &amp; c", "factions": [{"name": "A"}]})")) {
        bytes += {c, '\0'};
    }
    const Result<sandbox::Setup> setup = read_setup({"test.json", bytes});
    ASSERT_TRUE(setup);
    EXPECT_EQ(setup->scenario.name, "a <b> &amp; c");
}

TEST(Scenario, FindsItsRulesBesideItself) {
    const std::string folder = testing::TempDir() + "entente-scenario-rules";
    std::filesystem::create_directories(folder);
    std::ofstream(folder + "/mod.rules") << "setting house_rule = 1\n";
    const std::string json = R"({"rules": ["standard", "mod.rules"], "settings": {"house_rule": 5},
                                 "factions": [{"name": "A"}]})";

    const Game game(*read_setup({folder + "/game.json", json}), 1);
    EXPECT_EQ(game.world().get({}, "house_rule")->number(), 5);
    EXPECT_THAT(mistakes_in(json), ElementsAre(HasSubstr("1: 'mod.rules' is not a shipped ruleset")));
    std::filesystem::remove_all(folder);
}

} // namespace
} // namespace entente::sandbox
