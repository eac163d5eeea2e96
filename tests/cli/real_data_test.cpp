// Other games' own files, and a galaxy of our own that takes the same path.
#include "shell.hpp"
#include "support/outside.hpp"

namespace entente::cli {
namespace {

class OutsideData : public Shell {
protected:
    Outcome import_set(const std::string& set) const {
        const std::string folder = real_data + "/vegastrike/" + set;
        return entente({"import", "vegastrike", folder + "/factions.xml", folder + "/wcuniverse.xml", "-o",
                        "galaxy.json", "--json"});
    }

    const std::string real_data = test::outside_path("data");
    const std::string real_treaties = test::outside_path("data/elemental/Treaties.xml");
};

using OwnData = Shell;

TEST_F(OwnData, AnImportedGalaxyPlaysUnderAFileOfTreaties) {
    write("factions.xml", R"(<Factions><Faction name="guild"><Friend name="league" relation="0.6"/></Faction>
        <Faction name="league"><Friend name="guild" relation="7"/></Faction>
        <Faction name="horde"><Enemy name="guild" relation="-1"/></Faction><Faction name="drifters"/></Factions>)");
    std::string systems;
    for (int i = 0; i < 12; ++i) {
        systems += "<system name='S" + std::to_string(i) + "'><var name='jumps' value='Rim/S" +
                   std::to_string((i + 1) % 12) + (i == 0 ? " Rim/Lost" : "") + "'/><var name='faction' value='" +
                   std::array{"guild", "league", "horde"}.at(i / 4) + "'/></system>\n";
    }
    write("rim.xml", "<galaxy><systems><sector name='Rim'>" + systems + "</sector></systems></galaxy>");
    write("treaties.xml", R"(<Treaties><Treaty InternalName="OreConvoys" Type="Trade"><Duration>-1</Duration>
        <Calculate InternalName="TradeIncomeBonus" ValueOwner="Player_2">
        <Expression><![CDATA[[Income] * 0.2]]></Expression></Calculate></Treaty></Treaties>)");

    const Outcome imported = entente({"import", "vegastrike", "factions.xml", "rim.xml", "-o", "rim.json", "--json"});
    EXPECT_EQ(imported.out, "{\"factions\":4,\"regions\":12,\"links\":12}\n");
    EXPECT_THAT(imported.err, testing::ContainsRegex("rim.xml:[0-9:]+ warning: dangling jump"));
    EXPECT_THAT(imported.err, testing::ContainsRegex("factions.xml:[0-9:]+ warning: .* out of the range"));

    const Outcome outcome = entente({"run", "rim.json", "--rules", "treaties.xml", "--ticks", "100", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto events = outcome.json_lines();
    EXPECT_EQ(events.back()["violations"], 0);
    EXPECT_EQ(events.back()["standings"].size(), 3U) << "the drifters own no system";
    EXPECT_GT(tally(events, "treaty", "treaty_signed")["OreConvoys"], 0);
}

TEST_F(OutsideData, ElementalsTreatiesPassTheCheck) {
    const Outcome outcome = entente({"check", real_treaties, "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(outcome.json()["counts"]["treaties"], 10);
    EXPECT_THAT(outcome.json()["host_facts"], testing::IsSupersetOf({"Income", "NonTributeIncome", "ResearchPoints"}));
}

TEST_F(OutsideData, PodsPackImportsWithWarnings) {
    const Outcome outcome = import_set("pods-pack");
    EXPECT_EQ(outcome.out, "{\"factions\":34,\"regions\":71,\"links\":86}\n");
    EXPECT_THAT(outcome.err, testing::ContainsRegex("wcuniverse.xml:[0-9:]+ warning: dangling jump"));
    EXPECT_THAT(outcome.err, testing::ContainsRegex("factions.xml:[0-9:]+ warning: .* out of the range"));
    EXPECT_EQ(entente({"run", "galaxy.json", "--ticks", "50"}).status, 0);
}

TEST_F(OutsideData, GeminiGoldPlaysUnderElementalsTreaties) {
    EXPECT_EQ(import_set("gemini-gold").out, "{\"factions\":30,\"regions\":815,\"links\":1213}\n");
    const Outcome outcome = entente({"run", "galaxy.json", "--rules", real_treaties, "--ticks", "200", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const auto events = outcome.json_lines();
    EXPECT_EQ(events.back()["tick"], 200);
    EXPECT_EQ(events.back()["violations"], 0);
    EXPECT_EQ(events.back()["standings"].size(), 11U) << "the other 19 own no system";
    EXPECT_GT(tally(events, "type")["war_declared"], 0);
    auto treaties = tally(events, "treaty", "treaty_signed");
    for (const char* name : {"TradeTreaty", "TechTreaty", "Non-Aggression Pact"}) {
        EXPECT_GT(treaties[name], 0) << name;
    }
}

} // namespace
} // namespace entente::cli
