#include "fixtures.hpp"

#include "import/vegastrike.hpp"

namespace entente::sandbox {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const File small_factions{"factions.xml", R"(<FACTIONS>
    <faction NAME="league"><Friend name="guild" relation=".5"/><stats name="league" relation="0"/>
        <Enemy name="horde" relation="-10"/><ShipModifier name="guild" relation="-1"/></faction>
    <Faction name="guild"><stats name="leage" relation="1"/></Faction>
    <Faction name="horde"><stats name="league" relation="-1"/></Faction>
</FACTIONS>)"};

const File small_galaxy{"galaxy.xml", R"(<galaxy><systems>
    <sector name="unknown_sector"><system name="min"><var name="faction" value="horde"/></system></sector>
    <Sector name="Core"><var name="faction" value="league"/>
        <system name="Sun"><var name="jumps" value="Core/Sun Rim/Sun  Rim/Lost"/><var name="xyz" value="3 4 5"/></system>
    </Sector>
    <sector name="Rim"><system name="Sun"><var name="jumps" value="Core/Sun"/></system></sector>
</systems></galaxy>)"};

TEST(Import, ReadsFilesAsTheGameDoes) {
    const Import imported = *import_vegastrike(small_factions, small_galaxy);
    EXPECT_EQ(imported.links, 1U);
    EXPECT_THAT(
        lines_of(imported.warnings),
        ElementsAre(HasSubstr("3: the relation of 'league' to 'horde' is -10"),
                    HasSubstr("4: the relation of 'guild' to the unknown faction 'leage' is left out; did you mean"),
                    HasSubstr("4: dangling jump from 'Core/Sun' to 'Rim/Lost'")));

    const Scenario scenario = setup_of(to_json(imported)).scenario;
    ASSERT_EQ(scenario.regions.size(), 2U);
    EXPECT_EQ(scenario.regions[0].owner, "league") << "from its sector";
    EXPECT_EQ(scenario.regions[1].owner, "horde") << "from the template";
    EXPECT_EQ(scenario.regions[0].y, 4);
    EXPECT_THAT(scenario.regions[0].links, ElementsAre("Rim/Sun"));
    ASSERT_EQ(scenario.factions.at(0).opinions.size(), 2U);
    EXPECT_EQ(scenario.factions[0].opinions[0].affinity, 0.5);
    EXPECT_EQ(scenario.factions[0].opinions[1].affinity, -1);
    EXPECT_TRUE(scenario.factions.at(1).dormant);
    EXPECT_EQ(scenario.factions.at(2).personality, "zealot");
}

TEST(Import, WithoutAGalaxyTheMapIsGenerated) {
    const Game game(setup_of(to_json(*import_vegastrike(small_factions, std::nullopt))), 1);
    EXPECT_EQ(game.standings().size(), 2U) << "the guild has no relations";
    EXPECT_EQ(game.state().regions.size(), 18U);
}

TEST(Import, EncodingsChangeNeitherNamesNorLines) {
    const std::string name(40, '\xE9');
    const std::string latin1 = "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<Factions><Faction name='" + name +
                               "'>\r\n<stats name='x'/>\r\n</Faction>\r\n</Factions>\r\n";
    std::string utf16 = "\xFF\xFE";
    std::string utf8;
    for (const char byte : latin1) {
        utf16 += {byte, '\0'};
        utf8 += byte == '\xE9' ? "é" : "";
    }
    for (const std::string& bytes : {latin1, utf16}) {
        const Import imported = *import_vegastrike({"f.xml", bytes}, std::nullopt);
        EXPECT_EQ(imported.scenario.factions.at(0).name, utf8);
        EXPECT_THAT(lines_of(imported.warnings), ElementsAre(testing::StartsWith("3: the relation of")));
    }
}

TEST(Import, ReportsTheMistakesOfBothFiles) {
    const auto imported = import_vegastrike({"f.xml", "<Factions><Faction name='a'>\n<stats name='b' relation='0,5'/>"
                                                      "</Faction>\n<Faction/><Faction name='b\xE9'/></Factions>"},
                                            File{"g.xml", "<galaxy>\n<systems>\n</galaxy>"});
    ASSERT_FALSE(imported);
    EXPECT_THAT(lines_of(imported.error().diagnostics),
                ElementsAre(HasSubstr("2: the relation '0,5' is not a number"), "3: <Faction> needs a name",
                            HasSubstr("3: these bytes are not valid UTF-8"), HasSubstr("3: not well-formed XML")));
    EXPECT_THAT(lines_of(import_vegastrike(small_galaxy, std::nullopt).error().diagnostics),
                ElementsAre("1: expected <Factions>, but this file holds <galaxy>"));
}

TEST(Import, NamesStayText) {
    const auto imported = import_vegastrike({"f.xml", R"(<Factions><Faction name='"}], \n'/></Factions>)"}, {});
    EXPECT_THAT(imported->warnings, IsEmpty());
    EXPECT_EQ(setup_of(to_json(*imported)).scenario.factions.at(0).name, R"("}], \n)");
}

TEST(Import, MergesWhatIsWrittenTwiceAndForgivesWhatTheGameDoes) {
    const Result<Import> imported = import_vegastrike({"f.xml", R"(<Factions>
        <Faction name="league"><stats name="guild" relation="0.25f"/></Faction>
        <Faction name="guild"><stats name="league" relation="-.75."/></Faction></Factions>)"},
                                                      File{"g.xml", R"(<galaxy><systems>
        <sector name="Core"><var name="faction" value="league"/>
            <system name="Sun"><var name="faction" value="guild"/><var name="xyz" value="7.5f 8 9"/></system>
            <system name="Sun"><var name="jumps" value="Core/Far.system"/></system></sector>
        <sector name="Core"><system name="Far"/></sector></systems></galaxy>)"});
    ASSERT_TRUE(imported);
    EXPECT_THAT(lines_of(imported->warnings), IsEmpty());
    const Scenario& scenario = imported->scenario;
    EXPECT_EQ(scenario.factions.at(0).opinions.at(0).affinity, 0.25);
    EXPECT_EQ(scenario.factions.at(1).opinions.at(0).affinity, -0.75);
    EXPECT_EQ(scenario.regions.at(0).owner, "guild");
    EXPECT_EQ(scenario.regions.at(0).x, 7.5);
    EXPECT_THAT(scenario.regions.at(0).links, ElementsAre("Core/Far"));
    EXPECT_EQ(scenario.regions.at(1).owner, "league");
}

TEST(Import, WarnsOnceForEachCause) {
    std::string galaxy = "<galaxy><sector name='S'>";
    for (int i = 0; i < 30; ++i) {
        galaxy += "\n<system name='" + std::to_string(i) +
                  "'><var name='jumps' value='S/gone'/><var name='faction' value='" + (i < 29 ? "swarm" : "leage") +
                  "'/></system>";
    }
    const Import imported = *import_vegastrike({"f.xml", "<Factions><Faction name='league'/></Factions>"},
                                               File{"g.xml", galaxy + "</sector></galaxy>"});
    EXPECT_THAT(lines_of(imported.warnings),
                ElementsAre(HasSubstr("2: dangling jump from 'S/0' and 29 more to 'S/gone'"),
                            HasSubstr("are left free: 'leage' (1; did you mean 'league'?), 'swarm' (29)")));
}

} // namespace
} // namespace entente::sandbox
