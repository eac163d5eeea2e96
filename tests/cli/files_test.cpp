// `check`, `treaty` and `import`.
#include "shell.hpp"

namespace entente::cli {
namespace {

const char* const trade_treaty = R"(<Treaties><Treaty InternalName = "TradeTreaty" Type = "Trade">
  <DisplayName>Trade Treaty</DisplayName><Duration>-1</Duration>
  <Calculate InternalName="TradeTreatyValue" ValueOwner="Player_2">
    <Expression><![CDATA[[TradeIncome]*[TradeTreatyRate]]]></Expression></Calculate>
  <Calculate InternalName="TradeTreatyRate" ValueOwner="Player_1">
    <Expression><![CDATA[[A_Diplomacy]*0.1]]></Expression><Min>0.01</Min><Max>1.0</Max></Calculate>
  <Calculate InternalName="TradeIncomeBonus" ValueOwner="Player_1">
    <Expression><![CDATA[[TradeTreatyValue]+[TradeIncomeBonus]]]></Expression></Calculate>
</Treaty></Treaties>)";

using TreatyCommand = Shell;

TEST_F(TreatyCommand, WorksOutEachStep) {
    write("trade.xml", trade_treaty);
    const Outcome outcome = entente({"treaty", "trade.xml", "TradeTreaty", "--p1", "A_Diplomacy=3",
                                     "TradeIncomeBonus=5", "--p2", "TradeIncome=200", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const nlohmann::json values = outcome.json()["values"];
    EXPECT_NEAR(values["TradeTreatyRate"].get<double>(), 0.3, 1e-9);
    EXPECT_NEAR(values["TradeIncomeBonus"].get<double>(), 65, 1e-9);
}

TEST_F(TreatyCommand, NamesWhatIsWrong) {
    write("trade.xml", trade_treaty);
    const Outcome unknown_fact = entente({"treaty", "trade.xml", "TradeTreaty", "--p1", "A_Diplomasy=3"});
    EXPECT_EQ(unknown_fact.status, 1);
    EXPECT_THAT(unknown_fact.err, testing::HasSubstr("did you mean 'A_Diplomacy'?"));
    EXPECT_THAT(entente({"treaty", "trade.xml", "TradeTreety"}).err, testing::HasSubstr("did you mean 'TradeTreaty'?"));
    EXPECT_EQ(entente({"treaty", "trade.xml", "TradeTreaty", "--p1", "A_Diplomacy=nan"}).status, 2);
}

using CheckCommand = Shell;

TEST_F(CheckCommand, PassesWhatIsShipped) {
    const Outcome outcome = entente({"check", "standard", "continents", "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_EQ(outcome.json()["warnings"].size(), 0U);
    EXPECT_GE(outcome.json()["counts"]["personalities"], 8);
    EXPECT_EQ(outcome.json()["counts"]["factions"], 8);
}

TEST_F(CheckCommand, CountsOnlyWhatThePathDeclares) {
    write("mod/trade.xml", trade_treaty);
    for (const char* path : {"mod", "mod/", "mod/trade.xml"}) {
        const nlohmann::json report = entente({"check", path, "--json"}).json();
        EXPECT_EQ(report["counts"]["treaties"], 1) << path;
        EXPECT_EQ(report["counts"]["personalities"], 0) << path;
        EXPECT_THAT(report["host_facts"], testing::Contains("A_Diplomacy")) << path;
    }
}

TEST_F(CheckCommand, ReportsTheMistakesOfEveryPath) {
    write("mod/a.rules", "rule r(us)\n  big: add us.militery\nend\n");
    write("game.json", "{\n\"factions\": [{\"name\": \"A\"}],\n\n\"tick\": 3}");
    const Outcome outcome = entente({"check", "mod", "game.json", "--json"});
    EXPECT_EQ(outcome.status, 1);
    const nlohmann::json errors = outcome.json()["errors"];
    ASSERT_EQ(errors.size(), 2U) << errors;
    EXPECT_EQ(errors[0]["file"], "mod/a.rules");
    EXPECT_EQ(errors[0]["line"], 2);
    EXPECT_EQ(errors[1]["file"], "game.json");
    EXPECT_EQ(errors[1]["line"], 4);
}

using ImportCommand = Shell;

TEST_F(ImportCommand, LosesNothingOnFailure) {
    const std::string factions = "<Factions><Faction name='a'/></Factions>";
    write("factions.xml", factions);
    write("broken.xml", "<Factions>");
    write("old.json", "old");
    EXPECT_EQ(entente({"import", "vegastrike", "broken.xml", "-o", "old.json"}).status, 1);
    EXPECT_EQ(read("old.json"), "old");
    EXPECT_EQ(entente({"import", "vegastrike", "factions.xml", "-o", "./factions.xml"}).status, 1);
    EXPECT_EQ(read("factions.xml"), factions);
    EXPECT_EQ(entente({"import", "vegastrike", "factions.xml", "-o", "no/such/folder.json"}).status, 1);
}

} // namespace
} // namespace entente::cli
